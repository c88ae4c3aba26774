"""Turn the joins between lines into a source: its text and its layout."""

import math
from itertools import pairwise

from ...text.edits import Edit, EditedText
from ...text.layout import VERY_LONG_WORDS, Layout
from ...text.source import Source
from .joins import Join, Joins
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
        if line.opens_page or (line.n_blanks and join is not Join.BREAK):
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
    result = EditedText(text, edits[::-1])
    text = result.text.replace("\f", "\n")
    if not (shows_paragraphs or breaks or layout.kept_lines or layout.furniture):
        return Source(text)
    return Source(text, layout=layout.moved(result.forward, text))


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
