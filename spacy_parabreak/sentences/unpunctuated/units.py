"""A stretch of text as the units between which a sentence may start."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...text.hints import Hints
from ...text.words import UNSPACED
from ..marks import SCRIPT_STOPS, STOPS, UNSPACED_STOPS

WORD_SIZE = 2
"""A word's size. A character of a script without spaces has size 1."""

_UNIT = re.compile(rf"({UNSPACED.pattern})|[^\s{UNSPACED.pattern[1:-1]}]+")
_CLOSING_CATEGORIES = frozenset(["Pe", "Pf", "Mn", "Mc", "Lm"])
_CLOSING_CHARACTERS = frozenset(
    f"{STOPS}{UNSPACED_STOPS}{SCRIPT_STOPS}．,;:%、，；：،؛ぁぃぅぇぉっゃゅょんァィゥェォッャュョン"
)
_OPENING_CATEGORIES = frozenset(["Ps", "Pi"])
_DIALOGUE_MARKS = frozenset(["-", "–", "—", "―", ">>"])


@dataclass(frozen=True)
class Units:
    texts: list[str]
    offsets: NDArray[np.int64]
    sizes: list[int]
    follows_space: NDArray[np.bool_]
    is_bound: NDArray[np.bool_]
    """Whether a cut before the unit would strand a bracket, a dash or an accent."""

    @classmethod
    def of(cls, text: str, start: int, end: int) -> "Units":
        texts, offsets, sizes = [], [], []
        for match in _UNIT.finditer(text, start, end):
            texts.append(match[0])
            offsets.append(match.start())
            sizes.append(1 if match[1] else WORD_SIZE)
        kinds = set(texts)
        opening, closing = set(filter(_opens, kinds)), set(filter(_closes, kinds))
        is_bound = [
            before in opening or unit in closing
            for before, unit in zip(["", *texts], texts, strict=False)
        ]
        return cls(
            texts,
            np.array(offsets, dtype=np.int64),
            sizes,
            np.array([text[offset - 1].isspace() for offset in offsets], dtype=bool),
            np.array(is_bound, dtype=bool),
        )

    @property
    def is_spaced(self) -> bool:
        """Whether most of it is in a script that puts spaces between words."""
        return 2 * self.sizes.count(WORD_SIZE) > len(self.sizes)


def timed_units(
    text: str, stretches: Sequence[tuple[int, int]], hints: Hints
) -> Iterator[tuple[Units, Hints]]:
    """The units of each stretch, and the pauses inside it."""
    pauses = np.array(hints.pauses if stretches else (), dtype=np.float64).reshape(-1, 2)
    places = pauses[:, 0].copy()
    for start, end in stretches:
        low, high = np.searchsorted(places, [start + 1, end])
        timing = Hints(pauses=pauses[low:high].tolist(), word_times=hints.word_times)
        yield Units.of(text, start, end), timing


def _opens(unit: str) -> bool:
    return unit in _DIALOGUE_MARKS or (
        len(unit) == 1 and unicodedata.category(unit) in _OPENING_CATEGORIES
    )


def _closes(unit: str) -> bool:
    return all(
        each in _CLOSING_CHARACTERS or unicodedata.category(each) in _CLOSING_CATEGORIES
        for each in unit
    )
