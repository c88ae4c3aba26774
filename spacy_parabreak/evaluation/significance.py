"""How far a score, or the difference between two, can be trusted."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..text.matches import Matches
from .outcome import Outcome

N_RESAMPLES = 1000
_PERCENTILES = (2.5, 97.5)


@dataclass(frozen=True)
class ChiSquared:
    statistic: float
    p: float


@dataclass(frozen=True, kw_only=True)
class Difference:
    """One segmentation of a corpus against another."""

    precision_test: ChiSquared
    recall_test: ChiSquared
    f1_gain: float
    f1_gain_interval: tuple[float, float]


def chi_squared(hits: int, trials: int, other_hits: int, other_trials: int) -> ChiSquared:
    """Pearson's test that two proportions are equal, without continuity correction."""
    all_hits, all_trials = hits + other_hits, trials + other_trials
    margins = trials * other_trials * all_hits * (all_trials - all_hits)
    if not margins:
        return ChiSquared(0.0, 1.0)
    statistic = all_trials * (hits * other_trials - other_hits * trials) ** 2 / margins
    return ChiSquared(statistic, math.erfc(math.sqrt(statistic / 2)))


def f1_test(ours: Matches, theirs: Matches) -> ChiSquared:
    """Whether two F1s differ.

    F1 is no proportion, but it rises with one: of the gaps where the system or the author breaks,
    the share where both do.
    """
    trials, other_trials = (each.predicted + each.true - each.correct for each in (ours, theirs))
    return chi_squared(ours.correct, trials, theirs.correct, other_trials)


def f1_interval(outcome: Outcome, *, count_first: bool = False) -> tuple[float, float]:
    """The 95% bootstrap interval of F1, over documents."""
    return _interval(_resampled_f1(outcome.counts_by_document(count_first=count_first)))


def compare(outcome: Outcome, other: Outcome, *, count_first: bool = False) -> Difference:
    counts = outcome.counts_by_document(count_first=count_first)
    other_counts = other.counts_by_document(count_first=count_first)
    ours, theirs = _pooled(counts), _pooled(other_counts)
    return Difference(
        precision_test=chi_squared(ours.correct, ours.predicted, theirs.correct, theirs.predicted),
        recall_test=chi_squared(ours.correct, ours.true, theirs.correct, theirs.true),
        f1_gain=_f1(counts) - _f1(other_counts),
        f1_gain_interval=_interval(_resampled_f1(counts) - _resampled_f1(other_counts)),
    )


def _resampled_f1(counts: NDArray[np.int64]) -> NDArray[np.float64]:
    # The fixed seed draws the same documents for every system, which pairs the resamples.
    random = np.random.default_rng(0)
    size = len(counts)
    return np.array([_f1(counts[random.integers(size, size=size)]) for _ in range(N_RESAMPLES)])


def _f1(counts: NDArray[np.int64]) -> float:
    return 100 * _pooled(counts).f1


def _pooled(counts: NDArray[np.int64]) -> Matches:
    return Matches(*counts.sum(axis=0).tolist())


def _interval(values: NDArray[np.float64]) -> tuple[float, float]:
    low, high = np.percentile(values, _PERCENTILES).tolist()
    return low, high
