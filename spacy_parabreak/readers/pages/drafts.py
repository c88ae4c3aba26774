"""A page as its tables and its columns of text, in the order in which they are read."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from .columns import columns_of
from .margins import take_line_numbers
from .marks import is_formula
from .mending import mended
from .model import Line, LineGroup, Page, joined, rows_of
from .norms import set_margins
from .tables import table_lines, table_spans


def drafts_of(page: Page) -> Iterator[LineGroup]:
    if page.regions:
        yield from _from_regions(page)
        return
    lines, numbers = take_line_numbers([line for line in page.lines if line not in page.furniture])
    for column in columns_of(mended(lines)):
        yield from _tables_and_text(column, page.number)
    for line in numbers:
        yield LineGroup([line], page.number, is_furniture=True).set_aside("footnote")
    for turned in page.sideways:
        for column in columns_of(mended([line for line in turned if line not in page.furniture])):
            for draft in _tables_and_text(column, page.number):
                yield draft.set_aside("table" if draft.kind == "table" else "caption")


def _tables_and_text(column: list[Line], page: int) -> Iterator[LineGroup]:
    rows = rows_of(column)
    spans = (span for span in table_spans(rows) if not _is_formula(rows[slice(*span)]))
    edges = [0, *(edge for span in spans for edge in span), len(rows)]
    for index, (start, end) in enumerate(pairwise(edges)):
        if index % 2:
            yield LineGroup(table_lines(rows[start:end]), page).set_aside("table")
        elif start < end:
            yield _column([joined(row) for row in rows[start:end]], page)


def _is_formula(rows: list[list[Line]]) -> bool:
    text = " ".join(line.text for row in rows for line in row)
    return "=" in text and is_formula(text) and 5 * sum(map(str.isdigit, text)) < len(text)


def _column(lines: list[Line], page: int) -> LineGroup:
    set_margins(lines)
    return LineGroup(lines, page)


def _from_regions(page: Page) -> Iterator[LineGroup]:
    """The file's order holds. Regions that stand one under another make a column."""
    # Some programs make a region of each line, which then says nothing.
    are_paragraphs = any(len(region) > 1 for region in page.regions) or len(page.regions) < 8
    for region in page.regions:
        region[0].opens_region = are_paragraphs
    for is_furniture, run in groupby(page.lines, page.furniture.__contains__):
        lines = list(run)
        if is_furniture:
            yield LineGroup(lines, page.number, is_aside=True, is_furniture=True)
            continue
        starts = [at for at, pair in enumerate(pairwise(lines), 1) if not _are_stacked(*pair)]
        for start, end in pairwise([0, *starts, len(lines)]):
            yield _column(lines[start:end], page.number)


def _are_stacked(above: Line, below: Line) -> bool:
    is_near = above.overlaps(below) or abs(above.left - below.left) < 10 * below.size
    return is_near and (below.baseline > above.baseline or not below.opens_region)
