"""Choose cuts in a run of words, under limits on the length of the pieces."""

from collections import deque
from collections.abc import Sequence


def choose_cuts(
    gains: Sequence[float], sizes: Sequence[int], *, shortest: int, longest: int | None
) -> list[int]:
    """The cuts with the highest total gain, in linear time. Cut `i` falls before item `i`.

    Each piece's total size lies between `shortest` and `longest`. Where no cuts can do that,
    as when there is too little in all, there are none.
    """
    n_items = len(sizes)
    position = [0]
    for size in sizes:
        position.append(position[-1] + size)
    best = [0.0] + [float("-inf")] * n_items
    previous = [0] * (n_items + 1)
    starts: deque[int] = deque()  # where the current piece may start, best first
    waiting = 0
    for end in range(1, n_items + 1):
        while position[end] - position[waiting] >= shortest:
            while starts and best[starts[-1]] <= best[waiting]:
                starts.pop()
            starts.append(waiting)
            waiting += 1
        while starts and longest is not None and position[end] - position[starts[0]] > longest:
            starts.popleft()
        if starts:
            previous[end] = starts[0]
            best[end] = best[starts[0]] + (gains[end] if end < n_items else 0.0)
    cuts = []
    cut = previous[n_items] if best[n_items] > float("-inf") else 0
    while cut:
        cuts.append(cut)
        cut = previous[cut]
    return cuts[::-1]
