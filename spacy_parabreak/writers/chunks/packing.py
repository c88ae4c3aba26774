"""Pack units into chunks that end with paragraphs where they can. Gap i precedes unit i."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from .fitting import Limit, Span


class Unit(NamedTuple):
    """A sentence, or a line of code or of a table."""

    start: int
    end: int
    probability: float
    is_break: bool


class Packer:
    def __init__(self, units: list[Unit], limit: Limit, overlap: int) -> None:
        self._limit, self._overlap = limit, replace(limit, size=overlap, lead=lambda _: "")
        self._units = [(each.start, each.end) for each in units]
        self._probabilities = [each.probability for each in units]
        self._is_break = [*(each.is_break for each in units), True]
        self._breaks = [gap for gap, is_break in enumerate(self._is_break) if is_break]

    def __iter__(self) -> Iterator[Span]:
        first = new = 0
        while new < len(self._units):
            if self._fits(new, new + 1):
                first = self._first(first, new)
                new = self._stop(first, new)
                yield self._span(first, new)
            else:
                yield from self._limit.cut(*self._units[new])
                first = new = new + 1

    def _first(self, previous: int, new: int) -> int:
        """Where a chunk starts, to repeat the end of the one that started at `previous`."""
        possible = takewhile(
            lambda gap: self._repeatable(gap, new) and self._fits(gap, new + 1),
            range(new - 1, previous, -1),
        )

        def rank(gap: int) -> tuple[bool, bool, int]:
            leaves_room = self._furthest(gap, new) >= self._paragraph_end(new)
            return leaves_room, self._is_break[gap], -gap

        return max(possible, key=rank, default=new)

    def _stop(self, first: int, new: int) -> int:
        """Where a chunk ends. Its last sentence is, if possible, one that the next can repeat."""
        furthest = self._furthest(first, new)
        if not self._overlap.size and not self._is_break[new]:
            # Without overlap, the parts of a long paragraph share no chunk with others.
            furthest = min(furthest, self._paragraph_end(new))
        if furthest == len(self._units):
            return furthest
        gaps = self._best_gaps(first, new, furthest)
        gaps = [*(gap for gap in gaps if self._repeatable(gap - 1, gap)), *gaps]
        return next((gap for gap in gaps if self._fits(first, gap)), new + 1)

    def _best_gaps(self, first: int, new: int, furthest: int) -> list[int]:
        """The last paragraph's end, and then the gaps that leave the chunk at least half full."""
        gaps = range(furthest, new, -1)
        ends = [gap for gap in gaps if self._is_break[gap]]
        if not ends and not self._fits(furthest, furthest + 1):
            return [furthest]  # the long sentence that follows forces a cut there anyway
        middle = sum(self._span(first, furthest)) / 2
        late = [gap for gap in gaps if self._units[gap - 1][1] >= middle]
        likeliest = sorted(late, key=lambda gap: (-self._probabilities[gap], -gap))
        return [*ends[:1], *(gap for gap in late if self._is_break[gap]), *likeliest]

    def _furthest(self, first: int, new: int) -> int:
        return self._limit.last_that_fits(self._units, first, new) + 1

    def _paragraph_end(self, unit: int) -> int:
        return self._breaks[bisect_right(self._breaks, unit)]

    def _fits(self, first: int, stop: int) -> bool:
        return self._limit.fits(*self._span(first, stop))

    def _repeatable(self, first: int, stop: int) -> bool:
        return self._overlap.fits(*self._span(first, stop))

    def _span(self, first: int, stop: int) -> Span:
        return self._units[first][0], self._units[stop - 1][1]
