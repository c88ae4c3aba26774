"""A fitted set of stumps, and how it scores a document."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import srsly
from numpy.typing import NDArray
from thinc.api import Model, deserialize_attr, serialize_attr

from ....features.base import Categories, Distances, FeatureTable, Numbers, Texts
from ....scoring.learner import LabelledTable
from ..distances import Floats, score_left_to_right, with_gold_distances

Phrase = tuple[str, ...]


class Stump(NamedTuple):
    column: str
    test: float | Phrase
    """A threshold that a number exceeds, an n-gram that a text holds, or one discrete value."""

    if_true: float
    if_false: float
    """What the stump adds to the log-odds."""


class Ensemble:
    """Stumps in the order of their rounds. One whose column a table lacks abstains."""

    def __init__(self, stumps: Sequence[Stump]):
        self.stumps = list(stumps)
        rounds = defaultdict(list)
        for number, stump in enumerate(self.stumps):
            rounds[stump.column].append(number)
        self._columns = {name: _ColumnStumps(self.stumps, each) for name, each in rounds.items()}

    def log_odds(self, table: FeatureTable, cutoff: float = 0.0) -> Floats:
        """One a sentence. The cutoff decides on the breaks that distances are measured from."""
        fixed = np.zeros(table.n_sentences)
        for _, votes in self._fixed_votes(table):
            fixed += votes.sum(axis=1)
        sizes, lookups = [], []
        for name, stumps in self._columns.items():
            if isinstance(column := table.columns.get(name), Distances):
                sizes.append(column.values)
                lookups.append(stumps.sums_by_interval)
        if not sizes:
            return fixed

        def score(row: int, distances: list[float]) -> float:
            total = fixed[row]
            for (edges, sums), distance in zip(lookups, distances, strict=True):
                total += sums[bisect_left(edges, distance)]
            return total

        return score_left_to_right(table.n_sentences, sizes, score, cutoff)

    def with_fewest_errors(
        self, dev: Sequence[LabelledTable], *, first_sentences: bool = False
    ) -> "Ensemble":
        """The stumps up to the round that errs least on `dev`, or all of them without it.

        BoosTexter reads fixed instances, so here as in training distances are the true ones.
        """
        if not dev:
            return self
        errors = np.zeros(len(self.stumps), dtype=np.int64)
        for example in dev:
            by_round = np.zeros((example.table.n_sentences, len(self.stumps)))
            for stumps, votes in self._fixed_votes(with_gold_distances(example)):
                by_round[:, stumps.rounds] = votes
            wrong = (by_round.cumsum(axis=1) > 0) != example.breaks[:, None]
            errors += wrong[0 if first_sentences else 1 :].sum(axis=0)
        return Ensemble(self.stumps[: int(errors.argmin()) + 1])

    def _fixed_votes(self, table: FeatureTable) -> Iterator[tuple["_ColumnStumps", Floats]]:
        for name, stumps in self._columns.items():
            column = table.columns.get(name)
            if isinstance(column, Numbers):
                yield stumps, stumps.votes(column.values[:, None] > stumps.thresholds)
            elif isinstance(column, Categories):
                yield stumps, stumps.votes(stumps.find([(value,) for value in column.values]))
            elif isinstance(column, Texts):
                yield stumps, stumps.votes(stumps.find(column.values))


class _ColumnStumps:
    """The stumps that test one column."""

    def __init__(self, all_stumps: Sequence[Stump], rounds: Sequence[int]):
        stumps = [all_stumps[number] for number in rounds]
        self.rounds = np.array(rounds)
        self.thresholds = np.array([s.test for s in stumps if not isinstance(s.test, tuple)])
        self._if_true = np.array([stump.if_true for stump in stumps])
        self._if_false = np.array([stump.if_false for stump in stumps])
        self._places: dict[Phrase, list[int]] = {}
        for place, stump in enumerate(stumps):
            if isinstance(stump.test, tuple):
                self._places.setdefault(stump.test, []).append(place)
        self._lengths = sorted({len(phrase) for phrase in self._places})

    def votes(self, passed: NDArray[np.bool_]) -> Floats:
        return np.where(passed, self._if_true, self._if_false)

    def find(self, texts: Sequence[Sequence[str]]) -> NDArray[np.bool_]:
        """Whether each text (row) holds the n-gram of each stump (column)."""
        rows, places = [], []
        for row, words in enumerate(texts):
            for length in self._lengths:
                ngrams = zip(*[words[shift:] for shift in range(length)], strict=False)
                for phrase in self._places.keys() & ngrams:
                    places += self._places[phrase]
                    rows += [row] * len(self._places[phrase])
        found = np.zeros((len(texts), len(self.rounds)), dtype=bool)
        found[rows, places] = True
        return found

    @cached_property
    def sums_by_interval(self) -> tuple[list[float], list[float]]:
        """The sorted thresholds, and the sum of the votes below, between and above them."""
        edges = np.unique(self.thresholds)
        votes = self.votes(np.append(edges, np.inf)[:, None] > self.thresholds)
        return edges.tolist(), votes.sum(axis=1).tolist()


@serialize_attr.register(Ensemble)
def _to_bytes(_: Any, ensemble: Ensemble, name: str, model: Model) -> bytes:
    return srsly.msgpack_dumps([list(stump) for stump in ensemble.stumps])


@deserialize_attr.register(Ensemble)
def _from_bytes(_: Any, data: bytes, name: str, model: Model) -> Ensemble:
    return Ensemble([Stump(*row) for row in srsly.msgpack_loads(data, use_list=False)])
