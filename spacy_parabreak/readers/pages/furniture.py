"""Running heads, feet and page numbers: what recurs at the edges, where the body never stands."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from itertools import pairwise
from typing import NamedTuple

from .marks import LABEL, is_finished
from .model import Line, Page, Style, rows_of

_NUMBER = re.compile(r"(?<!\d\.)(?<!\d)\d{1,6}(?!\.?\d)")
_PAGE_WORD = re.compile(r"(?i)\b(?:p[aá]g|seite|s[ij]d[ae]|str|стр|σελ)\w{0,4}\.? ?\d")
_PAGE_NUMBER = re.compile(
    r"[\W_]{0,3}(?:(?:\d{1,2}-)?\d{1,5}|[ivxl]{1,7})[^\w.]{0,3}|\w{0,6} ?\d+ ?(?:/|of) ?\d+"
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

    @property
    def is_number(self) -> bool:
        return len(self.lines) == 1 and bool(_PAGE_NUMBER.fullmatch(self.lines[0].text))

    @property
    def has_number(self) -> bool:
        words = " ".join(line.text for line in self.lines).split()
        return any(_PAGE_NUMBER.fullmatch(word) for word in (words[0], words[-1]))


def mark_furniture(pages: list[Page], body: Style) -> None:
    rows = [[[x] for x in page.lines] if page.regions else rows_of(page.lines) for page in pages]
    for step in (1, -1):
        outer = [_outer(page, own[::step], body) for page, own in zip(pages, rows, strict=True)]
        edge = _Edge(outer, body)
        for page, own in zip(pages, outer, strict=True):
            page.furniture.update(edge.furniture(own))
    _mark_stamps(pages, body)
    if all(page.furniture.issuperset(page.lines) for page in pages):
        for page in pages:
            page.furniture.clear()


def _outer(page: Page, rows: list[list[Line]], body: Style) -> list[_Row]:
    outer = []
    for row, inner in zip(rows[:_DEEPEST_ROWS], [*rows[1:], None], strict=False):
        gap = max(inner[0].top - row[0].bottom, row[0].top - inner[0].bottom) if inner else 1e9
        outer.append(_Row(page, row, gap / body.size))
    return outer


class _Edge:
    """The tops of all pages, or their feet."""

    def __init__(self, pages: list[list[_Row]], body: Style) -> None:
        self._body, self._n_pages, self._first_page = body, len(pages), pages[0][0].page
        rows = [row for page in pages for row in page]
        self._places: dict[Hashable, dict[Page, _Row]] = defaultdict(dict)
        for row in rows:
            for key in {key for line in row.lines for key in _keys(line, row.page)}:
                self._places[key].setdefault(row.page, row)
        self._recurring: set[Line] = set()
        for found in self._places.values():
            for row, other in pairwise(sorted(found.values(), key=lambda row: row.baseline)):
                if other.baseline - row.baseline < body.size:
                    self._recurring |= {row.lines[0], other.lines[0]}
        self._counts = Counter(
            (self._height(row) + near, row.lines[0] in self._recurring)
            for row in rows
            for near in (-1, 0, 1)
        )

    def furniture(self, rows: list[_Row]) -> Iterator[Line]:
        """Of a page's outer rows, those that fit, as far as space parts them from the rest."""
        n_rows = 0
        for depth, row in enumerate(rows):
            # The head of a table that runs over several pages recurs as well.
            is_table = len(row.lines) > _MOST_CELLS and row.gap < (0.8 if row.has_number else 2)
            if is_table or self._is_heading(row) or not self._fits(row, depth):
                break
            if row.gap > 0.6 or row.is_number:
                n_rows = depth + 1
        # Forms repeat whole paragraphs. No running head has several lines in the body's type.
        plain = [at for at, row in enumerate(rows[:n_rows]) if self._is_plain(row)]
        n_rows = plain[0] if len(plain) > 1 else n_rows
        for row in rows[:n_rows]:
            # Beside its running foot, a first page may have dates or a licence.
            is_all = row.page is not self._first_page or row.is_number
            for line in row.lines:
                is_label = LABEL.fullmatch(line.text) and line.text[0] == "("  # of a figure
                if (is_all and not is_label) or self._n_places(line, row) > 1:
                    yield line

    def _fits(self, row: _Row, depth: int) -> bool:
        n_recurring, n_others = (self._counts[self._height(row), x] for x in (True, False))
        is_small = all(line.size < 1.3 * self._body.size for line in row.lines)
        if row.lines[0] in self._recurring:
            share = 0.6 if not is_small else 0.4 if depth else 0.15
            is_usual = n_recurring >= share * self._n_pages
            if row.lines[0].style == self._body and is_finished(row.lines[-1]) and row.gap < 2:
                return False
            return row.is_number or (is_usual and n_recurring >= n_others)
        if row.is_number:
            return depth == 0 and row.gap > 1 and is_small
        if row.page is self._first_page:
            # It may have its own place for what the others have. A title is set larger.
            is_usual = all(self._n_places(x, row) > max(0.4 * self._n_pages, 2) for x in row.lines)
            return is_usual and all(line.size <= self._body.size for line in row.lines)
        # A head that changes with each section stands where the others do.
        return n_recurring >= 4 * n_others and row.gap > 1 and row.has_number

    def _is_heading(self, row: _Row) -> bool:
        """Chapters or questions of one page each are numbered as the pages are."""
        size = self._body.size
        if row.has_number and any(b.left - a.right > 6 * size for a, b in pairwise(row.lines)):
            return False
        return any(
            (line.size > 1.1 * size or (line.style.is_bold and line.size >= size))
            and sum(map(str.isalpha, line.text)) > 2
            and not _PAGE_WORD.search(line.text)
            and len(self._places[_wording(line)]) < 2
            for line in row.lines
        )

    def _is_plain(self, row: _Row) -> bool:
        return any(line.style == self._body and line.is_long for line in row.lines)

    def _n_places(self, line: Line, row: _Row) -> int:
        return max((len(self._places[key]) for key in _keys(line, row.page)), default=0)

    def _height(self, row: _Row) -> int:
        return round(3 * row.baseline / self._body.size)


def _wording(line: Line) -> str:
    return line.text.replace(" ", "").casefold()


def _keys(line: Line, page: Page) -> Iterator[Hashable]:
    """Lines share a key if they are the same, but for a number that counts the pages."""
    if len(line.text) > 2 and not LABEL.fullmatch(line.text):
        yield _wording(line)
    for number in list(_NUMBER.finditer(line.text))[-8:]:
        rest = line.text[: number.start()] + line.text[number.end() :]
        yield rest.replace(" ", "").casefold(), int(number[0]) - page.number


def _mark_stamps(pages: list[Page], body: Style) -> None:
    """What many pages have in one place at their sides, or large across them."""
    found: dict[Hashable, dict[Page, Line]] = defaultdict(dict)
    for page in pages:
        upright = (x for x in page.lines if x.text.isdecimal() or x.size > 3.5 * body.size)
        # A table on its side has many lines.
        for line in (*upright, *(x for lines in page.sideways if len(lines) < 6 for x in lines)):
            for key in _keys(line, page):
                if not (isinstance(key, str) and key.isdecimal()):
                    found[key, round(line.baseline / body.size)][page] = line
    for places in found.values():
        if len(places) > max(0.35 * len(pages), 2):
            for page, line in places.items():
                page.furniture.add(line)
