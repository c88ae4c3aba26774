"""The rounds of real AdaBoost (Schapire & Singer 1999), which is AdaBoost.MH for two classes.

A round takes the stump with the least Z = Σ √(W₊W₋), summed over its two branches, where W₊ and
W₋ are the weights of the branch's breaks and other sentences. A branch then votes
½ ln((W₊ + ε) / (W₋ + ε)), with ε = 1 / instances, and that is half its log-odds.
"""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, islice

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from ..distances import Floats
from ..instances import Instances
from .candidates import Indices, find_candidates
from .ensemble import Ensemble, Phrase, Stump

MAX_ROUNDS = 500

# Updates can magnify the rounding errors in the sums. Past this factor they are summed afresh.
_MAX_DRIFT = 1e6
_NEGLIGIBLE_VOTE = 1e-6


def fit_ensemble(train: Instances, n_rounds: int = MAX_ROUNDS) -> Ensemble:
    """It has fewer stumps only where more would change nothing."""
    rounds = islice(_boost(train), n_rounds)
    return Ensemble(list(tqdm(rounds, desc="boosting", total=n_rounds, disable=None, leave=False)))


def _boost(instances: Instances) -> Iterator[Stump]:
    search = _Search(instances)
    labels = instances.labels.astype(np.intp)
    smoothing = 1 / len(labels)
    weights = np.full(len(labels), 1 / len(labels))
    if not search.n_cells:
        # With nothing to test, all that can be learnt is how common breaks are.
        others, breaks = np.bincount(labels, weights)
        prior = float(np.log(breaks / others))
        yield Stump(instances.names[0], search.idle_test, prior, prior)
        return
    everyone = np.arange(len(labels))
    sums, drift = search.sum_by_cell(everyone, weights), 1.0
    while True:
        cell = search.best_cell(sums, np.bincount(labels, weights).astype(np.float64))
        passed = search.passing(cell)
        branches = np.bincount(2 * passed + labels, weights, minlength=4).reshape(2, 2)
        log_odds = np.log((branches[:, 1] + smoothing) / (branches[:, 0] + smoothing))
        yield Stump(*search.describe(cell), float(log_odds[1]), float(log_odds[0]))
        if np.abs(log_odds).max() < _NEGLIGIBLE_VOTE:
            return  # The weights would stay as they are, and so would every later round.

        factors = np.exp(np.outer(log_odds, [0.5, -0.5]))
        factors /= (factors * branches).sum()
        # The larger branch scales each class's sums as a whole, so that only the instances of
        # the smaller one, which are mostly few, need a visit.
        larger = int(passed.mean() > 0.5)
        visited = np.flatnonzero(passed != larger)
        changes = weights[visited] * (factors[1 - larger] - factors[larger])[labels[visited]]
        weights *= factors[passed.astype(np.intp), labels]
        drift *= factors[larger].max()
        if drift > _MAX_DRIFT:
            sums, drift = search.sum_by_cell(everyone, weights), 1.0
        else:
            sums *= factors[larger][:, None]
            sums += search.sum_by_cell(visited, changes)


class _Search:
    """The candidates of all columns, numbered as one run of cells."""

    def __init__(self, instances: Instances):
        self._names = instances.names
        self._columns = [instances.prepared(find_candidates, name) for name in self._names]
        self._offsets = [0, *accumulate(len(column.tests) for column in self._columns)]
        self.n_cells = self._offsets[-1]
        self.idle_test = 0.0 if self._columns[0].cumulative else ("",)
        self._n_instances = len(instances.labels)
        rows = np.concatenate([column.rows for column in self._columns])
        cells = np.concatenate(
            [c.cells + offset for c, offset in zip(self._columns, self._offsets, strict=False)]
        )
        # A compressed sparse row matrix, in which each class has its own copy of the cells.
        self._slots = (cells + self.n_cells * instances.labels[rows])[rows.argsort(kind="stable")]
        self._row_sizes = np.bincount(rows, minlength=self._n_instances)
        self._row_starts = np.cumsum(self._row_sizes) - self._row_sizes

    def sum_by_cell(self, rows: Indices, weights: Floats) -> Floats:
        """The weight of these instances in each class (row) and cell (column)."""
        sizes = self._row_sizes[rows]
        entries = np.repeat(self._row_starts[rows] - (np.cumsum(sizes) - sizes), sizes)
        entries += np.arange(len(entries))
        sums = np.bincount(self._slots[entries], np.repeat(weights, sizes), 2 * self.n_cells)
        return sums.astype(np.float64, copy=False).reshape(2, self.n_cells)

    def best_cell(self, sums: Floats, totals: Floats) -> int:
        passing = sums.copy()
        for column, start in zip(self._columns, self._offsets, strict=False):
            if column.cumulative:
                part = passing[:, start : start + len(column.tests)]
                np.cumsum(part, axis=1, out=part)
        failing = totals[:, None] - passing
        # abs() guards against sums that rounding has taken just below zero.
        z = np.sqrt(np.abs(passing[0] * passing[1])) + np.sqrt(np.abs(failing[0] * failing[1]))
        return int(z.argmin())

    def passing(self, cell: int) -> NDArray[np.bool_]:
        place, own_cell = self._locate(cell)
        passed = np.zeros(self._n_instances, dtype=bool)
        passed[self._columns[place].passing(own_cell)] = True
        return passed

    def describe(self, cell: int) -> tuple[str, float | Phrase]:
        place, own_cell = self._locate(cell)
        return self._names[place], self._columns[place].tests[own_cell]

    def _locate(self, cell: int) -> tuple[int, int]:
        place = bisect_right(self._offsets, cell) - 1
        return place, cell - self._offsets[place]
