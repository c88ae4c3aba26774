"""The tests that a stump may make on one column, and the training instances that pass each."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from ....features.base import Categories, Numbers
from ..instances import Values
from .ensemble import Phrase

MAX_NGRAM = 3
MIN_INSTANCES = 3
"""An n-gram or a discrete value is tested only if so many instances have it."""

MAX_THRESHOLDS = 1000

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Candidates:
    """Instance `rows[i]` falls in cell `cells[i]`, and there is a cell for each test.

    An n-gram's cell holds the instances that pass. The cells of thresholds are the intervals
    between them from the top down, so that an instance passes its own cell's test and all later.
    """

    tests: Sequence[float | Phrase]
    rows: Indices
    cells: Indices
    cumulative: bool

    def passing(self, cell: int) -> Indices:
        return self.rows[self.cells <= cell if self.cumulative else self.cells == cell]


def find_candidates(column: Values) -> Candidates:
    if isinstance(column, Numbers):
        return _thresholds(column.values.astype(np.float64))
    if isinstance(column, Categories):
        return _ngrams([(value,) for value in column.values])
    return _ngrams(column.values)


def _thresholds(values: NDArray[np.float64]) -> Candidates:
    distinct = np.unique(values)
    below = np.arange(len(distinct) - 1)
    if len(below) > MAX_THRESHOLDS:
        quantiles = np.quantile(values, np.linspace(0, 1, MAX_THRESHOLDS), method="lower")
        below = np.intersect1d(below, distinct.searchsorted(quantiles))
    thresholds = (distinct[below] + distinct[below + 1]) / 2
    cells = len(thresholds) - thresholds.searchsorted(values)
    rows = np.flatnonzero(cells < len(thresholds))
    return Candidates(thresholds[::-1].tolist(), rows, cells[rows], cumulative=True)


def _ngrams(texts: Sequence[Sequence[str]]) -> Candidates:
    tokens = list(chain.from_iterable(texts))
    numbers = {word: number for number, word in enumerate(dict.fromkeys(tokens))}
    words = np.fromiter(map(numbers.__getitem__, tokens), dtype=np.int64, count=len(tokens))
    row_of = np.repeat(np.arange(len(texts)), [len(text) for text in texts])
    row_of = np.append(row_of, [-1] * MAX_NGRAM)

    tests: list[Phrase] = []
    all_rows, all_cells = [], []
    # Each pass extends by one word the n-grams that were frequent enough in the pass before.
    starts, ngrams = np.arange(len(tokens)), np.zeros(len(tokens), dtype=np.int64)
    for length in range(1, MAX_NGRAM + 1):
        fits = row_of[starts + length - 1] == row_of[starts]
        starts = starts[fits]
        distinct, ngrams = np.unique(
            ngrams[fits] * len(numbers) + words[starts + length - 1], return_inverse=True
        )
        example = np.empty(len(distinct), dtype=np.intp)
        example[ngrams] = starts
        pairs = np.sort(ngrams * len(texts) + row_of[starts])
        present, rows = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], len(texts))
        frequent = np.bincount(present, minlength=len(distinct)) >= MIN_INSTANCES
        kept = frequent[present]
        all_rows.append(rows[kept])
        all_cells.append(len(tests) + (np.cumsum(frequent) - 1)[present[kept]])
        tests += [tuple(tokens[start : start + length]) for start in example[frequent].tolist()]
        starts, ngrams = starts[frequent[ngrams]], ngrams[frequent[ngrams]]
    return Candidates(tests, np.concatenate(all_rows), np.concatenate(all_cells), cumulative=False)
