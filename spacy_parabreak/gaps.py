"""The places where a paragraph may start, and the breaks that the text has already."""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

from .hints import Hints
from .languages import LanguageData
from .sentences.boundaries import sentence_offsets
from .sentences.units import Sentences, TokenArrays
from .settings import Settings

# A form feed ends a line, but a new page is not a new paragraph.
_LINE_END = r"(?:\r\n|\r(?!\n)|[\n\v\x85\u2028])"
_KEPT_BREAKS = {
    "blank_lines": re.compile(rf"(?:{_LINE_END}[^\S\r\n\v\f\x85\u2028]*{_LINE_END}|\u2029)\s*"),
    "lines": re.compile(rf"(?:{_LINE_END}|[\f\u2029])\s*"),
}


@dataclass(frozen=True)
class Gaps:
    text: str
    sentences: Sentences
    kept: NDArray[np.bool_]


def find_gaps(doc: Doc, language: LanguageData, settings: Settings, hints: Hints) -> Gaps:
    text = doc.text
    arrays = TokenArrays(doc)
    kept = [*hints.breaks, *_existing_breaks(text, settings.keep_breaks)]
    if hints.sentence_starts is None:
        offsets = sentence_offsets(doc, text, language)
    else:
        offsets = list(hints.sentence_starts)
    sentences = Sentences.at_offsets(doc, language, arrays, offsets + kept)
    is_kept = np.zeros(len(sentences), dtype=bool)
    is_kept[np.searchsorted(sentences.starts, arrays.from_offsets(kept))] = True
    return Gaps(text, sentences, is_kept)


def _existing_breaks(text: str, keep_breaks: str) -> list[int]:
    if keep_breaks == "none" or text.isprintable():
        return []
    return [match.end() for match in _KEPT_BREAKS[keep_breaks].finditer(text)]
