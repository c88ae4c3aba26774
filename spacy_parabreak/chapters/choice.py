"""From each paragraph's log-odds to the number of chapters and their starts.

The best place to divide any chapter is taken, again and again. A place gains by its log-odds and
by the length of the chapter that it divides, and loses by leaving a short part.
"""

import heapq
import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from .network import Floats

SHORTEST_DIVIDED = 600
"""In words, as is the next."""
LONGEST_UNDER_HEADING = 1500
_EXCESS_GAIN = 6.0
# A long chapter is not mended by cutting off a sliver.
_LEAST_SHARE = 0.15


@dataclass(frozen=True, kw_only=True)
class Spacing:
    short_share: float = 0.4
    """A part is short below this share of the mean length."""
    short_cost: float = 1.5
    long_share: float = 3.0
    """A chapter is too long above this many times the mean length."""
    long_gain: float = 0.5
    least_gain: float = -1.2
    """Where no number is asked for, a place must gain this much."""


def usual_length(n_words: float) -> float:
    """In words. The chapters of a longer text are longer, up to a quarter of an hour's speech."""
    return float(np.clip(7 * np.sqrt(n_words), 200, 2000))


def divide(
    log_odds: Floats,
    edges: Floats,
    fixed: Sequence[int],
    spacing: Spacing,
    *,
    n_chapters: int | None = None,
    shortest_divided: float = 0,
) -> list[int]:
    """The paragraphs that start a chapter, `fixed` among them.

    `edges` has the number of words before each paragraph, and then that of all.
    """
    mean = max(edges[-1] / n_chapters, 1) if n_chapters else usual_length(edges[-1])
    best: list[tuple[float, int, int, int]] = []

    def offer(first: int, limit: int) -> None:
        if limit - first < 2:
            return
        places, length = edges[first + 1 : limit], edges[limit] - edges[first]
        shorter = np.minimum(places - edges[first], edges[limit] - places) + 1
        short = max(spacing.short_share * mean, length * _LEAST_SHARE)
        shortness = np.log(np.minimum(shorter / short, 1))
        # Among equals the middle wins, which keeps the whole division quick.
        gains = log_odds[first + 1 : limit] + spacing.short_cost * shortness + shorter / 1e6
        place = int(gains.argmax())
        size = math.log((length + 1) / mean)
        excess = max(size - math.log(spacing.long_share), 0)
        gain = gains[place] + spacing.long_gain * size + _EXCESS_GAIN * excess
        heapq.heappush(best, (-gain, first + 1 + place, first, limit))

    for first, limit in pairwise([*fixed, len(log_odds)]):
        if edges[limit] - edges[first] >= shortest_divided:
            offer(first, limit)
    starts = list(fixed)
    while best and (len(starts) < n_chapters if n_chapters else -best[0][0] > spacing.least_gain):
        _, place, first, limit = heapq.heappop(best)
        starts.append(place)
        offer(first, place)
        offer(place, limit)
    return sorted(starts)
