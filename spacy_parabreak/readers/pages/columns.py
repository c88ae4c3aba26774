"""Cut a page into columns, in the order in which they are read.

A gutter is a white strip with prose beside it. Tables have such strips too, but a file draws a
table row by row, and columns one after the other.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from .model import Line

_MOST_EDGES = 16
_DEEPEST = 12


def columns_of(lines: list[Line], depth: int = 0) -> list[list[Line]]:
    lines = sorted(lines, key=lambda line: line.baseline)
    cuts = (
        (score, x, part)
        for x in (_edges(lines) if depth < _DEEPEST else ())
        for part, score in _parts(lines, x)
    )
    score, x, part = max(cuts, key=lambda cut: cut[0], default=(0, 0.0, []))
    if not score:
        return [lines] if lines else []
    inside = set(part)
    first = lines.index(part[0])
    groups = (
        lines[:first],
        [line for line in part if line.left < x],
        [line for line in part if line.left >= x],
        [line for line in lines[first:] if line not in inside],
    )
    return [column for group in groups for column in columns_of(group, depth + 1)]


def _edges(lines: list[Line]) -> list[float]:
    """Places just left of where much text starts, or just right of where it ends."""
    weights: Counter[float] = Counter()
    for line in lines:
        weights[round(line.left - 0.3 * line.size)] += len(line.text)
        if line.is_long:
            weights[round(line.right + 0.4 * line.size)] += len(line.text) // 2
    first = min((line.right for line in lines), default=0)
    last = max((line.left for line in lines), default=0)
    return [x for x, _ in weights.most_common() if first < x < last][:_MOST_EDGES]


def _parts(lines: list[Line], x: float) -> Iterator[tuple[list[Line], int]]:
    """The stretches in which `x` lies in a gutter, each with the amount of text that says so."""
    # An overfull line runs into the next column's text, and parts nothing.
    starts = [line.baseline for line in lines if line.is_long and x <= line.left < x + line.size]
    across = {line for line in lines if line.left < x < line.right and not _has_near(starts, line)}
    crossing = sorted(line.baseline for line in across)
    stretches: list[list[Line]] = [[] for _ in range(len(crossing) + 1)]
    for line in lines:
        if line not in across:
            stretches[bisect_right(crossing, line.baseline)].append(line)
    for stretch in stretches:
        if len(stretch) < 3 or not _has_both_sides(stretch, x):
            continue
        left, right = _sides(stretch, x)
        if _is_drawn_across(stretch, x) and _is_prose(left, 6) and _is_prose(right, 6):
            yield stretch, _weight(left, right)
            continue
        parts = [part for part in _drawn_apart(stretch, x) if _has_both_sides(part, x)]
        for part in parts:
            left, right = _sides(part, x)
            fewest = 3 if len(parts) < 3 else 8
            is_prose = _is_prose(left, fewest) or _is_prose(right, fewest)
            is_pair = len(parts) < 3 and _is_prose(left, 2) and _is_prose(right, 1)
            if (is_prose or is_pair) and _n_crossings(part, x) <= 3 + len(part) / 15:
                yield part, _weight(left, right)


def _has_near(baselines: list[float], line: Line) -> bool:
    at = bisect_right(baselines, line.baseline - 0.7 * line.size)
    return at < len(baselines) and baselines[at] < line.baseline + 0.7 * line.size


def _sides(lines: list[Line], x: float) -> tuple[list[Line], list[Line]]:
    return [line for line in lines if line.left < x], [line for line in lines if line.left >= x]


def _has_both_sides(lines: list[Line], x: float) -> bool:
    return any(line.left < x for line in lines) and any(line.left >= x for line in lines)


def _weight(left: list[Line], right: list[Line]) -> int:
    lengths = [sum(len(line.text) for line in side) for side in (left, right)]
    return 3 * min(lengths) + max(lengths)


def _is_prose(lines: list[Line], fewest: int) -> bool:
    return sum(line.is_long and "...." not in line.text for line in lines) >= fewest


def _n_crossings(lines: list[Line], x: float) -> int:
    """How often the file goes from one side to the other."""
    drawn = sorted(lines, key=lambda line: line.order)
    return sum((a.left < x) != (b.left < x) for a, b in pairwise(drawn))


def _is_drawn_across(lines: list[Line], x: float) -> bool:
    """Some programs draw columns as they would a table, one line of each at a time."""
    n_long = sum(line.is_long for line in lines)
    return n_long > 0.75 * len(lines) and _n_crossings(lines, x) > 0.6 * len(lines)


def _drawn_apart(lines: list[Line], x: float) -> Iterator[list[Line]]:
    """Cut across at any space that the file does not go back and forth over."""
    ranks = {line: rank for rank, line in enumerate(sorted(lines, key=lambda line: line.order))}
    singles = [_Drawn(ranks[line], ranks[line], 1, int(line.left < x)) for line in lines]
    rests = list(accumulate(reversed(singles), _Drawn.plus))[::-1]
    start, bottom, above = 0, lines[0].bottom, singles[0]
    for at, (line, below) in enumerate(zip(lines[1:], rests[1:], strict=True), 1):
        is_apart = above.last < below.first or below.last < above.first
        if line.top - bottom > 0.5 * line.size and (is_apart or above.is_whole or below.is_whole):
            yield lines[start:at]
            start, above = at, singles[at]
        else:
            above = above.plus(singles[at])
        bottom = max(bottom, line.bottom)
    yield lines[start:]


class _Drawn(NamedTuple):
    """When the file draws some lines."""

    first: int
    last: int
    n_lines: int
    n_on_left: int

    def plus(self, other: "_Drawn") -> "_Drawn":
        return _Drawn(
            min(self.first, other.first),
            max(self.last, other.last),
            self.n_lines + other.n_lines,
            self.n_on_left + other.n_on_left,
        )

    @property
    def is_whole(self) -> bool:
        """Whether they lie on both sides, and are drawn in one go."""
        return self.last - self.first < self.n_lines and 0 < self.n_on_left < self.n_lines
