"""Running heads, feet and page numbers: what recurs at the edges, where the body never stands."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import pairwise
from typing import NamedTuple

from .model import Line, Page, Style, rows_of

_NUMBER = re.compile(r"\d{1,6}")
_PAGE_NUMBER = re.compile(
    r"[\W_]{0,3}(?:(?:\d{1,2}-)?\d{1,5}|[ivxl]{1,7})[\W_]{0,3}|\w{0,6} ?\d+ ?(?:/|of) ?\d+"
)
_DEEPEST_ROWS = 5
_MOST_CELLS = 4


class _Row(NamedTuple):
    page: Page
    lines: list[Line]
    gap: float
    """To the next row inwards, in ems of the body."""

    @property
    def baseline(self) -> float:
        return self.lines[0].baseline


def mark_furniture(pages: list[Page], body: Style) -> None:
    rows = [[[x] for x in page.lines] if page.regions else rows_of(page.lines) for page in pages]
    for step in (1, -1):
        edges = [_edge(page, own[::step], body) for page, own in zip(pages, rows, strict=True)]
        _mark_edge(edges, body)
    _mark_stamps(pages, body)


def _edge(page: Page, rows: list[list[Line]], body: Style) -> list[_Row]:
    """The outer rows, as far in as some space parts them from the rest."""
    edge = []
    for row, inner in zip(rows[:_DEEPEST_ROWS], [*rows[1:], None], strict=False):
        gap = max(inner[0].top - row[0].bottom, row[0].top - inner[0].bottom) if inner else 1e9
        edge.append(_Row(page, row, gap / body.size))
    return edge


def _mark_edge(edges: list[list[_Row]], body: Style) -> None:
    places: dict[Hashable, list[_Row]] = defaultdict(list)
    for edge in edges:
        for row in edge:
            for key in {key for line in row.lines for key in _keys(line, row.page.number)}:
                places[key].append(row)
    recurring = set()
    for found in places.values():
        found.sort(key=lambda row: row.baseline)
        for row, other in pairwise(found):
            if other.baseline - row.baseline < body.size and row.page is not other.page:
                recurring |= {row.lines[0], other.lines[0]}
    # At each height, how many rows recur, and how many do not.
    counts: dict[int, list[int]] = defaultdict(lambda: [0, 0])
    for edge in edges:
        for row in edge:
            for near in (-1, 0, 1):
                counts[_height(row, body) + near][row.lines[0] not in recurring] += 1
    for edge in edges:
        n_rows = 0
        for depth, row in enumerate(edge):
            n_recurring, n_others = counts[_height(row, body)]
            is_number = len(row.lines) == 1 and _PAGE_NUMBER.fullmatch(row.lines[0].text)
            is_small = all(line.size < 1.3 * body.size for line in row.lines)
            if row.lines[0] in recurring:
                is_usual = n_recurring >= (0.15 if is_small else 0.6) * len(edges)
                fits = is_number or (n_recurring >= n_others and is_usual)
            elif is_number:
                fits = depth == 0 and row.gap > 1 and is_small
            else:
                # A head that changes with each section stands where the others do.
                fits = n_recurring >= 4 * n_others and row.gap > 1 and _has_page_number(row)
                # The first page may have its own place for what the others have.
                fits |= (
                    is_small
                    and row.page is edges[0][0].page
                    and all(_is_usual(x, row, places, len(edges)) for x in row.lines)
                )
            # The head of a table that runs over several pages recurs as well.
            if not fits or (len(row.lines) > _MOST_CELLS and row.gap < 2):
                break
            if row.gap > 0.6 or is_number:
                n_rows = depth + 1
        # A page of nothing else, such as a form or a slide, has no body for them to run over.
        if edge and (n_rows < len(edge) or n_rows < 3):
            for row in edge[:n_rows]:
                # Beside its running foot, a first page may have dates or a licence.
                is_first = row.page is edges[0][0].page and len(row.lines) > 1
                row.page.furniture.update(
                    x
                    for x in row.lines
                    if not is_first
                    or any(len(places[key]) > 1 for key in _keys(x, row.page.number))
                )


def _is_usual(line: Line, row: _Row, places: dict[Hashable, list[_Row]], n_pages: int) -> bool:
    found = (places[key] for key in _keys(line, row.page.number))
    return any(
        len(rows) > max(0.4 * n_pages, 2)
        and rows[len(rows) // 2].lines[0].style.is_as_large_as(line.style)
        for rows in found
    )


def _height(row: _Row, body: Style) -> int:
    return round(3 * row.baseline / body.size)


def _has_page_number(row: _Row) -> bool:
    words = " ".join(line.text for line in row.lines).split()
    return any(_PAGE_NUMBER.fullmatch(word) for word in (words[0], words[-1]))


def _keys(line: Line, page: int) -> Iterator[Hashable]:
    """Lines share a key if they are the same, but for a number that counts the pages."""
    text = line.text.replace(" ", "").casefold()
    if len(text) > 2:
        yield text
    for number in list(_NUMBER.finditer(line.text))[-8:]:
        rest = line.text[: number.start()] + line.text[number.end() :]
        yield rest.replace(" ", "").casefold(), int(number[0]) - page


def _mark_stamps(pages: list[Page], body: Style) -> None:
    """What many pages have in one place at their sides, or large across them."""
    found: dict[Hashable, list[tuple[Page, Line]]] = defaultdict(list)
    for page in pages:
        upright = (x for x in page.lines if x.text.isdecimal() or x.size > 3.5 * body.size)
        for line in (*upright, *(line for lines in page.sideways for line in lines)):
            for key in _keys(line, page.number):
                if not (isinstance(key, str) and key.isdecimal()):
                    found[key, round(line.baseline / body.size)].append((page, line))
    for places in found.values():
        if len({page for page, _ in places}) > max(0.35 * len(pages), 2):
            for page, line in places:
                page.furniture.add(line)
