"""Pauses as evidence.

A pause counts by how much longer it is than those at the gaps around it:

    log-odds = weight * (length - mean length nearby) + bias,  length = log(seconds + floor)

So a slow speaker gets no more paragraphs than a fast one, and captions that touch, whose pauses
are all zero, say nothing. `benchmarks/speech.py fit` chooses the numbers.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from ..text.hints import Hints
from ..text.running import running_mean
from .base import Passage

# Beyond this, a silence is a demonstration or a song, and tells no more.
_LONGEST_SECONDS = 4.0
_NEIGHBOURS = 30
_BIAS_ONSET = 10.0


@dataclass(frozen=True)
class PauseScale:
    weight: float
    floor: float
    bias: float = 0.0


# By whether the times are those of words.
PARAGRAPH_SCALES = {True: PauseScale(0.8, 0.3, -0.1), False: PauseScale(0.8, 0.3, -0.1)}
SENTENCE_SCALES = {True: PauseScale(1.1, 0.1, -0.8), False: PauseScale(0.3, 0.03, 0.8)}


class Pauses:
    name: ClassVar[str] = "pauses"

    def log_odds(self, passage: Passage) -> NDArray[np.float64]:
        log_odds = np.zeros(len(passage))
        if passage.offsets is not None and len(passage.hints.pauses):
            is_open = passage.offsets >= 0
            log_odds[is_open] = pause_log_odds(passage.offsets[is_open], passage.hints)
        return log_odds


def pause_log_odds(
    offsets: Sequence[int] | NDArray[np.int64], hints: Hints, scale: PauseScale | None = None
) -> NDArray[np.float32]:
    """What to add to the log-odds of a paragraph at each sentence start, given in text order.

    It is zero where the pause is unknown. A pause anywhere else counts for nothing.
    """
    scale = scale or PARAGRAPH_SCALES[hints.word_times]
    seconds = pauses_at(offsets, hints)
    known = np.isfinite(seconds)
    length = np.log(np.clip(seconds[known], 0, _LONGEST_SECONDS) + scale.floor)
    excess = length - running_mean(length, _NEIGHBOURS)
    # Where the pauses are all alike, the bias has nothing to offset.
    variety = np.tanh(_BIAS_ONSET * running_mean(abs(excess), _NEIGHBOURS))
    log_odds = np.zeros(len(seconds), dtype=np.float32)
    log_odds[known] = scale.weight * excess + scale.bias * variety
    return log_odds


def pauses_at(offsets: Sequence[int] | NDArray[np.int64], hints: Hints) -> NDArray[np.float64]:
    """The seconds of silence before each offset, or NaN."""
    if not len(hints.pauses):
        return np.full(len(offsets), np.nan)
    places, seconds = np.array(hints.pauses, dtype=np.float64).T
    index = np.minimum(np.searchsorted(places, offsets), len(places) - 1)
    return np.where(places[index] == offsets, seconds[index], np.nan)
