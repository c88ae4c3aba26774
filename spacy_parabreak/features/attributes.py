"""A Doc's annotation as arrays, with one element for each token that is not whitespace."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..sentences import Sentences
from .lexicon import Words, key

NO_TOKEN = -1
SUBJECTS = ("nsubj", "nsubjpass", "nsubj:pass", "expl", "sb", "ep")
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_NAMES = ("POS", "TAG", "MORPH", "DEP", "HEAD", "LEMMA", "LOWER", "ENT_TYPE", "SENT_START")

Hashes = NDArray[np.uint64]
Tokens = NDArray[np.int64]
"""One token of each sentence, or `NO_TOKEN`."""


class Attributes:
    def __init__(self, sentences: Sentences) -> None:
        table = np.asarray(sentences.doc.to_array([*_NAMES]), dtype=np.uint64)
        rows = table.reshape(-1, len(_NAMES))[sentences.arrays.indices].T.copy()
        self._values = dict(zip(_NAMES, rows, strict=True))
        self._strings = sentences.doc.vocab.strings
        self._words = sentences.view(Words)
        self._analyses, self._analysis_of = self.distinct("MORPH")

    def __getitem__(self, name: str) -> Hashes:
        return self._values[name]

    def is_any(self, name: str, labels: tuple[str, ...]) -> NDArray[np.bool_]:
        hashes = np.array([self._strings[label] for label in labels], dtype=np.uint64)
        return np.isin(self[name], hashes)

    def has_morph(self, feature: str) -> NDArray[np.bool_]:
        return np.array([feature in each for each in self._analyses], dtype=bool)[self._analysis_of]

    def distinct(self, name: str) -> tuple[list[str], NDArray[np.intp]]:
        """The attribute's different values, and which of them each token has."""
        hashes, index = np.unique(self[name], return_inverse=True)
        return [self._text(value) for value in hashes.tolist()], index

    def first(self, chosen: NDArray[np.bool_]) -> Tokens:
        tokens = np.flatnonzero(chosen)
        found, positions = np.unique(self._words.sentence[tokens], return_index=True)
        first = np.full(len(self._words.starts), NO_TOKEN)
        first[found] = tokens[positions]
        return first

    def labels(self, name: str, tokens: Tokens) -> list[str]:
        hashes = np.where(tokens == NO_TOKEN, np.uint64(0), self[name][tokens])
        return [self._text(value) for value in hashes.tolist()]

    def _text(self, value: int) -> str:
        # A Doc that was put together from arrays may have hashes that its vocabulary lacks.
        return self._strings[value] if value in self._strings else str(value)  # type: ignore[operator]


def mixed_keys(kind: str, values: NDArray[np.integer]) -> NDArray[np.uint32]:
    mixed = (values.astype(np.uint64) + np.uint64(key(kind, ""))) * _MIXER
    return (mixed >> np.uint64(32)).astype(np.uint32)


def changes(values: list[str]) -> list[str]:
    return [f"{before}>{after}" for before, after in pairwise(["", *values])]


def joined(left: list[str], right: list[str] | NDArray[np.int64]) -> list[str]:
    return [f"{a} {b}" for a, b in zip(left, right, strict=True)]
