"""One model of the printed page, for PDF and for what OCR programs write.

A reader gives lines with their places (`model`). `furniture` finds the running heads, and `drafts`
each page's columns and tables. `norms` measures the document's habits, by which `paragraphs` cuts
each column into groups of lines. `kinds` and `headings` name those, `flow` joins them across
columns and pages, and `assembly` makes the text.
"""

from dataclasses import replace

from ...text.source import Source
from .assembly import assembled
from .drafts import drafts_of
from .flow import paragraphs_of, set_depths
from .furniture import mark_furniture
from .headings import Contents, settle_headings
from .kinds import name_kinds
from .model import LineGroup, Page
from .norms import body_style, measure
from .paragraphs import groups_of


def source_of(pages: list[Page], contents: Contents | None = None) -> Source:
    """Pages with regions keep their line ends, and their furniture until the user drops it."""
    pages = [page for page in pages if page.lines]
    if not pages:
        return Source("")
    body = body_style(pages)
    mark_furniture(pages, body)
    drafts = [list(drafts_of(page)) for page in pages]
    columns = (draft.lines for page in drafts for draft in page if draft.is_running)
    norms = measure(columns, body, is_scanned=2 * sum(x.is_scanned for x in pages) > len(pages))
    groups: list[LineGroup] = []
    for page in drafts:
        cut = (groups_of(draft, norms) if draft.is_running else [draft] for draft in page)
        groups += name_kinds([group for column in cut for group in column], norms)
    title = settle_headings(groups, norms, contents or {})
    set_depths(groups)
    source = assembled(paragraphs_of(groups, norms), norms, keeps_lines=bool(pages[0].regions))
    return replace(source, title=title)
