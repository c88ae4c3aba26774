"""From a learner's log-odds to probabilities, and the threshold at which to break."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from ..text.running import running_mean

ANY_DOMAIN = ""
# The threshold with the best F1 makes far more breaks than authors do, and reads worse.
MAX_RATIO = 1.15
_RATIOS = np.linspace(0.9, MAX_RATIO, 11)
# Without a domain, one threshold serves all, and gives each another ratio.
_UNTOLD_RATIOS = (0.85, 1.28)
# The share of gaps that are breaks in ordinary prose.
_USUAL_RATE = 0.31
# So many sentences to either side of a gap set its text's rate.
_REACH = 30
# A text of so many sentences is trusted halfway about its own rate, and a shorter one not at all.
_HALF_TRUST = 10

Scored = tuple[NDArray[np.floating], NDArray[np.bool_]]
"""The log-odds of some gaps, and whether each is a break."""


@dataclass(frozen=True)
class Calibration:
    """Without fitting, it decides by the sign of the log-odds."""

    scale: float = 1.0
    shift: float = 0.0
    thresholds: dict[str, float] = field(default_factory=dict)
    evenness: float = 0.0
    """Without a domain: how far the threshold follows the mean probability around a gap.

    On unfamiliar text a model ranks the gaps well, but misjudges how often the author breaks.
    """

    def log_odds(self, scores: NDArray[np.floating]) -> NDArray[np.float64]:
        return scores.astype(np.float64) * self.scale + self.shift

    def threshold(self, domain: str | None) -> float:
        return self.thresholds.get(domain or ANY_DOMAIN, self.thresholds.get(ANY_DOMAIN, 0.5))

    def thresholds_for(
        self, log_odds: NDArray[np.float64], domain: str | None
    ) -> NDArray[np.float64]:
        """One for each of a text's gaps."""
        thresholds = np.full(len(log_odds), self.threshold(domain))
        if domain or not self.evenness or len(log_odds) < _HALF_TRUST:
            return thresholds
        trust = min(len(log_odds), 2 * _REACH) / (min(len(log_odds), 2 * _REACH) + _HALF_TRUST)
        rates = _USUAL_RATE + trust * (running_mean(sigmoid(log_odds[1:]), _REACH) - _USUAL_RATE)
        excess = logit(np.append(rates[0], rates)) - logit(np.array(_USUAL_RATE))
        return sigmoid(logit(thresholds) + self.evenness * excess)

    @classmethod
    def fit(
        cls, by_domain: Mapping[str, Sequence[Scored]], untold: Iterable[Sequence[Scored]] = ()
    ) -> "Calibration":
        """`by_domain` holds held-out gaps as scored with each label, and with `ANY_DOMAIN`.

        `untold` has the latter once more, grouped by the domain that they come from.
        """
        joined = {domain: _joined(parts) for domain, parts in by_domain.items() if parts}
        joined = {domain: scored for domain, scored in joined.items() if scored[1].any()}
        if not joined:
            return cls()
        fitted = cls(*_platt_scaling(*_joined(list(joined.values()))))
        thresholds = {
            domain: choose_threshold(sigmoid(fitted.log_odds(scores)), breaks)
            for domain, (scores, breaks) in joined.items()
        }
        groups = [(sigmoid(fitted.log_odds(s)), b) for s, b in map(_joined, untold) if b.any()]
        if len(groups) > 1:
            thresholds[ANY_DOMAIN] = _fair_to_all(thresholds[ANY_DOMAIN], groups)
        return cls(fitted.scale, fitted.shift, thresholds)


def platt_loss(scores: NDArray[np.floating], breaks: NDArray[np.bool_]) -> float:
    """The cross-entropy that is left once these log-odds are calibrated."""
    log_odds = Calibration(*_platt_scaling(scores, breaks)).log_odds(scores)
    return float(np.logaddexp(0, np.where(breaks, -log_odds, log_odds)).sum())


def sigmoid(log_odds: NDArray[np.floating]) -> NDArray[np.float64]:
    return (1 + np.tanh(log_odds.astype(np.float64) / 2)) / 2


def logit(probabilities: NDArray[np.floating]) -> NDArray[np.float64]:
    clipped = np.clip(probabilities.astype(np.float64), 1e-6, 1 - 1e-6)
    return np.log(clipped / (1 - clipped))


def _joined(parts: Sequence[Scored]) -> Scored:
    return np.concatenate([part[0] for part in parts]), np.concatenate([part[1] for part in parts])


def _platt_scaling(scores: NDArray[np.floating], breaks: NDArray[np.bool_]) -> tuple[float, float]:
    """Logistic regression, pulled towards no change so that a tiny `dev` set does no harm."""
    X = np.column_stack([scores, np.ones(len(scores))])
    unchanged = weights = np.array([1.0, 0.0])
    pull = 10.0
    # A fixed bound on the curvature makes every step an improvement, unlike Newton's.
    curvature = X.T @ X / 4 + pull * np.eye(2)
    for _ in range(100):
        gradient = X.T @ (sigmoid(X @ weights) - breaks) + pull * (weights - unchanged)
        weights = weights - np.linalg.solve(curvature, gradient)
    return max(float(weights[0]), 0.05), float(weights[1])


def choose_threshold(probabilities: NDArray[np.float64], breaks: NDArray[np.bool_]) -> float:
    """The threshold with the best expected F1 among those that make a natural number of breaks.

    Expected F1 is smooth where the observed one is noisy.
    """
    ranked = np.append(np.sort(probabilities)[::-1], 0.0)
    n_true = int(breaks.sum())
    counts = np.clip(np.round(_RATIOS * n_true).astype(int), 1, len(probabilities))
    best = counts[np.argmax(np.cumsum(ranked)[counts - 1] / (counts + ranked.sum()))]
    return float(ranked[best - 1 : best + 1].mean())


def _fair_to_all(threshold: float, groups: Sequence[Scored]) -> float:
    """Raise it until no group has too many breaks, or one would have too few."""
    too_few, too_many = (
        [np.quantile(chances, max(1 - ratio * breaks.mean(), 0)) for chances, breaks in groups]
        for ratio in _UNTOLD_RATIOS
    )
    return max(threshold, float(min(max(too_many), min(too_few))))
