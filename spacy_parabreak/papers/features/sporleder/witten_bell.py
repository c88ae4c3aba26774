"""N-gram models with interpolated Witten-Bell smoothing, over words or characters.

    P(w | h) = (c(h w) + t(h) P(w | h')) / (c(h) + t(h))

where c counts, t(h) is the number of distinct symbols seen after the context h, and h' is h
without its oldest symbol. An unseen context is passed over. Below the unigrams lies a uniform
distribution over the symbols seen and one more, which stands for each unknown one.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

_START = 0
"""The number of the symbol that stands before each sentence. It is a context, never predicted."""
_NONE = -1


class Sequences(NamedTuple):
    """Sentences of symbols, end to end."""

    symbols: NDArray[np.unsignedinteger]
    lengths: NDArray[np.int64]

    @classmethod
    def join(cls, parts: Sequence["Sequences"]) -> "Sequences":
        symbols, lengths = zip(*parts, strict=True)
        return cls(np.concatenate(symbols), np.concatenate(lengths))


@dataclass(frozen=True)
class _Level:
    """The n-grams of one length, sorted. An n-gram's number is its place in that order."""

    contexts: NDArray[np.int32]
    """The number of all but its last symbol in the level below; zero for a unigram."""
    symbols: NDArray[np.int32]
    counts: NDArray[np.int32]

    @cached_property
    def keys(self) -> NDArray[np.int64]:
        return _keys(self.contexts, self.symbols)

    @cached_property
    def context_counts(self) -> tuple[NDArray[np.number], NDArray[np.number]]:
        """c(h) and t(h) for each context h, then a zero that unseen contexts are sent to."""
        size = int(self.contexts.max(initial=0)) + 2
        return (
            np.bincount(self.contexts, self.counts, size),
            np.bincount(self.contexts, self.counts > 0, size),
        )

    def find(self, contexts: NDArray[np.int32], symbols: NDArray[np.int32]) -> NDArray[np.int32]:
        grams = np.full_like(symbols, _NONE)
        places = np.flatnonzero(contexts != _NONE)
        wanted = _keys(contexts[places], symbols[places])
        # Searching in order keeps a large table in the processor's cache.
        order = np.argsort(wanted)
        grams[places[order]] = _find(self.keys, wanted[order])
        return grams

    def interpolate(
        self, contexts: NDArray[np.int32], grams: NDArray[np.int32], lower: NDArray[np.float64]
    ) -> NDArray[np.float64]:
        if not len(self.counts):
            return lower
        totals, types = self.context_counts
        contexts = np.minimum(contexts, len(totals) - 1)
        total, n_types = totals[contexts], types[contexts]
        count = np.where(grams == _NONE, 0, self.counts[grams])
        return np.divide(
            count + n_types * lower, total + n_types, out=lower.copy(), where=total > 0
        )


class WittenBell:
    """The models of every order up to `order`, which share their counts."""

    def __init__(self, alphabet: NDArray[np.unsignedinteger], levels: list[_Level]) -> None:
        self._alphabet = alphabet
        self._levels = levels

    @property
    def order(self) -> int:
        return len(self._levels)

    @classmethod
    def fit(
        cls, train: Sequences, order: int, folds: NDArray[np.int64]
    ) -> tuple["WittenBell", NDArray[np.float64]]:
        """The model, and `score` for `train` with each sentence's fold left out of the counts.

        `folds` has a number for each sentence, and never falls.
        """
        alphabet = np.unique(train.symbols)
        symbols, starts = _encode(train, alphabet)
        edges = np.append(starts[np.flatnonzero(np.diff(folds, prepend=-1))], len(symbols))
        blocks = [slice(a, b) for a, b in pairwise(edges)]
        predicted = symbols != _START
        contexts = np.zeros_like(symbols)
        probabilities = np.empty(len(symbols))
        levels, scores = [], []
        for n in range(order):
            exists = contexts != _NONE
            keys, numbers = np.unique(_keys(contexts, symbols)[exists], return_inverse=True)
            grams = np.full_like(symbols, _NONE)
            grams[exists] = numbers
            counted = exists & predicted
            counts = np.bincount(grams[counted], minlength=len(keys)).astype(np.int32)
            level = _Level((keys >> 32).astype(np.int32), keys.astype(np.int32), counts)
            for block in blocks:
                own = np.bincount(grams[block][counted[block]], minlength=len(keys))
                rest = _Level(level.contexts, level.symbols, counts - own.astype(np.int32))
                if n == 0:
                    probabilities[block] = _uniform(rest)
                probabilities[block] = rest.interpolate(
                    contexts[block], grams[block], probabilities[block]
                )
            levels.append(level)
            scores.append(_sum_logs(probabilities, starts))
            contexts = _next_contexts(grams, starts)
        return cls(alphabet, levels), np.array(scores)

    def score(self, sequences: Sequences) -> NDArray[np.float64]:
        """The log2 probability of each sentence (columns) under each order (rows)."""
        symbols, starts = _encode(sequences, self._alphabet)
        contexts = np.zeros_like(symbols)
        probabilities = np.full(len(symbols), _uniform(self._levels[0]))
        scores = []
        for level in self._levels:
            grams = level.find(contexts, symbols)
            probabilities = level.interpolate(contexts, grams, probabilities)
            scores.append(_sum_logs(probabilities, starts))
            contexts = _next_contexts(grams, starts)
        return np.array(scores)

    def truncated(self, order: int) -> "WittenBell":
        return WittenBell(self._alphabet, self._levels[:order])

    def to_state(self) -> dict[str, Any]:
        levels = [
            [_pack(np.diff(level.contexts, prepend=0)), _pack(level.symbols), _pack(level.counts)]
            for level in self._levels
        ]
        return {"alphabet": self._alphabet, "levels": levels}

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "WittenBell":
        levels = [
            _Level(np.cumsum(_unpack(steps), dtype=np.int32), _unpack(symbols), _unpack(counts))
            for steps, symbols, counts in state["levels"]
        ]
        return cls(state["alphabet"], levels)


def _encode(
    sequences: Sequences, alphabet: NDArray[np.unsignedinteger]
) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    """The symbols' numbers with `_START` before each sentence, and where those stand."""
    places = _find(alphabet, sequences.symbols)
    numbers = np.where(places == _NONE, len(alphabet), places) + 1
    offsets = np.cumsum(sequences.lengths) - sequences.lengths
    return np.insert(numbers, offsets, _START), offsets + np.arange(len(offsets))


def _find(keys: NDArray[Any], wanted: NDArray[Any]) -> NDArray[np.int32]:
    """The place of each wanted key among the sorted keys, or `_NONE`."""
    if not len(keys):
        return np.full(len(wanted), _NONE, dtype=np.int32)
    places = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
    return np.where(keys[places] == wanted, places, _NONE).astype(np.int32)


def _keys(contexts: NDArray[np.int32], symbols: NDArray[np.int32]) -> NDArray[np.int64]:
    return contexts.astype(np.int64) << 32 | symbols


def _next_contexts(grams: NDArray[np.int32], starts: NDArray[np.int64]) -> NDArray[np.int32]:
    """Each n-gram is the context of the next symbol in its sentence."""
    contexts = np.roll(grams, 1)
    contexts[starts] = _NONE
    return contexts


def _uniform(unigrams: _Level) -> float:
    return 1 / (float(unigrams.context_counts[1][0]) + 1)


def _sum_logs(probabilities: NDArray[np.float64], starts: NDArray[np.int64]) -> NDArray[np.float64]:
    logs = np.log2(probabilities)
    logs[starts] = 0
    return np.add.reduceat(logs, starts)


def _pack(values: NDArray[np.integer]) -> bytes:
    """Byte planes compress well, because the high bytes are nearly all zero."""
    planes = values.astype("<i4").view(np.uint8).reshape(-1, 4).T
    return zlib.compress(planes.tobytes(), 4)


def _unpack(data: bytes) -> NDArray[np.int32]:
    planes = np.frombuffer(zlib.decompress(data), dtype=np.uint8).reshape(4, -1)
    return np.ascontiguousarray(planes.T).view("<i4").ravel()
