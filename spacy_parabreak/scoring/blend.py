"""The one place where scorers' opinions are joined, for prediction, training and `explain`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise

import numpy as np
from numpy.typing import NDArray

from .base import Passage, SavedScorer, Scorer, Task
from .calibration import ANY_DOMAIN, Calibration, Scored, platt_loss
from .pauses import Pauses

Values = NDArray[np.float64]
Opinions = dict[tuple[str | None, str | None], list[Scored]]
"""The `opinions` of held-out gaps and which are breaks, by kind of text and the label told."""

_SHARE_STEPS = 10


@dataclass(frozen=True)
class Blend:
    """log-odds = scale * (the scorers' mean, weighted by `shares`) + shift + pauses"""

    first: Scorer
    """It reads the feature groups."""
    others: tuple[SavedScorer, ...] = ()
    shares: tuple[float, ...] = (1.0,)
    calibration: Calibration = field(default_factory=Calibration)

    @property
    def scorers(self) -> tuple[Scorer, ...]:
        return self.first, *self.others

    def adding(self, scorer: SavedScorer, share: float = 0.5) -> "Blend":
        """With one more scorer, or with this in place of the one of its name."""
        pairs = zip(self.others, self.shares[1:], strict=True)
        kept = [(other, part) for other, part in pairs if other.name != scorer.name]
        parts = [self.shares[0], *(part for _, part in kept)]
        shares = (*(part / sum(parts) * (1 - share) for part in parts), share)
        return replace(self, others=(*(other for other, _ in kept), scorer), shares=shares)

    def score(self, passage: Passage) -> tuple[Values, dict[Task, Values]]:
        """The `opinions`, and for each other task the mean of the scorers that know it.

        The first scorer speaks for any other that has left a gap out.
        """
        found = [scorer.score(passage) for scorer in self.scorers]
        others = {
            task: np.array([each[task] for each in found if task in each], np.float64).mean(axis=0)
            for task in {task for each in found for task in each} - {"paragraph"}
        }
        opinions = np.array([each["paragraph"] for each in found], dtype=np.float64)
        return np.where(np.isnan(opinions), opinions[0], opinions), others

    def opinions(self, passage: Passage) -> Values:
        """Each scorer's own log-odds of a paragraph, in a row."""
        return self.score(passage)[0]

    def mean(self, opinions: NDArray[np.floating]) -> Values:
        return self._weighted(opinions).sum(axis=0)

    def terms(self, opinions: Values, passage: Passage) -> dict[str, Values]:
        """What each scorer adds to the calibrated log-odds, by its name."""
        rows = self.calibration.scale * self._weighted(opinions)
        terms = {scorer.name: row for scorer, row in zip(self.scorers, rows, strict=True)}
        return {**terms, Pauses.name: Pauses().log_odds(passage)}

    def first_term(self, passage: Passage) -> Values:
        """That of the scorer that reads the feature groups, without running the others."""
        log_odds = self.first.score(passage)["paragraph"].astype(np.float64)
        return self.calibration.scale * self.shares[0] * log_odds

    def log_odds(self, terms: dict[str, Values]) -> Values:
        return np.sum(list(terms.values()), axis=0) + self.calibration.shift

    def fitted(self, held_out: Opinions) -> "Blend":
        """With the shares, probabilities and thresholds that suit these gaps."""
        blend = self._with_best_shares([part for parts in held_out.values() for part in parts])
        return blend.calibrated(held_out)

    def calibrated(self, held_out: Opinions) -> "Blend":
        """The same, but it keeps its shares."""
        by_domain: dict[str, list[Scored]] = defaultdict(list)
        untold = []
        for (_, told), parts in held_out.items():
            means = [(self.mean(opinions), breaks) for opinions, breaks in parts]
            by_domain[told or ANY_DOMAIN] += means
            if told is None:
                untold.append(means)
        return replace(self, calibration=Calibration.fit(by_domain, untold))

    def _with_best_shares(self, parts: Sequence[Scored]) -> "Blend":
        if not self.others or not parts:
            return self
        opinions, breaks = (np.hstack(column) for column in zip(*parts, strict=True))
        blends = [replace(self, shares=shares) for shares in _all_shares(len(self.scorers))]
        return min(blends, key=lambda blend: platt_loss(blend.mean(opinions), breaks))

    def _weighted(self, opinions: NDArray[np.floating]) -> Values:
        return np.array(self.shares)[:, None] * opinions


def _all_shares(n_scorers: int) -> Iterator[tuple[float, ...]]:
    for cuts in combinations(range(1, _SHARE_STEPS), n_scorers - 1):
        yield tuple((high - low) / _SHARE_STEPS for low, high in pairwise([0, *cuts, _SHARE_STEPS]))
