"""LCseg: Galley, McKeown, Fosler-Lussier and Jing (2003).

A topic ends where the chains of repeated terms on the two sides of a gap differ most.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ...text.matches import Matches
from .texts import LabelledText, Occurrences, Text, occurrences, sample

_FITTED_SENTENCES = 6000
_HIATUSES = (11, 5, 2)
_WINDOWS = (2, 1, 3)
_SMOOTHINGS = (3, 1)
_MIN_SHARPNESSES = (0.1, 0.0)
_ALPHAS = (0.5, 0.0, 1.0, 2.0)
# Running sums leave noise, which must not turn a level stretch into peaks and valleys.
_DECIMALS = 6


@dataclass(frozen=True, kw_only=True)
class LCseg:
    hiatus: int = 11
    """A chain breaks after this many sentences in a row without its term."""
    window: int = 2
    """The sentences compared on each side of a gap."""
    smoothing: int = 3
    """The width, in gaps, of the moving average over the cohesion. It is odd."""
    min_sharpness: float = 0.1
    """The paper's p_limit: shallower valleys are not candidates."""
    alpha: float = 0.5
    """A candidate is a boundary unless it lies more standard deviations below their mean."""

    @classmethod
    def fit(cls, train: Sequence[LabelledText]) -> "LCseg":
        """The parameters, from a small grid, whose boundaries have the best F1 on `train`."""
        texts = sample(train, _FITTED_SENTENCES)
        found = [occurrences(text) for text, _ in texts]
        gold = [np.asarray(breaks[1:], dtype=bool) for _, breaks in texts]
        best, best_f1 = cls(), 0.0
        for hiatus, window, smoothing in product(_HIATUSES, _WINDOWS, _SMOOTHINGS):
            shape = cls(hiatus=hiatus, window=window, smoothing=smoothing)
            valleys = [
                shape._sharpness(shape._cohesion(each, len(text)))
                for each, (text, _) in zip(found, texts, strict=True)
            ]
            for min_sharpness, alpha in product(_MIN_SHARPNESSES, _ALPHAS):
                segmenter = replace(shape, min_sharpness=min_sharpness, alpha=alpha)
                f1 = Matches.total(map(Matches.of_flags, map(segmenter._select, valleys), gold)).f1
                if f1 > best_f1:
                    best, best_f1 = segmenter, f1
        return best

    def segment(self, text: Text) -> NDArray[np.bool_]:
        """Whether each sentence starts a topic. The first does."""
        starts = np.ones(len(text), dtype=bool)
        starts[1:] = self._select(self._sharpness(self.cohesion(text)))
        return starts

    def cohesion(self, text: Text) -> NDArray[np.float64]:
        """For each gap, the cosine between the scores of the chains that overlap its windows."""
        return self._cohesion(occurrences(text), len(text))

    def _cohesion(self, found: Occurrences, n_sentences: int) -> NDArray[np.float64]:
        first, last, frequency = self._chains(found)
        squares = (frequency * np.log(n_sentences / (last - first + 1))) ** 2

        def total(start: NDArray[np.int64], end: NDArray[np.int64]) -> NDArray[np.float64]:
            """For each gap, the sum of `squares` over the chains with start <= gap < end."""
            added, removed = (
                np.bincount(edge.clip(0, n_sentences), squares, n_sentences + 1)
                for edge in (start, end)
            )
            return np.cumsum(added - removed, dtype=float)[1:n_sentences].round(_DECIMALS).clip(0)

        shared = total(first + 1, last + 1)
        before = total(first + 1, last + 1 + self.window)
        after = total(first + 1 - self.window, last + 1)
        norms = np.sqrt(before * after)
        return np.divide(shared, norms, out=np.zeros_like(shared), where=norms > 0)

    def _chains(self, found: Occurrences) -> tuple[NDArray[np.int64], ...]:
        """The first and last sentence of each run of repetitions, and how many terms it has."""
        order = np.argsort(found.terms, kind="stable")
        terms, sentences = found.terms[order], found.sentences[order]
        opens = (np.diff(terms, prepend=-1) != 0) | (np.diff(sentences, prepend=0) > self.hiatus)
        starts = np.flatnonzero(opens)
        frequency = np.diff(starts, append=len(terms))
        starts, frequency = starts[frequency > 1], frequency[frequency > 1]
        return sentences[starts], sentences[starts + frequency - 1], frequency

    def _sharpness(self, cohesion: NDArray[np.float64]) -> NDArray[np.float64]:
        """Half the climb from each local minimum to the peaks beside it; zero at other gaps."""
        sharpness = np.zeros(len(cohesion))
        if len(cohesion) < 3:
            return sharpness
        padded = np.pad(cohesion, self.smoothing // 2, mode="edge")
        average = np.full(self.smoothing, 1 / self.smoothing)
        curve = np.convolve(padded, average, mode="valid").round(_DECIMALS)
        # A level stretch counts as one point, at its middle.
        starts = np.flatnonzero(np.diff(curve, prepend=np.inf))
        middles = (starts + np.append(starts[1:], len(curve)) - 1) // 2
        levels = curve[starts]
        rises = np.diff(levels) > 0
        turns = np.concatenate([[0], np.flatnonzero(np.diff(rises)) + 1, [len(levels) - 1]])
        heights = levels[turns]
        climbs = (heights[:-2] + heights[2:]) / 2 - heights[1:-1]
        sharpness[middles[turns[1:-1]]] = climbs.clip(0)
        return sharpness

    def _select(self, sharpness: NDArray[np.float64]) -> NDArray[np.bool_]:
        candidates = sharpness > self.min_sharpness
        if not candidates.any():
            return candidates
        values = sharpness[candidates]
        threshold = values.mean() - self.alpha * values.std()
        return candidates & (sharpness >= threshold - 10.0**-_DECIMALS)
