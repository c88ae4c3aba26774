"""Choose cuts in a run of items, where each piece has a cost that depends on its length."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Integers = NDArray[np.int64]


class Lengths(NamedTuple):
    """The pieces that end with item j and start from `earliest[j]` to `latest[j]`.

    Neither bound ever falls from one item to the next.
    """

    earliest: Integers
    latest: Integers
    cost: float = 0


def earliest_starts(starts: ArrayLike, ends: ArrayLike, longest: int) -> Integers:
    """For each item, the first from which a piece that ends with it fits, or else itself."""
    ends = np.asarray(ends)
    fitting = np.searchsorted(starts, ends - min(longest, int(ends[-1])))
    return np.minimum(fitting, np.arange(len(ends)))


def best_cuts(
    gains: Sequence[float], kinds: Sequence[Lengths], may_start: Sequence[bool] | None = None
) -> list[int]:
    """The cuts with the highest total of gains less costs, in linear time.

    Cut i falls before item i. A piece has the least cost of the kinds that it belongs to, and some
    kind must admit a piece that ends with each item.
    """
    # value[i] is the best total with a piece starting at i. Each kind's queue holds the starts in
    # its reach, in order of falling value.
    value: list[float] = []
    previous = [0]
    queues: list[deque[int]] = [deque() for _ in kinds]
    bounds = [(kind.earliest.tolist(), kind.latest.tolist(), kind.cost) for kind in kinds]
    waiting = [0] * len(kinds)
    total: float = 0
    for last, gain in enumerate(gains):
        value.append(total + gain)
        best, total = 0, float("-inf")
        for number, (earliest, latest, cost) in enumerate(bounds):
            queue, start = queues[number], waiting[number]
            while start <= latest[last]:
                if may_start is None or may_start[start]:
                    while queue and value[queue[-1]] <= value[start]:
                        queue.pop()
                    queue.append(start)
                start += 1
            waiting[number] = start
            while queue and queue[0] < earliest[last]:
                queue.popleft()
            if queue and value[queue[0]] - cost > total:
                best, total = queue[0], value[queue[0]] - cost
        previous.append(best)
    cuts = []
    cut = previous[-1]
    while cut:
        cuts.append(cut)
        cut = previous[cut]
    return cuts[::-1]


def choose_cuts(
    gains: Sequence[float],
    sizes: Sequence[int],
    *,
    shortest: int,
    longest: int,
    earliest: Integers | None = None,
) -> list[int]:
    """The best cuts into pieces of these total sizes, with as few too short as can be.

    `earliest` is a further limit on their length, from `earliest_starts`.
    """
    ends = np.cumsum(sizes)
    starts = ends - sizes
    first = earliest_starts(starts, ends, longest)
    if earliest is not None:
        first = np.maximum(first, earliest)
    long_enough = np.searchsorted(starts, ends - shortest, side="right") - 1
    short_cost = 1 + float(np.abs(gains).sum())
    kinds = [Lengths(first, np.arange(len(ends)), short_cost), Lengths(first, long_enough)]
    return best_cuts(gains, kinds)
