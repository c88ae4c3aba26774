"""The pieces of speech between which a caption may end, and how well it ends there."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from ...languages import NEUTRAL, LanguageData
from ...text.outline import Outline
from ...text.words import UNSPACED
from ..labels import LabelledText

# What it costs to end a caption or a line at each kind of place.
SENTENCE = 0.0
_CLAUSE = 1.5
_BEFORE_CONNECTIVE = 4.0
_WORD = 6.0
_IN_RUN = 10.0
_AFTER_SHORT_WORD = 3.0
_IN_NAME = 20.0
_PAUSE_GAIN = 4.0
"""For each second, up to one."""

# Marks that stand apart, as French sets them, go with the word that they belong to.
_WORDS = re.compile(r"(?:[«“(\[¿¡-] )*\S+(?:\s[»”?!:;%)\]–—]+(?!\w)[.,]?)*")
_CLOSING = r"[\s\"'”’»)\]」』）]*$"
_STOP = re.compile(rf"[.?!…。？！।؟]{_CLOSING}")
_COMMA = re.compile(rf"(?:[,;:–—、，；：،؛)\]]|--){_CLOSING}")
_AFTER_PARTICLE = re.compile("[はがをにでともてら][^\u3040-\u309f]")


@dataclass
class Piece:
    text: str
    start_char: int
    is_spaced: bool
    """Whether a space stands before it."""
    start: float
    end: float
    cost: float = SENTENCE
    """Of a break before it."""


class Speech:
    def __init__(self, outline: Outline, labelled: LabelledText) -> None:
        self._source, self._labelled, self._sentences = outline.source, labelled, outline.sentences
        tables = LanguageData.load(outline.lang or NEUTRAL).tables
        classes = (tables.get("connectives") or {}).get("classes") or {}
        self._connectives = {word for words in classes.values() for word in words}
        self._in_names = {at for start, end in outline.source.names for at in range(start + 1, end)}
        self._time = 0.0

    def pieces(self, start_char: int, end_char: int) -> list[Piece]:
        """Call it in the text's order: a word without a time gets that of the one before."""
        labelled, text = self._labelled, self._labelled.text
        found: list[Piece] = []
        is_after_label = False
        for start, end in _spans(text, labelled.forward(start_char), labelled.forward(end_char)):
            first, last = labelled.back(start), labelled.back(end)
            begins, ends = self._source.times(first, max(last, first + 1))
            begins = self._time if begins is None else begins
            self._time = begins if ends is None or first == last else ends
            word = " ".join(text[start:end].split())
            piece = Piece(word, first, text[start - 1].isspace(), begins, self._time)
            if found:
                is_bound = is_after_label or first in self._in_names
                piece.cost = _IN_NAME if is_bound else self._cost(found[-1], piece)
            is_after_label = labelled.is_in_label(end - 1)
            found.append(piece)
        return found

    def _cost(self, before: Piece, piece: Piece) -> float:
        opens_sentence = piece.start_char in self._sentences
        if _STOP.search(before.text[-6:]) and (opens_sentence or not self._sentences):
            return SENTENCE
        if opens_sentence or _COMMA.search(before.text[-6:]):
            return _CLAUSE
        if not piece.is_spaced:
            cost = _WORD if _AFTER_PARTICLE.match(before.text[-1] + piece.text[0]) else _IN_RUN
        elif UNSPACED.match(before.text[-1]):
            cost = _CLAUSE
        else:
            cost = _BEFORE_CONNECTIVE if piece.text in self._connectives else _WORD
            # Articles and prepositions are short, and belong with what follows.
            leans_on = len(before.text) <= 3 or before.text.lower() in self._connectives
            cost += _AFTER_SHORT_WORD if leans_on or before.text.endswith(".") else 0
        return max(cost - _PAUSE_GAIN * min(max(piece.start - before.end, 0), 1), _CLAUSE)


def _spans(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for word in _WORDS.finditer(text, start, end):
        inside = range(word.start() + 1, word.end()) if UNSPACED.search(word[0]) else ()
        cuts = (at for at in inside if _may_part(text[at - 1], text[at]))
        yield from pairwise([word.start(), *cuts, word.end()])


def _may_part(left: str, right: str) -> bool:
    """In a script without spaces, a line opens with no accent or closing mark."""
    if not UNSPACED.search(left + right) or left.isspace() or right.isspace():
        return False
    before, after = unicodedata.category(left), unicodedata.category(right)
    is_attached = after[0] in "MP" or after == "Lm" or "SMALL" in unicodedata.name(right, "")[8:15]
    return before not in ("Ps", "Pi") and (after in ("Ps", "Pi") or not is_attached)
