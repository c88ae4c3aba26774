"""How this document sets its text: what is usual is measured, and never assumed."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from ...text.words import UNSPACED
from .marks import is_finished, is_in_capitals, may_close, opens_in_lower_case
from .model import INDENT, Line, Page, Style

_NEAR = 4
_SPACE = 0.22
_CODE = re.compile(r"[=_{}<>#$\\|]|\w[(\[.]\w|\d.*\d")


def body_style(pages: list[Page]) -> Style:
    """References and tables may hold more text than the body, but less of it is plain words."""
    weights: Counter[Style] = Counter()
    for rank, page in enumerate(pages):
        for line in page.lines:
            is_prose = line.is_long and line.text.count(".") + line.text.count(",") < 3
            is_prose &= not (line.style.is_monospaced and _CODE.search(line.text))
            weights[line.style] += len(line.text) * (1 + 9 * is_prose) * (2 * len(pages) - rank)
    return max(weights, key=weights.__getitem__)


def wraps(above: Line, below: Line) -> bool:
    """Whether the first was surely ended by the margin, and not by the author."""
    is_open = opens_in_lower_case(below) or UNSPACED.match(below.text)
    return (
        above.is_long
        and bool(is_open or below.text[0].lower() == below.text[0].upper())
        and not may_close(above)
        and above.style.is_as_large_as(below.style)
        and 0 < below.baseline - above.baseline < 3.2 * above.size
    )


def set_margins(lines: list[Line]) -> None:
    """A quotation or a picture may narrow the column, so the wrapped lines nearby count."""
    wrapped = [wraps(a, b) or _may_wrap(a, b) for a, b in pairwise(lines)] + [False]
    widest = sorted(line.right for line in lines)[len(lines) * 24 // 25]  # one may be overfull
    for at, line in enumerate(lines):
        near = [
            (other.right, is_wrapped)
            for other, is_wrapped in zip(
                lines[max(at - _NEAR, 0) : at + _NEAR + 1],
                wrapped[max(at - _NEAR, 0) : at + _NEAR + 1],
                strict=True,
            )
            if other.style.is_as_large_as(line.style) and other.left < line.left + 4 * line.size
        ]
        rights = sorted(right for right, is_wrapped in near if is_wrapped)
        if len(rights) > 2 and rights[-2] - rights[len(rights) // 2 - 1] < 0.3 * line.size:
            line.margin = rights[-2]  # justified, and the longest may stick out
        else:
            nearby = max(right for right, _ in near) if len(rights) > 1 else widest
            line.margin = min(nearby, widest + line.size)


def _may_wrap(above: Line, below: Line) -> bool:
    is_wide = above.width > 14 * above.size and above.right > below.right - 4 * above.size
    return is_wide and not may_close(above) and above.style == below.style


def room(above: Line, below: Line) -> float:
    """In ems, what would have been left of the first line with the next word on it."""
    word = below.text.partition(" ")[0]
    length = 2 if UNSPACED.match(word) else len(word) + 1
    return (above.margin - above.right - below.width * length / len(below.text)) / above.size


@dataclass(frozen=True)
class Norms:
    body: Style
    text_fonts: frozenset[str]
    """The body's, and any other that much prose is set in."""
    pitches: dict[float, float]
    """From one baseline of a paragraph to the next, for each size."""
    width: float
    is_justified: bool
    indents: bool
    marks_paragraphs: bool
    """Whether an indent or space shows where each starts."""
    is_scanned: bool

    @property
    def space(self) -> float:
        """In ems, the least that shows a break."""
        return _SPACE * (1 + self.is_scanned)

    def pitch(self, size: float) -> float:
        leading = self.pitches.get(self.body.size, 1.3 * self.body.size) / self.body.size
        return self.pitches.get(size, leading * size)

    def is_small(self, style: Style) -> bool:
        return style.size < 0.94 * self.body.size

    def is_code(self, line: Line) -> bool:
        """Japanese fonts are monospaced too."""
        styles = (line.first_style, line.style, line.last_style)
        is_typed = all(style.is_monospaced for style in styles) and not self.body.is_monospaced
        return is_typed and not UNSPACED.search(line.text)

    def is_short(self, above: Line, below: Line) -> bool:
        """Whether a line that may close a paragraph stops before it had to."""
        if self.is_justified and above.style.is_as_large_as(self.body):
            return above.margin - above.right > 0.6 * above.size
        return room(above, below) > 0.7

    def stands_out(self, line: Line) -> bool:
        """Whether all of it is in a type that a heading may have."""
        body = self.body
        if line.size > 1.1 * body.size or is_in_capitals(line.text):
            return line.size > 0.7 * body.size
        return line.size > (0.7 if line.style.is_bold else 0.8) * body.size and all(
            style.font not in self.text_fonts or style.is_bold > body.is_bold
            for style in (line.first_style, line.style, line.last_style)
        )


def measure(columns: Iterable[list[Line]], body: Style, *, is_scanned: bool) -> Norms:
    distances: dict[float, list[float]] = defaultdict(list)
    full: list[Line] = []
    ends: list[tuple[Line, Line, Line]] = []
    for lines in columns:
        for above, below, third in zip(lines, lines[1:], [*lines[2:], None], strict=False):
            is_body = above.style.is_as_large_as(body) and below.style.is_as_large_as(body)
            if wraps(above, below):
                distances[above.size].append(below.baseline - above.baseline)
                full += [above] * is_body
            elif is_body and third and is_finished(above) and wraps(below, third):
                ends.append((above, below, third))
    pitches = {size: median(found) for size, found in distances.items()}
    pitch = pitches.get(body.size, 1.3 * body.size)
    space = _SPACE * (1 + is_scanned)
    ends = [(a, b, c) for a, b, c in ends if room(a, b) > 1]
    ends = [(a, b, c) for a, b, c in ends if c.left - b.left < INDENT * b.size]
    are_indented = [b.left - c.left > INDENT * b.size for _, b, c in ends]
    are_spaced = [b.baseline - a.baseline > pitch + space * b.size for a, b, _ in ends]
    n_flush = sum(abs(line.margin - line.right) < 0.3 * line.size for line in full)
    fonts = Counter(x.style.font for x in full if not (x.style.is_bold or x.style.is_italic))
    return Norms(
        body,
        frozenset({body.font, *(font for font, n in fonts.items() if n > 3 + len(full) / 12)}),
        pitches,
        width=median(line.width for line in full) if full else 0,
        is_justified=n_flush > 0.7 * len(full),
        indents=sum(are_indented) > 0.5 * len(ends),
        marks_paragraphs=sum(map(max, are_indented, are_spaced)) > 0.6 * len(ends),
        is_scanned=is_scanned,
    )
