"""Running heads, feet and page numbers.

They stand at a page's edge and come back from page to page: the same words, or a number that keeps
step with the pages. A line that could be the body's is left alone.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ..lines import Line
from .edges import (
    DEPTH,
    LONGEST,
    NUMBER,
    Edge,
    interrupts,
    page_edges,
    words_of,
)
from .edges import PAGE_WORD as PAGE_WORD
from .edges import is_in_sentence as is_in_sentence
from .numbers import numbers_between_columns, page_numbers
from .scattered import scattered
from .unpaged import without_page_ends


def find_furniture(lines: list[Line], *, has_pages: bool) -> set[int]:
    """The indices of the lines."""
    if not has_pages:
        return without_page_ends(lines)
    starts = [index for index, line in enumerate(lines) if line.opens_page or not index]
    edges = list(page_edges(lines, starts))
    numbers = page_numbers(lines, edges)
    repeats = _repeats(lines, edges)
    likely = numbers.keys() | {index for group in repeats for index in group}
    found = {index for index, is_sure in numbers.items() if is_sure}
    unsure = defaultdict(list)
    for index in numbers.keys() - found:
        unsure[NUMBER.sub("#", words_of(lines[index]))].append(index)
    for group in unsure.values():
        if any(interrupts(lines, index, likely) for index in group):
            found.update(group)
    numbered = set(found)
    for group in repeats:
        is_numbered = all({index - 1, index + 1} & numbered for index in group)
        is_a_title = len(group) >= 3 or len(group) == len(starts)
        is_a_title |= is_numbered and lines[group[0]].text.isupper()
        is_a_title &= not lines[group[0]].is_closed and _is_set_apart(lines, group, found)
        if is_a_title or any(interrupts(lines, index, likely) for index in group):
            found.update(group)
    found |= set(_lone_heads(lines, edges, found))
    found = {index for edge in edges for index in _outermost(edge, found)}
    return scattered(lines, found | numbers_between_columns(lines, starts))


def _repeats(lines: list[Line], edges: list[Edge]) -> list[list[int]]:
    """Groups of equal lines at the same edge of neighbouring pages, and hardly anywhere else."""
    groups: dict[tuple[str, bool], dict[int, int]] = defaultdict(dict)
    for edge in edges:
        for index in edge.indices:
            groups[words_of(lines[index]), edge.is_top].setdefault(edge.page, index)
    everywhere = Counter(words_of(line) for line in lines if len(line.text) <= LONGEST)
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


def _lone_heads(lines: list[Line], edges: list[Edge], found: set[int]) -> Iterator[int]:
    """A number or capitals on one page only, under which the body goes on in mid-sentence."""
    for edge in edges:
        heads = []
        for index in edge.indices if edge.is_top else ():
            text = lines[index].text
            is_number = not any(map(str.isalpha, text)) and len(NUMBER.findall(text)) == 1
            if not (index in found or is_number or text.isupper()) or lines[index].is_closed:
                break
            heads.append(index)
        below = lines[heads[-1] + 1] if heads and heads[-1] + 1 < len(lines) else None
        has_number = any(NUMBER.search(lines[index].text) for index in heads)
        is_apart = below and (below.n_blanks or found & set(heads) or lines[heads[-1]].n_words > 1)
        if not (below and below.is_lower and is_apart):
            continue
        if (has_number and below.n_blanks) or interrupts(
            lines, heads[0], {*heads, *found.intersection(range(heads[0] - DEPTH, heads[0]))}
        ):
            yield from heads


def _outermost(edge: Edge, found: set[int]) -> Iterator[int]:
    for index in edge.indices:
        if index not in found:
            return
        yield index
