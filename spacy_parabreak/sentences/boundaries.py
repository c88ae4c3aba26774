"""Where sentences start: the splitter's boundaries, joined with those that the Doc has."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from spacy.attrs import IDX, SENT_START
from spacy.tokens import Doc

from ..languages import LanguageData
from ..text.words import UNSPACED
from .clues import word_before
from .marks import CLOSING_BRACKETS, DASHES, OPENING_BRACKETS, QUOTES
from .splitter import Splitter
from .units import Sentences, TokenArrays

_OPENERS = QUOTES + OPENING_BRACKETS + DASHES
_NO_START = CLOSING_BRACKETS + ",.;:!?…。、，」』"
_WORD_CHARACTER = re.compile(r"[^\W_]")
_FOOTNOTE_OR_MARKS = re.compile(r"\[\d{1,3}\]|[^\w\s]{1,8}(?:\s|$)")
_SPACE = re.compile(r"\s*")
_REACH = 24
# In a longer run of characters, the splitter has most likely missed a boundary.
_LONGEST_SENTENCE = 600


class Boundaries(NamedTuple):
    firm: list[int]
    doubtful: list[int]
    """A parser's cuts inside the splitter's sentences. Few of them ever start a paragraph."""


def find_sentences(doc: Doc, language: LanguageData) -> Sentences:
    arrays = TokenArrays(doc)
    offsets = find_boundaries(doc, arrays.text, language, arrays).firm
    return Sentences.at_offsets(doc, language, arrays, offsets)


def find_boundaries(doc: Doc, text: str, language: LanguageData, arrays: TokenArrays) -> Boundaries:
    # A gap inside a token would slide to the token's end, where no sentence starts.
    found = arrays.at_token_starts(language.view(Splitter)(text))
    if not has_sentences(doc):
        return Boundaries(found, [])
    others = set(_missed_by_splitter(doc, text, found))
    if added := language.tables["abbreviations"].get("added"):
        dotted = {f"{word}." for word in added.split()}
        others = {at for at in others if word_before(text, at).lstrip(_OPENERS) not in dotted}
    doubtful = set()
    # Where the splitter finds nothing at all, the parser is all that there is to go by.
    if found and doc.has_annotation("DEP"):
        lengths = np.diff([0, *found, len(text)])
        doubtful = {at for at in others if lengths[bisect_left(found, at)] <= _LONGEST_SENTENCE}
    return Boundaries(sorted({*found, *others} - doubtful), sorted(doubtful))


def has_sentences(doc: Doc) -> bool:
    return len(doc) > 1 and doc.has_annotation("SENT_START")


def _missed_by_splitter(doc: Doc, text: str, found: list[int]) -> Iterator[int]:
    table = doc.to_array([SENT_START, IDX])
    for offset in table[np.flatnonzero(table[1:, 0] == 1) + 1, 1].tolist():
        start = _with_its_openers(text, offset)
        if start is None:
            continue
        index = bisect_left(found, start)
        # With no word between them, the two are one boundary, and the splitter placed it better.
        if all(
            _WORD_CHARACTER.search(text, *sorted((start, other)))
            for other in found[max(index - 1, 0) : index + 1]
        ):
            yield start


def _with_its_openers(text: str, offset: int) -> int | None:
    """A Doc's boundary, moved to where a paragraph could start, if there is such a place."""
    start = _SPACE.match(text, offset).end()  # type: ignore[union-attr]
    while start > max(offset - _REACH, 0) and text[start - 1] in _OPENERS:
        if UNSPACED.match(text, start - 2):
            break
        start -= 1
    if not 0 < start < len(text) or text[start] in _NO_START:
        return None
    if not (text[start - 1].isspace() or UNSPACED.match(text, start - 1)):
        return None
    if text[start] not in DASHES and _FOOTNOTE_OR_MARKS.match(text, start):
        return None
    return start if _WORD_CHARACTER.search(text[max(start - _REACH, 0) : start]) else None
