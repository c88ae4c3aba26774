"""Turn the joins between lines into a source: its text and its layout."""

import math
from itertools import pairwise

from ...text.edits import Edit, edited
from ...text.layout import VERY_LONG_WORDS, Layout
from ...text.source import Block, PageStart, Source
from .joins import Join, Joins
from .kinds import find_blocks
from .lines import Line

_FEWEST_WORDS = 15
_FEWEST_PARAGRAPHS = 3


def laid_out(text: str, lines: list[Line], found: Joins) -> Source:
    """Only whitespace changes: form feeds go, and so do blank lines that are no breaks."""
    join_at = {line.start: join for line, join in zip(found.lines, found.joins, strict=True)}
    edits: list[Edit] = []
    breaks = []
    join = Join.BREAK
    for line, above in pairwise(reversed(lines)):
        # Furniture stands between two lines of the body, and is joined as those are.
        join = join_at.get(line.start, join)
        if join is Join.BREAK and not line.n_blanks:
            breaks.append(line.start)
        if line.opens_page or (line.n_blanks and join in (Join.SPACE, Join.DOUBT)):
            is_spaced = join is Join.BREAK and line.n_blanks
            edits.append((above.end, line.start, "\n\n" if is_spaced else "\n"))
    pairs = list(zip(found.lines, found.lines[1:], found.joins[1:], strict=False))
    shows_paragraphs = found.has_paragraph_marks and _has_usual_paragraphs(found)
    layout = Layout(
        breaks=breaks[::-1],
        shows_paragraphs=shows_paragraphs,
        doubts=[
            (b.start, _log_odds(a) + b.indent_odds) for a, b, join in pairs if join is Join.DOUBT
        ],
        kept_lines=[below.start for _, below, join in pairs if join is Join.LINE],
        furniture=[(line.start, line.end) for line in lines if line.is_furniture],
    )
    has_layout = shows_paragraphs or breaks or layout.kept_lines or layout.furniture
    blocks, tabs = find_blocks(text, found)
    source = Source(
        text.replace("\f", "\n"),
        blocks=() if all(block.is_prose for block in blocks) else _covering(text, blocks),
        pages=page_starts(text),
        layout=layout if has_layout else None,
    )
    return edited(source, sorted(edits + tabs))


def page_starts(text: str) -> list[PageStart]:
    """The first word of each page that has one, if form feeds part the pages."""
    starts, offset = [], 0
    for number, page in enumerate(text.split("\f") if "\f" in text else (), 1):
        if words := page.lstrip():
            starts.append(PageStart(offset + len(page) - len(words), number))
        offset += len(page) + 1
    return starts


def _covering(text: str, blocks: list[Block]) -> list[Block]:
    """With the furniture between them, which belongs to the prose above it if there is any."""
    covering: list[Block] = []
    done = 0
    for block in [*blocks, Block(len(text), len(text))]:
        if between := text[done : block.start_char].strip():
            start = text.index(between, done)
            is_under_prose = covering and covering[-1].is_prose
            first = covering.pop().start_char if is_under_prose else start
            covering.append(Block(first, start + len(between)))
        covering.append(block)
        done = block.end_char
    return covering[:-1]


def _log_odds(line: Line) -> float:
    """A full line is as likely to end a paragraph as not, and one that may be short more so."""
    return math.log1p(math.exp(min(line.room or 0.0, 20)))


def _has_usual_paragraphs(found: Joins) -> bool:
    """A title over a wall of text does not show that the wall is one paragraph."""
    sizes: list[int] = []
    for line, join in zip(found.lines, found.joins, strict=True):
        if join is Join.BREAK:
            sizes.append(0)
        sizes[-1] += line.n_words
    usual = [size for size in sizes if _FEWEST_WORDS <= size <= VERY_LONG_WORDS]
    n_in_walls = sum(size for size in sizes if size > VERY_LONG_WORDS)
    return len(usual) >= _FEWEST_PARAGRAPHS and 2 * sum(usual) >= n_in_walls
