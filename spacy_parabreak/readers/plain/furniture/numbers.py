"""Numbers that keep step with the pages."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ..lines import Line
from .edges import (
    NUMBER,
    PAGE_WORD,
    Edge,
    interrupts,
)

_ROMAN = re.compile(r"\W{0,3}(x{0,3})(ix|iv|v?i{0,3})\W{0,3}")
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
# From the title beside it, and further than a section's number is from its heading.
_SET_OFF = re.compile(
    r"^#(?:\s{6}|\s[|•·]\s|[A-Z][^\W\d]{2})|(?:\s{2}|\t|\s[|•·–—-]\s|[^\W\d]{4})#$"
)


class _Count(NamedTuple):
    """A line, read as a page's number."""

    page: int
    line: int
    rest: str
    """The line with # for the number."""


def page_numbers(lines: list[Line], edges: list[Edge]) -> dict[int, bool]:
    """The lines whose number keeps step with the pages, and whether nothing else could be meant."""
    runs: dict[tuple[int, bool], list[_Count]] = defaultdict(list)
    for edge in edges:
        for index in edge.indices:
            for value, rest in _readings(lines[index].text):
                runs[value - edge.page, edge.is_top].append(_Count(edge.page, index, rest))
    found: dict[int, bool] = {}
    for (offset, is_top), run in runs.items():
        # A chapter's first page has its number at the foot.
        both = run + runs.get((offset, not is_top), [])
        pages = {count.page for count in both}
        # The numbers of sections may keep step with the pages for a while.
        is_long = len(pages) >= min(4, (edges[-1].page + 1) / 2)
        rests = Counter(" ".join(count.rest.split()) for count in set(both))
        for page, index, rest in run:
            is_bare = not any(map(str.isalpha, rest))
            has_word = PAGE_WORD.search(rest) is not None and not lines[index].ends_sentence
            is_in_step = not pages.isdisjoint((page - 2, page - 1, page + 1, page + 2))
            if has_word and len(rest.split()) <= 4 and (is_in_step or offset == 1):
                found[index] = True
            elif is_in_step and is_bare and len(NUMBER.findall(rest)) <= 1:
                is_sure = is_long or not NUMBER.search(lines[index].text)
                found[index] = (is_sure and not lines[index].ends_sentence) or found.get(
                    index, False
                )
            elif rest == "#" and offset == 1 and not is_top and lines[index].n_blanks:
                found[index] = True
            elif is_in_step and not lines[index].ends_sentence:
                # "Chapter 3" and "Question 3" may keep step by chance.
                recurs = rests[" ".join(rest.split())] > 1
                is_sure = bool(_SET_OFF.search(rest)) or (
                    recurs and (has_word or len(rest.split()) > 3)
                )
                if is_sure or recurs or rest.isupper():
                    found[index] = (is_sure and (is_long or recurs)) or found.get(index, False)
    return found


def _readings(text: str) -> Iterator[tuple[int, str]]:
    for match in NUMBER.finditer(text):
        yield int(match[0]), f"{text[: match.start()]}#{text[match.end() :]}"
    if (roman := _ROMAN.fullmatch(text)) and any(roman.groups()):
        yield 10 * len(roman[1]) + _UNITS.index(roman[2]), "#"


def numbers_between_columns(lines: list[Line], starts: list[int]) -> set[int]:
    """pdftotext may put a page's number after its first column."""
    runs: dict[int, dict[int, int]] = defaultdict(dict)
    for page, (start, end) in enumerate(pairwise([*starts, len(lines)])):
        for index in range(start + 1, end - 1):
            is_alone = lines[index].n_blanks and lines[index + 1].n_blanks
            if is_alone and NUMBER.fullmatch(lines[index].text):
                runs[int(lines[index].text) - page][page] = index
    return {
        index
        for run in runs.values()
        if len(run) >= max(2, len(starts) / 2)
        and any(interrupts(lines, index, set()) for index in run.values())
        for index in run.values()
    }
