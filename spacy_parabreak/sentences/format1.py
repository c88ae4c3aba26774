"""The splitter of pipelines that were saved in format 1. What it finds must never change."""

import re

from ..languages import LanguageData
from .clues import DOTTED, LOOK_BACK, NUMBER, Clues
from .marks import (
    CLOSING_BRACKETS,
    COLONS,
    DASHES,
    FOOTNOTE,
    OPENING_BRACKETS,
    QUOTES,
    STOPS,
    SUPERSCRIPTS,
    UNSPACED_STOPS,
    any_of,
)

_LAST_WORD = re.compile(r"(?:\w[\w./–-]*)?$")
_QUOTATIVES = ("と", "っ")


class Format1Splitter:
    def __init__(self, language: LanguageData) -> None:
        self._clues = clues = language.view(Clues)
        self._stops = frozenset(STOPS + UNSPACED_STOPS + clues.stops)
        self._quote = re.compile(any_of(clues.speech_quotes))
        self._patterns = {close: self._compile(close) for close in {False, clues.closing_dashes}}

    def __call__(self, text: str) -> list[int]:
        """The offset of every sentence but the first."""
        dashes_close = self._clues.closing_dashes and self._quote.search(text) is not None
        starts: list[int] = []
        lower_case_starts: list[int] = []
        for match in self._patterns[dashes_close].finditer(text):
            ending, space, opening, word = match.groups()
            if not word:
                continue
            start = match.end()
            if not space:
                if self._ends_without_space(ending, word):
                    starts.append(start)
            elif not word[0].islower() or (not word[1:2].islower() and word[1:2].isalpha()):
                if self._ends(text, match, starts[-1] if starts else 0):
                    starts.append(start)
            elif ending in self._stops and not opening and self._ends(text, match, 0):
                lower_case_starts.append(start)
        # A text that is typed without capitals has only its punctuation to go by.
        if len(lower_case_starts) > 2 * len(starts):
            return sorted(starts + lower_case_starts)
        return starts

    def _compile(self, dashes_close: bool) -> re.Pattern[str]:
        stops = "".join(sorted(self._stops))
        closers = CLOSING_BRACKETS + QUOTES
        free_closers = "".join(mark for mark in closers if mark not in self._clues.only_opening)
        dash = any_of(DASHES)
        # Of several dashes in a row, only the last can open a line of dialogue.
        after_closing_dash = r"\s" if dashes_close else rf"\s{{1,3}}{dash}|\s*$"
        trailing = [
            any_of(stops + COLONS + DASHES[1:] + "*_" + SUPERSCRIPTS + CLOSING_BRACKETS),
            rf"(?<![{UNSPACED_STOPS}])(?![「『]){any_of(QUOTES)}",
            any_of("」』”’"),
            rf"\s{{0,2}}{FOOTNOTE}",
            r"(?<=[a-z]{4}\.)\d{1,3}(?=\s)",
            rf"\s{{1,2}}{any_of(stops + free_closers)}{{1,8}}(?=\s|$)",
            rf"\s{{1,2}}{dash}{{1,4}}(?={after_closing_dash}|{any_of(free_closers)}\s)",
            "-(?=-|\\W)",
        ]
        first = any_of(stops + COLONS + DASHES + QUOTES)
        opener = any_of(QUOTES + OPENING_BRACKETS + DASHES + "*_#§$€£@•→….")
        # Every part is optional after the first mark, so the search never backtracks or rescans.
        return re.compile(
            rf"({first}(?:{'|'.join(trailing)})*)(\s*)(?=((?:{opener}\s?){{0,8}})([^\W_]{{0,20}}))"
        )

    @staticmethod
    def _ends_without_space(ending: str, word: str) -> bool:
        if not any(mark in UNSPACED_STOPS for mark in ending):
            return False
        return ending[-1] in UNSPACED_STOPS or not word.startswith(_QUOTATIVES)

    def _ends(self, text: str, match: re.Match[str], sentence_start: int) -> bool:
        ending, _, opening, word = match.groups()
        if ending in (".", ".)"):
            return self._dot_ends(text, match, sentence_start)
        if self._clues.is_before_speech_tag(text, match):
            return False
        if not self._stops.isdisjoint(ending):
            return match.start() > sentence_start or len(ending) > 3
        if match.start() <= sentence_start or not word[0].isalpha():
            return False
        opens_speech = bool(opening) and opening[0] in QUOTES + DASHES
        if ending[0] in COLONS:
            return opens_speech or self._colon_ends(text, match, sentence_start)
        if ending[0] in DASHES:
            if ending[-1] in QUOTES or (ending.count(ending[0]) > 1 and ending != "--"):
                return True  # Speech is interrupted, or trails off.
            spaced = text[match.start() - 1].isspace()
            return ending != "-" and (
                opens_speech or (spaced and self._clues.is_before_opener(text, match))
            )
        attached = not text[match.start() - 1].isspace()
        closes_speech = attached and ending[-1] in QUOTES and ending not in "'’"
        return closes_speech and (opens_speech or self._clues.is_before_opener(text, match))

    def _dot_ends(self, text: str, match: re.Match[str], sentence_start: int) -> bool:
        dot = match.start()
        before = text[max(dot - LOOK_BACK, 0) : dot]
        word = before.rpartition(" ")[2]
        if not word.isalpha():
            word = _LAST_WORD.search(before).group()  # type: ignore[union-attr]
        if word in self._clues.titles:
            return False
        is_number = bool(NUMBER.fullmatch(word))
        if is_number and dot - len(word) == sentence_start:
            return False  # It numbers an item.
        is_letter = len(word) == 1 and word.lower() != word.upper()
        ambiguous = (
            (is_letter and not before[:-1].endswith(("'", "’")))
            or (is_number and self._clues.ordinal_dots)
            or word in self._clues.abbreviations
            or word.rpartition("-")[2] in self._clues.abbreviations
            or ("." in word and DOTTED.fullmatch(word))
        )
        if not ambiguous:
            return True
        opening = match.group(3)
        return (bool(opening) and opening[0] in QUOTES) or self._clues.is_before_opener(text, match)

    def _colon_ends(self, text: str, match: re.Match[str], sentence_start: int) -> bool:
        """Not after a label, such as a speaker's name, nor before a subtitle."""
        if self._clues.capital_nouns and match.group(1) == ":":
            return match.start() - sentence_start > LOOK_BACK
        before = text[max(match.start() - LOOK_BACK, 0) : match.start()]
        after_name = not self._clues.capital_nouns and before.rpartition(" ")[2][:1].isupper()
        return not after_name and self._clues.is_before_opener(text, match)
