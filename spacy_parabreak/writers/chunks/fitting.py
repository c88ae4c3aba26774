"""What fits in a chunk.

Every slice is measured as it stands, since a count of tokens is not the sum of its parts' counts.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

Span = tuple[int, int]

WORD = re.compile(r"\S+")
LINE = re.compile(r"(?<![^\r\n])[^\r\n]*\S|\S(?:[^\r\n]*\S)?")
"""With its indent."""
_JOINER = "\u200d"


@dataclass(frozen=True)
class Limit:
    text: str
    length: Callable[[str], int]
    size: int
    lead: Callable[[int], str]
    """What stands before a chunk that starts at an offset."""

    def shown(self, start: int, end: int) -> str:
        return self.lead(start) + self.text[start:end]

    def fits(self, start: int, end: int) -> bool:
        return self.size > 0 and self.length(self.shown(start, end)) <= self.size

    def last_that_fits(self, units: Sequence[Span], first: int, last: int) -> int:
        """From `last`, which is taken anyway, in steps that double and then halve."""
        step, is_growing = 1, True
        while step:
            if last + step < len(units) and self.fits(units[first][0], units[last + step][1]):
                last += step
            else:
                is_growing = False
            step = step * 2 if is_growing else step // 2
        return last

    def cut(self, start: int, end: int) -> Iterator[Span]:
        """Between lines, in a line that does not fit between words, and in such a word anywhere."""
        units: list[Span] = []
        for line in LINE.finditer(self.text, start, end):
            first = line.end() - len(line[0].lstrip())
            if self.fits(first, line.end()):
                units.append((first, line.end()))
                continue
            for word in WORD.finditer(self.text, *line.span()):
                is_short = self.fits(*word.span())
                units += [word.span()] if is_short else self._characters(*word.span())
        first = 0
        while first < len(units):
            last = self.last_that_fits(units, first, first)
            yield units[first][0], units[last][1]
            first = last + 1

    def _characters(self, start: int, end: int) -> Iterator[Span]:
        """Accents and joined emoji stay with their base, where that fits."""
        starts = [
            at
            for at in range(start + 1, end)
            if unicodedata.category(self.text[at])[0] != "M"
            and _JOINER not in self.text[at - 1 : at + 1]
        ]
        for cluster in pairwise([start, *starts, end]):
            if self.fits(*cluster):
                yield cluster
            else:
                yield from ((at, at + 1) for at in range(*cluster))
