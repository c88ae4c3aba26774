"""Running heads, feet and page numbers.

They stand at a page's edge and come back from page to page: the same words, or a number that keeps
step with the pages. A line that could be the body's is left alone.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from .lines import Line

_DEPTH = 3
_LONGEST = 200
_FEWEST_PAGE_LINES = 12
_NUMBER = re.compile(r"(?<!\d)\d{1,4}(?!\d)")
_ROMAN = re.compile(r"\W{0,3}(x{0,3})(ix|iv|v?i{0,3})\W{0,3}")
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_PAGE_WORD = re.compile(
    r"\b(?:pages?|pg|pp?|seite|s|p[aá]g(?:ina)?|str(?:ona|ana)?|sida|σελ(?:ίδα)?|с|стр(?:аница)?"
    r"|стор(?:інка)?|صفحة|पृष्ठ)\.? ?#|# ?(?:页|頁|ページ|쪽)",
    re.IGNORECASE,
)
# From the title beside it, and further than a section's number is from its heading.
_SET_OFF = re.compile(
    r"^#(?:\s{6}|\s[|•·]\s|[A-Z][^\W\d]{2})|(?:\s{2}|\t|\s[|•·–—-]\s|[^\W\d]{4})#$"
)


class _Edge(NamedTuple):
    """The outermost lines at the top or the foot of a page, from the outside in."""

    page: int
    is_top: bool
    indices: list[int]


class _Count(NamedTuple):
    """A line, read as a page's number."""

    page: int
    index: int
    rest: str
    """The line with # for the number."""


def find_furniture(lines: list[Line], *, has_pages: bool) -> set[int]:
    """The indices of the lines."""
    if not has_pages:
        return _without_page_ends(lines)
    starts = [index for index, line in enumerate(lines) if line.opens_page or not index]
    edges = list(_edges(lines, starts))
    numbers = _numbers(lines, edges)
    repeats = _repeats(lines, edges)
    likely = numbers.keys() | {index for group in repeats for index in group}
    found = {index for index, is_sure in numbers.items() if is_sure}
    unsure = defaultdict(list)
    for index in numbers.keys() - found:
        unsure[_NUMBER.sub("#", _words(lines[index]))].append(index)
    for group in unsure.values():
        if any(_interrupts(lines, index, likely) for index in group):
            found.update(group)
    for group in repeats:
        is_a_title = len(group) >= 3 or len(group) == len(starts)
        is_a_title &= not lines[group[0]].is_closed and _is_set_apart(lines, group, found)
        if is_a_title or any(_interrupts(lines, index, likely) for index in group):
            found.update(group)
    found |= set(_lone_heads(lines, edges, found))
    found = {index for edge in edges for index in _outermost(edge, found)}
    return found | _numbers_between_columns(lines, starts)


def _edges(lines: list[Line], starts: list[int]) -> Iterator[_Edge]:
    usual = median(line.columns for line in lines)
    for page, (start, end) in enumerate(pairwise([*starts, len(lines)])):
        for is_top, order in ((True, range(start, end)), (False, range(end - 1, start - 1, -1))):
            indices = []
            for index in order[:_DEPTH]:
                if len(lines[index].text) > _LONGEST or _is_in_sentence(lines, index, usual):
                    break
                indices.append(index)
            yield _Edge(page, is_top, indices)


def _is_in_sentence(lines: list[Line], index: int, usual: float) -> bool:
    """Whether the line carries on from the one above, or into the one below, on its own page."""
    line = lines[index]
    if "   " in line.text or _PAGE_WORD.search(_NUMBER.sub("#", line.text)):
        return False
    if index and line.is_attached and not lines[index - 1].is_closed and line.is_lower:
        return lines[index - 1].columns >= 0.8 * usual and " " in line.text
    goes_on = index + 1 < len(lines) and lines[index + 1].is_attached and not line.is_closed
    return goes_on and line.columns >= max(0.9 * usual, 30) and not line.text.isupper()


def _numbers(lines: list[Line], edges: list[_Edge]) -> dict[int, bool]:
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
            has_word = _PAGE_WORD.search(rest) is not None and not lines[index].ends_sentence
            is_in_step = not pages.isdisjoint((page - 2, page - 1, page + 1, page + 2))
            if has_word and len(rest.split()) <= 4 and (is_in_step or offset == 1):
                found[index] = True
            elif is_in_step and is_bare and len(_NUMBER.findall(rest)) <= 1:
                is_sure = is_long or not _NUMBER.search(lines[index].text)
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
    for match in _NUMBER.finditer(text):
        yield int(match[0]), f"{text[: match.start()]}#{text[match.end() :]}"
    if (roman := _ROMAN.fullmatch(text)) and any(roman.groups()):
        yield 10 * len(roman[1]) + _UNITS.index(roman[2]), "#"


def _repeats(lines: list[Line], edges: list[_Edge]) -> list[list[int]]:
    """Groups of equal lines at the same edge of neighbouring pages, and hardly anywhere else."""
    groups: dict[tuple[str, bool], dict[int, int]] = defaultdict(dict)
    for edge in edges:
        for index in edge.indices:
            groups[_words(lines[index]), edge.is_top].setdefault(edge.page, index)
    everywhere = Counter(_words(line) for line in lines if len(line.text) <= _LONGEST)
    repeats = []
    for (words, _), group in groups.items():
        near = [
            i
            for page, i in group.items()
            if group.keys() & {page - 2, page - 1, page + 1, page + 2}
        ]
        if near and everywhere[words] <= 1.2 * len(group) + 1:
            repeats.append(near)
    return repeats


def _is_set_apart(lines: list[Line], group: list[int], numbers: set[int]) -> bool:
    """By blank lines, a page number or capitals, or because it stands on very many pages."""
    return len(group) >= 5 or all(
        {index - 1, index + 1} & numbers
        or lines[index].text.isupper()
        or not any(line.is_attached for line in lines[max(index, 1) : index + 2])
        for index in group
    )


def _interrupts(lines: list[Line], index: int, others: set[int]) -> bool:
    """Whether a sentence runs from the body above the line to the body below it."""
    above, below = index - 1, index + 1
    while above in others and index - above <= 2 * _DEPTH:
        above -= 1
    while below in others and below - index <= 2 * _DEPTH:
        below += 1
    if above < 0 or below >= len(lines) or lines[above].is_closed or lines[above].columns < 20:
        return False
    first = lines[below].text[0]
    return first.isalpha() and not first.isupper()


def _lone_heads(lines: list[Line], edges: list[_Edge], found: set[int]) -> Iterator[int]:
    """A number or capitals on one page only, under which the body goes on in mid-sentence."""
    for edge in edges:
        heads = []
        for index in edge.indices if edge.is_top else ():
            text = lines[index].text
            is_number = not any(map(str.isalpha, text)) and len(_NUMBER.findall(text)) == 1
            if not (index in found or is_number or text.isupper()) or lines[index].is_closed:
                break
            heads.append(index)
        below = lines[heads[-1] + 1] if heads and heads[-1] + 1 < len(lines) else None
        has_number = any(_NUMBER.search(lines[index].text) for index in heads)
        is_apart = below and (below.n_blanks or found & set(heads) or lines[heads[-1]].n_words > 1)
        if not (below and below.is_lower and is_apart):
            continue
        if (has_number and below.n_blanks) or _interrupts(
            lines, heads[0], {*heads, *found.intersection(range(heads[0] - _DEPTH, heads[0]))}
        ):
            yield from heads


def _numbers_between_columns(lines: list[Line], starts: list[int]) -> set[int]:
    """pdftotext may put a page's number after its first column."""
    runs: dict[int, dict[int, int]] = defaultdict(dict)
    for page, (start, end) in enumerate(pairwise([*starts, len(lines)])):
        for index in range(start + 1, end - 1):
            is_alone = lines[index].n_blanks and lines[index + 1].n_blanks
            if is_alone and _NUMBER.fullmatch(lines[index].text):
                runs[int(lines[index].text) - page][page] = index
    return {
        index
        for run in runs.values()
        if len(run) >= max(2, len(starts) / 2)
        and any(_interrupts(lines, index, set()) for index in run.values())
        for index in run.values()
    }


def _outermost(edge: _Edge, found: set[int]) -> Iterator[int]:
    for index in edge.indices:
        if index not in found:
            return
        yield index


def _without_page_ends(lines: list[Line]) -> set[int]:
    """Where pages were joined with line ends: lines that recur evenly, and inside sentences."""
    groups = defaultdict(list)
    for index, line in enumerate(lines):
        if len(line.text) <= _LONGEST and not line.is_closed and not line.is_lower:
            groups[_NUMBER.sub("#", _words(line))].append(index)
    regular = [group for group in groups.values() if len(group) >= 2 and _is_paged(lines, group)]
    likely = {index for group in regular for index in group}
    usual = median(line.columns for line in lines) if likely else 0
    found = set()
    for group in regular:
        n_inside = sum(_interrupts(lines, index, likely) for index in group)
        is_numbered = len({lines[index].text for index in group}) > 1
        has_word = _PAGE_WORD.search(_NUMBER.sub("#", lines[group[0]].text))
        if is_numbered and (has_word or n_inside >= len(group) / 4):
            found.update(group)
        elif len(group) >= 3 and n_inside >= len(group) / 3:
            found.update(i for i in group if not _is_in_sentence(lines, i, usual))
    # A head that stands beside the numbers is on the same pages.
    for group in regular:
        if sum(bool({index - 1, index + 1} & found) for index in group) >= max(2, len(group) - 1):
            found.update(i for i in group if not _is_in_sentence(lines, i, usual))
    return found


def _is_paged(lines: list[Line], group: list[int]) -> bool:
    steps = [after - before for before, after in pairwise(group)]
    usual = median(steps)
    n_even = sum(abs(step - usual) <= 0.25 * usual for step in steps)
    numbers = [sum(map(int, _NUMBER.findall(lines[index].text))) for index in group]
    n_in_step = sum(0 <= after - before <= 2 for before, after in pairwise(numbers))
    return usual >= _FEWEST_PAGE_LINES and min(n_even + 1, n_in_step) >= 0.7 * len(steps)


def _words(line: Line) -> str:
    return " ".join(line.text.split())
