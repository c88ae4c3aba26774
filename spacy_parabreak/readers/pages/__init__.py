"""One model of the printed page, for PDF and for what OCR programs write.

A reader gives lines with their places (`model`). Each step has a module: `margins` and `mending`
tidy the lines, `furniture` finds running heads, `columns` the reading order and `tables` the cells.
`norms` measures the document's habits, by which `paragraphs` cuts each column into passages.
`kinds` and `headings` name those, `flow` joins them across columns, and `assembly` makes the text.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ...text.source import Source
from .assembly import assembled
from .columns import columns_of
from .flow import paragraphs_of
from .furniture import mark_furniture
from .headings import confirm_headings, set_depths, set_levels
from .kinds import name_kinds
from .margins import take_line_numbers
from .mending import mended
from .model import Line, Page, Passage, joined, rows_of
from .norms import Norms, body_style, measure, set_margins
from .paragraphs import passages_of
from .tables import table_lines, table_spans


def source_of(pages: list[Page], *, is_exact: bool) -> Source:
    """If `is_exact`, the text keeps its line ends, and its furniture until the user drops that."""
    pages = [page for page in pages if page.lines]
    if not pages:
        return Source("")
    body = body_style(pages)
    mark_furniture(pages, body)
    drafts = [list(_drafts(page, is_exact)) for page in pages]
    columns = (each.lines for page in drafts for each in page if each.kind == "prose")
    norms = measure(columns, body)
    passages = [
        passage
        for page in drafts
        for passage in name_kinds([part for draft in page for part in _cut(draft, norms)], norms)
    ]
    confirm_headings(passages, norms)
    title = set_levels(passages)
    set_depths(passages)
    return replace(assembled(paragraphs_of(passages, norms), is_exact=is_exact), title=title)


def _drafts(page: Page, is_exact: bool) -> Iterator[Passage]:
    """The page's tables and its columns of text, in order."""
    lines, numbers = take_line_numbers([line for line in page.lines if line not in page.furniture])
    for column in columns_of(mended(lines)):
        yield from _tables_and_text(column, page.number)
    for line in numbers:
        yield Passage([line], page.number, "footnote", is_aside=True, is_furniture=True)
    for turned in page.sideways:
        for column in columns_of(mended([line for line in turned if line not in page.furniture])):
            for draft in _tables_and_text(column, page.number):
                draft.kind, draft.is_aside = "table" if draft.kind == "table" else "caption", True
                yield draft


def _tables_and_text(column: list[Line], page: int) -> Iterator[Passage]:
    rows = rows_of(column)
    edges = [0, *(edge for span in table_spans(rows) for edge in span), len(rows)]
    for index, (start, end) in enumerate(pairwise(edges)):
        if index % 2:
            yield Passage(table_lines(rows[start:end]), page, "table", is_aside=True)
        elif start < end:
            lines = [joined(row) for row in rows[start:end]]
            set_margins(lines)
            yield Passage(lines, page)


def _cut(draft: Passage, norms: Norms) -> list[Passage]:
    if draft.kind != "prose":
        return [draft]
    passages = list(passages_of(draft.lines, draft.page, norms))
    passages[0].opens_column = passages[-1].closes_column = True
    lefts = sorted(line.left for line in draft.lines)
    for passage in passages:
        passage.column_left = lefts[len(lefts) // 5]
    return passages
