"""From each paragraph's log-odds to the number of chapters and their starts.

The best place to divide any chapter is taken, again and again. A place gains by its log-odds and
by the length of the chapter that it divides, and loses by leaving a short part. All lengths are in
words, and the weights were chosen on `dev`.
"""

import heapq
import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ..scoring.calibration import sigmoid
from .network import Floats
from .sums import span_sums

# A part is short below this share of the mean length, or of the chapter that it is cut from.
_SHORT_SHARES = (0.35, 0.15)
_SHORT_COST = 0.7
# Whatever the text's length, a part of under a minute's speech is hardly a chapter.
_TINY, _TINY_COST = 120, 4.0
_LENGTH_GAIN = 0.3
# In mean lengths. Beyond it, even a poor place is soon good enough.
_TOO_LONG, _EXCESS_GAIN = 3.5, 6.0
_LEAST_GAIN = -1.25
# How far a text that looks unusually rich or poor in chapters is taken for a usual one.
_LEVELLING = 0.2
_USUAL_RICHNESS = 1.35
_NEAR, _NEAR_SHARE, _MOST_SUPPORT = 32, 0.8, 4.0


def usual_length(n_words: float, length_factor: float) -> float:
    """The chapters of a longer text are longer, up to that of nine hours' speech."""
    return length_factor * math.sqrt(min(max(n_words, 800), 80_000))


def divide(
    log_odds: Floats,
    edges: Floats,
    fixed: Sequence[int],
    mean: float,
    *,
    n_chapters: int | None = None,
    shortest_divided: float = 0,
) -> list[int]:
    """The paragraphs that start a chapter, `fixed` among them.

    `edges` has the number of words before each paragraph, and then that of all. `mean` is the
    length to expect of a chapter.
    """
    chances = np.append(0, sigmoid(log_odds[1:]))
    richness = (chances.sum() + 0.1) * mean / (edges[-1] + 1)
    log_odds = log_odds + _support(chances, edges[:-1])
    least_gain = _LEAST_GAIN + _LEVELLING * math.log(richness / _USUAL_RICHNESS)
    best: list[tuple[float, int, int, int]] = []

    def offer(first: int, limit: int) -> None:
        if limit - first < 2:
            return
        places, length = edges[first + 1 : limit], edges[limit] - edges[first]
        shorter = np.minimum(places - edges[first], edges[limit] - places) + 1
        short = max(_SHORT_SHARES[0] * mean, _SHORT_SHARES[1] * length)
        gains = log_odds[first + 1 : limit] + _SHORT_COST * np.log(np.minimum(shorter / short, 1))
        gains += _TINY_COST * np.log(np.minimum(shorter / min(_TINY, mean / 2), 1))
        place, size = int(gains.argmax()), math.log((length + 1) / mean)
        excess = max(size - math.log(_TOO_LONG), 0)
        gain = gains[place] + _LENGTH_GAIN * size + _EXCESS_GAIN * excess
        heapq.heappush(best, (-gain, first + 1 + place, first, limit))

    for first, limit in pairwise([*fixed, len(log_odds)]):
        if edges[limit] - edges[first] >= shortest_divided:
            offer(first, limit)
    starts = list(fixed)
    while best and (len(starts) < n_chapters if n_chapters else -best[0][0] > least_gain):
        _, place, first, limit = heapq.heappop(best)
        starts.append(place)
        offer(first, place)
        offer(place, limit)
    return sorted(starts)


def _support(chances: Floats, places: Floats) -> Floats:
    """Short paragraphs share out the chance of one turn of subject. The likeliest gets it back."""
    lows, highs = np.searchsorted(places, [places - _NEAR, places + _NEAR + 0.1])
    others = np.maximum(span_sums(chances, lows, highs) - chances, 0)
    return np.log1p(np.minimum(_NEAR_SHARE * others / (chances + 1e-9), _MOST_SUPPORT))
