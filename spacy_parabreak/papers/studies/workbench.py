"""Fit the papers' learners on chosen columns of a corpus, and score them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ...errors import ParabreakError
from ...evaluation.outcome import Outcome
from ...evaluation.report import summarize, summarize_difference
from ...scoring.calibration import ANY_DOMAIN, Calibration, logit, sigmoid
from ...scoring.learner import LabelledTable
from ...text.matches import Matches
from ..learners import memory
from ..learners.boosting import MAX_ROUNDS, Ensemble, fit_ensemble
from ..learners.distances import with_gold_distances
from ..learners.instances import Instances
from .corpus import Corpus, Split
from .feature_sets import expand

BOOSTING, MEMORY = LEARNERS = ("boosting", "memory")
# Stumps give many sentences one score. Where the threshold falls on it, none of them breaks.
_ABOVE_TIES = 1e-6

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
    sample: int | None = None
    significance: float = 0.05

    def __post_init__(self) -> None:
        if self.learner not in (None, *LEARNERS):
            raise ParabreakError(f"--learner must be boosting or memory, not {self.learner!r}.")
        if not 0 < self.train_share <= 1:
            raise ParabreakError("--train-share must be above 0 and at most 1.")
        if not 0 < self.significance <= 1:
            raise ParabreakError("--significance must be above 0 and at most 1, such as 0.05.")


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
            return self._outcome_at(fitted.chosen, 0.0, split)
        tables = [table for table, _ in self.examples(split)]
        return split.units.outcome([scores > 0 for scores in memory.log_odds(fitted, tables)])

    def trial(self, fitted: Fitted, split: Split) -> tuple[Row, Outcome]:
        outcome = self.outcome(fitted, split)
        row = score_row(outcome, self.options)
        if not isinstance(fitted, Boosted):
            return {"learner": MEMORY, **row}, outcome
        row |= self._tuned(fitted, split)
        return {"learner": BOOSTING, "rounds": len(fitted.chosen.stumps), **row}, outcome

    def matches(self, outcome: Outcome) -> Matches:
        return outcome.matches(count_first=self.options.count_first)

    def _tuned(self, fitted: Boosted, split: Split) -> Row:
        """The score at the threshold that the package would choose on `dev`. No paper has it.

        The error rate may have kept very few rounds, so all the rounds compete too.
        """
        ensemble, cutoff = max(
            ((each, self._cutoff(each)) for each in fitted),
            key=lambda pair: self.matches(self._outcome_at(pair[0], pair[1], self.corpus.dev)).f1,
        )
        matches = self.matches(self._outcome_at(ensemble, cutoff, split))
        return {
            "tuned_threshold": float(sigmoid(np.array(cutoff))),
            "tuned_rounds": len(ensemble.stumps),
            "tuned_f1": 100 * matches.f1,
            "tuned_ratio": matches.ratio,
        }

    def _cutoff(self, ensemble: Ensemble) -> float:
        """In the ensemble's log-odds. True distances stand in for those that it will lead to."""
        start = 0 if self.options.count_first else 1
        scored = [
            (ensemble.log_odds(with_gold_distances(example))[start:], example.breaks[start:])
            for example in self.examples(self.corpus.dev)
        ]
        calibration = Calibration.fit({ANY_DOMAIN: scored})
        calibrated = float(logit(np.array(calibration.threshold(None))))
        return (calibrated - calibration.shift) / calibration.scale + _ABOVE_TIES

    def _outcome_at(self, ensemble: Ensemble, cutoff: float, split: Split) -> Outcome:
        tables = (table for table, _ in self.examples(split))
        return split.units.outcome([ensemble.log_odds(table, cutoff) > cutoff for table in tables])


def difference(outcome: Outcome, name: str, other: Outcome, options: Options) -> Row:
    return {"against": summarize_difference(outcome, name, other, count_first=options.count_first)}


def score_row(outcome: Outcome, options: Options) -> Row:
    row = summarize(outcome, count_first=options.count_first)
    if options.count_first:
        row["f1_without_first"] = 100 * outcome.matches().f1
    return row
