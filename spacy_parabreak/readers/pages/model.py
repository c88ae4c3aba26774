"""What a reader of pages gives, and what the steps pass on. y grows downwards."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...text.source import Kind

INDENT = 0.5
"""The least, in ems."""


class Style(NamedTuple):
    size: float
    font: str = ""
    is_bold: bool = False
    is_italic: bool = False
    is_monospaced: bool = False

    def is_as_large_as(self, other: "Style") -> bool:
        return abs(self.size - other.size) <= 0.045 * max(self.size, other.size)


@dataclass(slots=True, eq=False)
class Line:
    """Text on one baseline. A reader ends it at any wide gap, and `columns` joins the parts."""

    text: str
    left: float
    right: float
    baseline: float
    style: Style
    """That of most of its characters."""
    first_style: Style
    last_style: Style
    order: int = 0
    """Its place in the file, which is often its place in the text."""
    is_marked: bool = False
    """Whether it opens with a raised mark, as a footnote does."""
    opens_region: bool = False
    margin: float = 0.0
    """How far right its text could have run."""

    @property
    def size(self) -> float:
        return self.style.size

    @property
    def top(self) -> float:
        return self.baseline - 0.75 * self.style.size

    @property
    def bottom(self) -> float:
        return self.baseline + 0.2 * self.style.size

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def is_long(self) -> bool:
        """Whether it could be a full line of prose, even in a narrow column."""
        return self.right - self.left > 10 * self.style.size

    def overlaps(self, other: "Line") -> bool:
        return self.left < other.right and other.left < self.right

    def mirror(self) -> None:
        self.left, self.right = -self.right, -self.left
        self.first_style, self.last_style = self.last_style, self.first_style


@dataclass(slots=True, eq=False)
class Page:
    number: int
    lines: list[Line] = field(default_factory=list)
    regions: list[list[Line]] = field(default_factory=list)
    """The same lines, where the file itself groups them and gives their order."""
    sideways: list[list[Line]] = field(default_factory=list)
    """Lines in each other direction, with the page turned to suit them."""
    furniture: set[Line] = field(default_factory=set)
    is_scanned: bool = False


@dataclass(slots=True, eq=False)
class LineGroup:
    """Lines that belong together: a paragraph or its part in one column, a heading, a table."""

    lines: list[Line]
    page: int
    kind: Kind = "prose"
    level: int | None = None
    depth: int = 0
    opens_column: bool = False
    column: tuple[float, float] = (0, 0)
    """Its left and right edge."""
    is_aside: bool = False
    """Whether it stands outside the flow of the text, which may go on past it."""
    is_furniture: bool = False
    doubt: float | None = None
    """If it may go on from the group before, the log-odds that the layout gives a break."""

    @property
    def style(self) -> Style:
        return main_style(self.lines)

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def is_running(self) -> bool:
        """Whether it is prose in the flow of the text."""
        return self.kind == "prose" and not self.is_aside

    @property
    def hangs(self) -> bool:
        """Whether its first line starts left of the others."""
        first, rest = self.lines[0], self.lines[1:3]
        return bool(rest) and all(line.left > first.left + INDENT * first.size for line in rest)

    def adjoins(self, above: "LineGroup", ems: float = 4) -> bool:
        first = self.lines[0]
        return 0 < first.baseline - above.lines[-1].baseline < ems * first.size

    def set_aside(self, kind: Kind) -> "LineGroup":
        self.kind, self.is_aside = kind, True
        return self


def main_style(lines: Iterable[Line]) -> Style:
    lengths: dict[Style, int] = defaultdict(int)
    for line in lines:
        lengths[line.style] += len(line.text)
    return max(lengths, key=lengths.__getitem__)


def rows_of(lines: Iterable[Line]) -> list[list[Line]]:
    """The lines that stand side by side, from the top down and from left to right."""
    rows: list[list[Line]] = []
    main = None
    for line in sorted(lines, key=lambda line: line.baseline):
        if main and line.baseline - main.baseline < 0.5 * min(
            max(line.size, main.size), 1.5 * min(line.size, main.size)
        ):
            rows[-1].append(line)
            main = line if line.width > 3 * main.width else main
        else:
            rows.append([line])
            main = line
    return [sorted(row, key=lambda line: line.left) for row in rows]


def joined(parts: Sequence[Line]) -> Line:
    """One line from its parts, with a space wherever they leave room for one."""
    if len(parts) == 1:
        return parts[0]
    first, style = parts[0], main_style(parts)
    texts, right = [first.text], first.right
    for part in parts[1:]:
        touches = -0.5 * style.size < part.left - right < 0.12 * style.size
        texts += ["" if touches else " ", part.text]
        right = max(right, part.right)
    baseline = next(part.baseline for part in parts if part.style == style)
    is_raised = first.size < 0.9 * style.size and first.baseline < baseline - 0.15 * style.size
    opening = next((part for part in parts if any(map(str.isalpha, part.text))), first)
    return Line(
        "".join(texts),
        first.left,
        right,
        baseline,
        style,
        opening.first_style,
        parts[-1].last_style,
        min(part.order for part in parts),
        first.is_marked or is_raised,
    )
