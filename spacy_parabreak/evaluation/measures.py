"""How close a segmentation comes to the authors'. Every measure pools all documents."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .outcome import Flags, Outcome


@dataclass(frozen=True, kw_only=True)
class Scores:
    precision: float
    recall: float
    f1: float
    accuracy: float
    window_diff: float
    pk: float
    boundary_similarity: float
    kappa: float
    scott_pi: float
    ratio: float
    window: int
    correct_breaks: int
    predicted_breaks: int
    gold_breaks: int
    units: int
    documents: int


def measure(outcome: Outcome, *, count_first: bool = False, window: int | None = None) -> Scores:
    """`count_first` makes each document's first sentence a decision like any other.

    The measures of near misses look only at the gaps between units, so it leaves them alone.
    """
    counted = np.ones_like(outcome.is_first) if count_first else ~outcome.is_first
    gold, predicted = outcome.gold[counted], outcome.predicted[counted]
    matches = outcome.matches(count_first=count_first)
    n_units = max(len(gold), 1)
    agreement = 1 - int((gold != predicted).sum()) / n_units
    gold_rate, predicted_rate = matches.true / n_units, matches.predicted / n_units
    mean_rate = (gold_rate + predicted_rate) / 2
    window = window or default_window(outcome)
    in_gold, in_predicted = _breaks_in_windows(outcome, window)
    return Scores(
        precision=100 * matches.precision,
        recall=100 * matches.recall,
        f1=100 * matches.f1,
        accuracy=100 * agreement,
        window_diff=_share(in_gold != in_predicted),
        pk=_share((in_gold > 0) != (in_predicted > 0)),
        boundary_similarity=_boundary_similarity(outcome),
        kappa=_beyond_chance(agreement, gold_rate, predicted_rate),
        scott_pi=_beyond_chance(agreement, mean_rate, mean_rate),
        ratio=matches.ratio,
        window=window,
        correct_breaks=matches.correct,
        predicted_breaks=matches.predicted,
        gold_breaks=matches.true,
        units=len(gold),
        documents=int(outcome.is_first.sum()),
    )


def default_window(outcome: Outcome) -> int:
    """Half the mean length, in units, of the corpus's true paragraphs."""
    mean_length = len(outcome.gold) / int((outcome.gold | outcome.is_first).sum())
    return max(int(mean_length / 2 + 0.5), 1)


def _breaks_in_windows(
    outcome: Outcome, window: int
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The true and the predicted breaks between units i and i + window of one document.

    Pk (Beeferman et al. 1999) and WindowDiff (Pevzner & Hearst 2002) compare the two.
    """
    documents = outcome.document_numbers
    within = documents[window:] == documents[:-window]
    gold, predicted = np.cumsum(outcome.gold), np.cumsum(outcome.predicted)
    return (
        (gold[window:] - gold[:-window])[within],
        (predicted[window:] - predicted[:-window])[within],
    )


def _boundary_similarity(outcome: Outcome) -> float:
    """Fournier (2013): a match earns 1, a break that is one unit off earns ½, others nothing."""
    gold, predicted = outcome.gold & ~outcome.is_first, outcome.predicted & ~outcome.is_first
    wrong = gold != predicted
    n_near, last_used = 0, -1
    for left in np.flatnonzero(wrong[:-1] & wrong[1:] & (gold[:-1] != gold[1:])).tolist():
        if left > last_used:
            n_near, last_used = n_near + 1, left + 1
    n_matches = int((gold & predicted).sum())
    n_pairs = n_matches + int(wrong.sum()) - n_near
    return (n_matches + n_near / 2) / n_pairs if n_pairs else 1.0


def _beyond_chance(agreement: float, first_rate: float, second_rate: float) -> float:
    chance = first_rate * second_rate + (1 - first_rate) * (1 - second_rate)
    return (agreement - chance) / (1 - chance) if chance < 1 else 1.0


def _share(flags: Flags) -> float:
    return int(flags.sum()) / max(len(flags), 1)
