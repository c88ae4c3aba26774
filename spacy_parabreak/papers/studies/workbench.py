"""Fit the papers' learners on chosen columns of a corpus, and score them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from ...errors import ParabreakError
from ...evaluation.measures import measure
from ...evaluation.outcome import Outcome
from ...evaluation.report import summarize, summarize_difference
from ...scoring.learner import LabelledTable
from ..learners import memory
from ..learners.boosting import MAX_ROUNDS, Ensemble, fit_ensemble
from ..learners.distances import with_gold_distances
from ..learners.instances import Instances
from .corpus import Corpus, Split
from .feature_sets import expand

BOOSTING, MEMORY = LEARNERS = ("boosting", "memory")
_THRESHOLDS = [percent / 100 for percent in range(10, 71, 2)]

Row = dict[str, Any]


class Boosted(NamedTuple):
    chosen: Ensemble
    """The stumps up to the round with the fewest errors on `dev`."""

    full: Ensemble


Fitted = Boosted | memory.Memory


@dataclass(frozen=True, kw_only=True)
class Options:
    """Where a study has a choice of learner or features, none means the paper's."""

    learner: str | None = None
    features: Sequence[str] = ()
    gold_distance: bool = False
    count_first: bool = False
    train_share: float = 1.0
    max_rounds: int = MAX_ROUNDS
    steps: int | None = None
    model: str | None = None

    def __post_init__(self) -> None:
        if self.learner not in (None, *LEARNERS):
            raise ParabreakError(f"--learner must be boosting or memory, not {self.learner!r}.")
        if not 0 < self.train_share <= 1:
            raise ParabreakError("--train-share must be above 0 and at most 1.")


class Workbench:
    """The work of preparing a column is shared by all that is fitted here."""

    def __init__(self, corpus: Corpus, features: Iterable[str], options: Options) -> None:
        self.corpus, self.options = corpus, options
        features = list(features)
        self._groups = list(dict.fromkeys(group for group, _ in expand(features)))
        train = corpus.examples(corpus.train, self._groups)
        if options.train_share < 1:
            train = [train[i] for i in np.random.default_rng(0).permutation(len(train))]
        self.train = Instances(
            train, first_sentences=options.count_first, share=options.train_share
        ).select(self.columns(features))
        self._examples: dict[str, list[LabelledTable]] = {}

    def columns(self, features: Iterable[str]) -> list[str]:
        names = []
        for group, wanted in expand(features):
            available = list(self.corpus.columns(self.corpus.train, group)[0])
            if not available:
                raise ParabreakError(f"Only the network reads {group}. Name another feature.")
            if wanted and wanted not in available:
                raise ParabreakError(f"{group} has {', '.join(available)}, and no {wanted!r}.")
            names += [wanted] if wanted else available
        return list(dict.fromkeys(names))

    def examples(self, split: Split) -> list[LabelledTable]:
        if split.key not in self._examples:
            examples = self.corpus.examples(split, self._groups)
            if self.options.gold_distance:
                examples = [LabelledTable(with_gold_distances(e), e.breaks) for e in examples]
            self._examples[split.key] = examples
        return self._examples[split.key]

    def fit(self, learner: str, columns: Iterable[str]) -> Fitted:
        if learner == MEMORY:
            return memory.Memory.of(self.train.select(columns))
        return self.boost(columns)

    def boost(self, columns: Iterable[str]) -> Boosted:
        full = fit_ensemble(self.train.select(columns), self.options.max_rounds)
        dev = self.examples(self.corpus.dev)
        return Boosted(full.with_fewest_errors(dev, first_sentences=self.options.count_first), full)

    def outcome(self, fitted: Fitted, split: Split) -> Outcome:
        """The decisions by the sign of the log-odds."""
        if isinstance(fitted, Boosted):
            return self._outcomes_at(fitted.chosen, split, [0.5])[0]
        tables = [table for table, _ in self.examples(split)]
        return split.units.outcome([scores > 0 for scores in memory.log_odds(fitted, tables)])

    def trial(self, fitted: Fitted, split: Split) -> tuple[Row, Outcome]:
        outcome = self.outcome(fitted, split)
        row = score_row(outcome, self.options)
        if not isinstance(fitted, Boosted):
            return {"learner": MEMORY, **row}, outcome
        row |= self._tuned(fitted, split)
        return {"learner": BOOSTING, "rounds": len(fitted.chosen.stumps), **row}, outcome

    def difference(self, outcome: Outcome, name: str, other: Outcome) -> Row:
        count_first = self.options.count_first
        return {"against": summarize_difference(outcome, name, other, count_first=count_first)}

    def f1(self, outcome: Outcome) -> float:
        return measure(outcome, count_first=self.options.count_first).f1

    def _tuned(self, fitted: Boosted, split: Split) -> Row:
        """The score at the threshold with the best F1 on `dev`.

        The error rate may have kept very few rounds, so all the rounds compete too.
        """
        tried = [
            (self.f1(outcome), ensemble, threshold)
            for ensemble in fitted
            for threshold, outcome in zip(
                _THRESHOLDS, self._outcomes_at(ensemble, self.corpus.dev, _THRESHOLDS), strict=True
            )
        ]
        _, ensemble, threshold = max(tried, key=itemgetter(0))
        (outcome,) = self._outcomes_at(ensemble, split, [threshold])
        scores = measure(outcome, count_first=self.options.count_first)
        return {
            "tuned_threshold": threshold,
            "tuned_rounds": len(ensemble.stumps),
            "tuned_f1": scores.f1,
            "tuned_ratio": scores.ratio,
        }

    def _outcomes_at(
        self, fitted: Ensemble, split: Split, thresholds: Sequence[float]
    ) -> list[Outcome]:
        cutoffs = np.log([threshold / (1 - threshold) for threshold in thresholds])
        passes = [fitted.log_odds(table, cutoffs) > cutoffs for table, _ in self.examples(split)]
        return [split.units.outcome([decisions]) for decisions in np.concatenate(passes).T]


def score_row(outcome: Outcome, options: Options) -> Row:
    row = summarize(outcome, count_first=options.count_first)
    if options.count_first:
        row["f1_without_first"] = measure(outcome).f1
    return row
