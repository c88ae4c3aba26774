"""Distance from the last break: the authors' in training, and the learner's own in prediction."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from ...features.base import Distances, FeatureTable, Numbers
from ...scoring.learner import LabelledTable

Floats = NDArray[np.float64]


def with_gold_distances(example: LabelledTable) -> FeatureTable:
    """The table with each `Distances` column turned into distances from the true breaks."""
    table = example.table
    rows = np.arange(table.n_sentences)
    paragraph_start = np.maximum.accumulate(np.where(example.breaks, rows, 0))
    last_break = np.concatenate([[0], paragraph_start[:-1]])
    columns = dict(table.columns)
    for name, column in table.columns.items():
        if isinstance(column, Distances):
            before = np.cumsum(column.values, dtype=np.float64) - column.values
            columns[name] = Numbers((before - before[last_break]).astype(np.float32))
    return FeatureTable(table.n_sentences, columns, table.domain)


def score_left_to_right(
    n_sentences: int,
    sizes: Sequence[NDArray[np.float32]],
    score: Callable[[int, list[float]], float],
    cutoff: float = 0.0,
) -> Floats:
    """Each sentence's log-odds, with a break wherever they exceed the cutoff.

    `score(row, distances)` is called for each row in turn, with a distance for each of `sizes`.
    """
    steps = [each.tolist() for each in sizes]
    distances = at_a_break = [0.0] * len(sizes)
    log_odds = np.empty(n_sentences)
    for row in range(n_sentences):
        log_odds[row] = found = score(row, distances)
        before = at_a_break if found > cutoff else distances
        distances = [distance + step[row] for distance, step in zip(before, steps, strict=True)]
    return log_odds
