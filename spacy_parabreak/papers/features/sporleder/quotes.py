"""Whether a sentence holds direct speech, and whether it continues some."""

import re
from collections import defaultdict
from typing import NamedTuple

from ....features.base import Columns, FeatureGroup
from ....features.token_table import TokenTable
from ....languages import LanguageData
from ....sentences import Sentences
from ....sentences.splitter import DASHES, OPENING_BRACKETS
from ..columns import flags

_APOSTROPHES = "'’"
_BEFORE_OPENING = " " + OPENING_BRACKETS + DASHES
_AFTER_CLOSING = " ,.;:!?)]"


class Mark(NamedTuple):
    sentence: int
    character: str
    opens: bool
    may_be_apostrophe: bool


class Quotes(FeatureGroup):
    def extract(self, sentences: Sentences) -> Columns:
        texts = sentences.view(TokenTable).texts()
        quoted, left_open = sentences.language.view(QuoteMarks).follow(texts)
        speech = [mark or text[0] in DASHES for mark, text in zip(quoted, texts, strict=True)]
        return {
            "quote_p": flags([False, *speech[:-1]]),
            "quote_c": flags(speech),
            "quote_i": flags([False, *left_open[:-1]]),
        }


class QuoteMarks:
    """A language's quotation marks, which it tells from apostrophes and pairs up."""

    def __init__(self, language: LanguageData) -> None:
        pairs = language.tables["punctuation"]["quotes"]
        self._openers = {opener for opener, _ in pairs}
        self._closers = {closer for _, closer in pairs}
        # Printers turn pairs round («…» and »…«) and mix straight marks with curled ones.
        self._partners: dict[str, set[str]] = defaultdict(set)
        for opener, closer in pairs:
            for mark in (opener, closer):
                self._partners[mark] |= {opener, closer}
        self._partners["„"] |= {'"', "”"}
        marks = "".join(sorted(self._openers | self._closers))
        self._pattern = re.compile(f"[{re.escape(marks)}]")

    def follow(self, texts: list[str]) -> tuple[list[bool], list[bool]]:
        """Whether each sentence has a quotation mark, and whether one is open at its end."""
        marks = self._without_apostrophes(self._find(texts))
        by_sentence = defaultdict(list)
        for mark in marks:
            by_sentence[mark.sentence].append(mark)
        stack: list[str] = []
        quoted, left_open = [], []
        for index in range(len(texts)):
            found = [self._apply(mark, stack) for mark in by_sentence.get(index, ())]
            quoted.append(any(found))
            left_open.append(bool(stack))
        return quoted, left_open

    def _apply(self, mark: Mark, stack: list[str]) -> bool:
        """Open or close a quotation, and say whether the mark was a quotation mark."""
        depth = next(
            (i for i, opener in enumerate(stack) if mark.character in self._partners[opener]), None
        )
        # A speech of several paragraphs is opened again and again, and closed once.
        if depth is not None:
            del stack[depth:]
        if mark.opens:
            stack.append(mark.character)
        return mark.opens or depth is not None or mark.character not in _APOSTROPHES

    def _find(self, texts: list[str]) -> list[Mark]:
        marks = []
        for index, text in enumerate(texts):
            for match in self._pattern.finditer(text):
                at, character = match.start(), match.group()
                before, after = text[at - 1 : at] or " ", text[at + 1 : at + 2] or " "
                apostrophe = character in _APOSTROPHES
                if apostrophe and before.isalnum() and after.isalnum():
                    continue
                opens = self._opens(character, before, after) if at else len(text) > 1
                doubtful = (after.islower() or after.isdigit()) if opens else before.isalnum()
                marks.append(Mark(index, character, opens, apostrophe and doubtful))
        return marks

    def _opens(self, character: str, before: str, after: str) -> bool:
        """Spacing decides where it can, because many marks both open and close."""
        free_before = before in _BEFORE_OPENING
        free_after = after in _AFTER_CLOSING
        if free_before != free_after:
            return free_before
        if character in self._openers and character in self._closers:
            return after.isalnum()
        return character in self._openers

    @staticmethod
    def _without_apostrophes(marks: list[Mark]) -> list[Mark]:
        """Drop the marks of 'tis and the boys' books, which the next single mark gives away."""
        kept = []
        later: Mark | None = None
        for mark in reversed(marks):
            if mark.may_be_apostrophe:
                closer = later if later is not None and not later.opens else None
                if mark.opens and (closer is None or closer.sentence != mark.sentence):
                    continue
                if not mark.opens and closer is not None and not closer.may_be_apostrophe:
                    continue
            if mark.character in _APOSTROPHES + "‘":
                later = mark
            kept.append(mark)
        return kept[::-1]
