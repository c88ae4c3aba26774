"""Cut the lines of one column into groups. Distances are in ems."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from .marks import BULLET, CAPTION, ITEM, LEADER, SECTION, is_finished, may_close, runs_on
from .model import INDENT, Line, LineGroup
from .norms import Norms, room, wraps


def groups_of(column: LineGroup, norms: Norms) -> list[LineGroup]:
    lines = column.lines
    groups = [LineGroup([lines[0]], column.page, opens_column=True)]
    for at, (above, line) in enumerate(pairwise(lines), 1):
        following = lines[at + 1] if at + 1 < len(lines) else None
        space = (line.baseline - above.baseline - _pitch(lines, at, norms)) / line.size
        if _LineEnd(groups[-1], above, line, following, space, norms).is_break():
            groups.append(LineGroup([line], column.page))
        elif is_finished(above) and not norms.marks_paragraphs and line.text[0].isupper():
            groups.append(LineGroup([line], column.page, doubt=0.0))
        else:
            groups[-1].lines.append(line)
    left = sorted(line.left for line in lines)[len(lines) // 5]
    right = sorted(line.right for line in lines)[len(lines) * 4 // 5]
    for group in groups:
        group.column = left, right
    return groups


def _pitch(lines: list[Line], at: int, norms: Norms) -> float:
    size = lines[at].size
    near = [
        b.baseline - a.baseline
        for a, b in pairwise(lines[max(at - 4, 0) : at + 4])
        if b is not lines[at] and a.size == size and wraps(a, b)
    ]
    return median(near) if len(near) > 1 else max([norms.pitch(size), *near])


@dataclass(slots=True)
class _LineEnd:
    """Between `above`, the last line of the group so far, and `line`."""

    group: LineGroup
    above: Line
    line: Line
    following: Line | None
    space: float
    """Beyond what the lines of a paragraph have between them."""
    norms: Norms

    def is_break(self) -> bool:
        return next(verdict for verdict in self._verdicts() if verdict is not None)

    def _verdicts(self) -> Iterator[bool | None]:
        """From the surest sign to the weakest. None leaves it to the next."""
        yield self._by_kind()
        yield self._by_sentence()
        yield self._in_heading()
        yield self._is_set_apart() or self._changes_type() or self._opens_item() or None
        yield self._after_sentence() if may_close(self.above) else self._in_sentence()

    def _by_kind(self) -> bool | None:
        above, line, is_code = self.above, self.line, self.norms.is_code
        if is_code(above) and is_code(line) and is_code(self.group.lines[0]):
            return self.space > 3
        if not above.overlaps(line) and (above.is_long or line.left > above.right + 4 * line.size):
            return self.space > self.norms.space or not runs_on(above, line)
        return bool(BULLET.match(line.text) or LEADER.search(above.text)) or None

    def _by_sentence(self) -> bool | None:
        above, line = self.above, self.line
        if not (runs_on(above, line) and above.is_long and room(above, line) < 4):
            return None
        if self._keeps_size():
            return self.space > (0.2 if self.norms.is_code(line) else 1.0)
        return self.space > 0.3 or not 0.7 < line.size / above.size < 1.4

    def _in_heading(self) -> bool | None:
        """A heading's lines may be centred or ragged, whatever the body's are."""
        above, line, lines = self.above, self.line, self.group.lines
        is_large = line.size > 1.3 * self.norms.body.size
        if line.style != above.style or line.first_style != above.last_style or may_close(above):
            return None
        if len(lines) > 2 + 3 * is_large or not all(map(self.norms.stands_out, lines)):
            return None
        is_numbered = SECTION.match(line.text) and room(above, line) > 3
        if self.space > 0.45 or is_numbered or ITEM.match(line.text) or CAPTION.match(line.text):
            return True
        if above.text.isupper() and not line.text.isupper() and len(line.text) > 12:
            return True
        shift = line.left - above.left
        is_centred = abs(shift + line.right - above.right) < min(line.size, abs(shift))
        return not (is_large or is_centred or room(above, line) < 6 or runs_on(above, line))

    def _is_set_apart(self) -> bool:
        above, line, norms = self.above, self.line, self.norms
        is_open = not may_close(above) and above.is_long and room(above, line) < 1
        if line.opens_region and not is_open:
            return True
        # A tall formula or another script pushes the lines of a paragraph apart.
        most = 0.6 if is_open and not norms.stands_out(above) else norms.space
        return self.space > most or not self._keeps_size()

    def _keeps_size(self) -> bool:
        """A formula or an address in another size may take up most of a line."""
        above, line = self.above, self.line
        return above.style.is_as_large_as(line.style) or (
            above.last_style.is_as_large_as(line.first_style) and above.is_long
        )

    def _changes_type(self) -> bool:
        """Whether a heading ends above the line, or a heading or code starts with it."""
        above, line, lines = self.above, self.line, self.group.lines
        if above.last_style == line.first_style:
            return False
        if len(lines) <= 3 and all(map(self.norms.stands_out, lines)):
            is_stronger = above.style.is_bold > line.style.is_bold or room(above, line) > 0
            is_italic = above.style.is_italic > line.style.is_italic
            is_other = above.style != line.style and not line.text[0].islower()
            return is_other and (is_stronger or is_italic)
        is_new = line.first_style == line.style == line.last_style != above.style
        return is_new and may_close(above) and (line.style.is_bold or self.norms.is_code(line))

    def _opens_item(self) -> bool:
        """A number or a dash may also come to the start of a line by chance."""
        above, line, first = self.above, self.line, self.group.lines[0]
        if line.is_marked and line.size < 0.95 * self.norms.body.size:
            return may_close(above) or first.is_marked
        if not ITEM.match(line.text):
            return False
        is_sibling = ITEM.match(first.text) and abs(first.left - line.left) < line.size
        return bool(
            self._indent() < -INDENT
            or (abs(self._shift()) > INDENT and above is not first)
            or room(above, line) > 1
            or (is_sibling and (may_close(above) or above is first))
        )

    def _in_sentence(self) -> bool:
        above, line = self.above, self.line
        if self._shift() < -INDENT and self.group.hangs:
            return True
        is_full = above.margin - above.right < above.size
        if self._shift() > INDENT and len(self.group.lines) > 1 and not is_full:
            return True
        if min(self._shift(), self._indent()) > INDENT:
            return True
        most = 1 if len(self.group.lines) < 3 and self.norms.stands_out(above) else 3
        return room(above, line) > most and not runs_on(above, line)

    def _after_sentence(self) -> bool:
        if self.norms.is_short(self.above, self.line):
            return True
        if len(self.group.lines) > 1:
            return abs(self._shift()) > INDENT
        # A first line may be indented or hang, so only the line after the next tells.
        return self._indent() > INDENT and self._shift() > -INDENT

    def _shift(self) -> float:
        return (self.line.left - self.above.left) / self.line.size

    def _indent(self) -> float:
        """Against the next line of its paragraph, if it has one."""
        line, following = self.line, self.following
        if following is None or may_close(line) or not line.is_long or room(line, following) > 1:
            return 0
        return (line.left - following.left) / line.size
