"""What stands at the top and the foot of a page, and how it sits in the sentences around it."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ..lines import Line

DEPTH = 3
LONGEST = 200
_LONGEST_RUN = 80
"""Of furniture, which may be the numbers of all lines of a page."""
NUMBER = re.compile(r"(?<!\d)\d{1,4}(?!\d)")
PAGE_WORD = re.compile(
    r"\b(?:pages?|pg|pp?|seite|s|p[aá]g(?:ina)?|str(?:ona|ana)?|sida|σελ(?:ίδα)?|с|стр(?:аница)?"
    r"|стор(?:інка)?|صفحة|पृष्ठ)[.:=_]? ?#|# ?(?:页|頁|ページ|쪽)",
    re.IGNORECASE,
)


class Edge(NamedTuple):
    """The outermost lines at the top or the foot of a page, from the outside in."""

    page: int
    is_top: bool
    indices: list[int]


def page_edges(lines: list[Line], starts: list[int]) -> Iterator[Edge]:
    usual = median(line.columns for line in lines)
    for page, (start, end) in enumerate(pairwise([*starts, len(lines)])):
        for is_top, order in ((True, range(start, end)), (False, range(end - 1, start - 1, -1))):
            indices = []
            for index in order[:DEPTH]:
                if len(lines[index].text) > LONGEST or is_in_sentence(lines, index, usual):
                    break
                indices.append(index)
            yield Edge(page, is_top, indices)


def is_in_sentence(lines: list[Line], index: int, usual: float) -> bool:
    """Whether the line carries on from the one above, or into the one below, on its own page."""
    line = lines[index]
    if "   " in line.text or PAGE_WORD.search(NUMBER.sub("#", line.text)):
        return False
    if index and line.is_attached and not lines[index - 1].is_closed and line.is_lower:
        return lines[index - 1].columns >= 0.8 * usual and " " in line.text
    goes_on = index + 1 < len(lines) and lines[index + 1].is_attached and not line.is_closed
    return goes_on and line.columns >= max(0.9 * usual, 30) and not line.text.isupper()


def interrupts(lines: list[Line], index: int, others: set[int]) -> bool:
    """Whether a sentence runs from the body above the line to the body below it."""
    above, below = index - 1, index + 1
    while above in others and index - above <= _LONGEST_RUN:
        above -= 1
    while below in others and below - index <= _LONGEST_RUN:
        below += 1
    if above < 0 or below >= len(lines) or lines[above].is_closed or lines[above].columns < 20:
        return False
    first = lines[below].text[0]
    return first.isalpha() and not first.isupper()


def words_of(line: Line) -> str:
    return " ".join(line.text.split())
