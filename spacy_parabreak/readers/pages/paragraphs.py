"""Cut the lines of one column into passages."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from .marks import BULLET, CAPTION, ITEM, LEADER, SECTION, is_finished, may_close, runs_on
from .model import Line, Passage
from .norms import Norms, room, wraps

_INDENT = 0.5
"""In ems, as are the other distances here."""
_SPACE = 0.22


def passages_of(lines: list[Line], page: int, norms: Norms) -> Iterator[Passage]:
    passage = Passage([lines[0]], page)
    for at, (above, line) in enumerate(pairwise(lines), 1):
        following = lines[at + 1] if at + 1 < len(lines) else None
        space = (line.baseline - above.baseline - _pitch(lines, at, norms)) / line.size
        if _starts_passage(passage.lines, line, following, space, norms):
            yield passage
            passage = Passage([line], page)
        elif is_finished(above) and not (norms.indents or norms.spaces) and line.text[0].isupper():
            yield passage
            passage = Passage([line], page, doubt=0.0)
        else:
            passage.lines.append(line)
    yield passage


def is_code(line: Line, norms: Norms) -> bool:
    styles = (line.first_style, line.style, line.last_style)
    return all(style.is_monospaced for style in styles) and not norms.body.is_monospaced


def is_short(above: Line, below: Line, norms: Norms) -> bool:
    """Whether a line that may close a paragraph stops before it had to."""
    if norms.is_justified and above.style.is_as_large_as(norms.body):
        return above.margin - above.right > 0.6 * above.size
    return room(above, below) > 0.7


def stands_out(line: Line, norms: Norms) -> bool:
    """Whether all of it is in a type that a heading may have."""
    body = norms.body
    if line.size > 1.1 * body.size or (line.text.isupper() and len(line.text) > 3):
        return True
    styles = (line.first_style, line.style, line.last_style)
    return line.size > 0.8 * body.size and all(
        style.font != body.font or style.is_bold > body.is_bold for style in styles
    )


def _pitch(lines: list[Line], at: int, norms: Norms) -> float:
    size = lines[at].size
    near = [
        b.baseline - a.baseline
        for a, b in pairwise(lines[max(at - 4, 0) : at + 4])
        if b is not lines[at] and a.size == size and wraps(a, b)
    ]
    return median(near) if len(near) > 1 else max([norms.pitch(size), *near])


def _starts_passage(
    lines: list[Line], line: Line, following: Line | None, space: float, norms: Norms
) -> bool:
    above = lines[-1]
    if not above.overlaps(line) and (above.is_long or line.left > above.right + 4 * line.size):
        return above.left > line.left + above.width or space > _SPACE or not runs_on(above, line)
    if is_code(above, norms) and is_code(line, norms) and is_code(lines[0], norms):
        return space > 3
    if BULLET.match(line.text) or LEADER.search(above.text):
        return True
    is_same_size = _is_same_size(above, line)
    if runs_on(above, line) and above.is_long and room(above, line) < 4:
        return space > (1.0 if is_same_size else 0.3) or not 0.7 < line.size / above.size < 1.4
    if stands_out(above, norms) and above.style == line.style and stands_out(lines[0], norms):
        if not may_close(above) and line.first_style == above.last_style:
            is_next = SECTION.match(line.text) or ITEM.match(line.text) or CAPTION.match(line.text)
            is_cut = room(above, line) < 6 or _are_centred(above, line) or runs_on(above, line)
            return (
                space > 0.45 or bool(is_next) or not (is_cut or line.size > 1.3 * norms.body.size)
            )
    is_open = not may_close(above) and above.is_long and room(above, line) < 1
    if not is_same_size or space > (0.6 if is_open and not stands_out(above, norms) else _SPACE):
        return True
    if _changes_type(lines, line, norms):
        return True
    if ITEM.match(line.text) and _opens_item(lines, line, following, norms):
        return True
    if (
        line.is_marked
        and line.size < 0.95 * norms.body.size
        and (may_close(above) or lines[0].is_marked)
    ):
        return True
    shift = (line.left - above.left) / line.size
    if not may_close(above):
        is_outdented = shift < -_INDENT and len(lines) > 1 and _hangs(lines)
        is_indented = shift > _INDENT and len(lines) > 1 and above.margin - above.right > above.size
        is_cut = room(above, line) > (1 if stands_out(above, norms) else 3)
        return is_outdented or is_indented or (is_cut and not runs_on(above, line))
    if is_short(above, line, norms):
        return True
    if shift > _INDENT:
        # The second line of an item or a reference hangs, and so does the third.
        comes_back = following and line.left - following.left > _INDENT * line.size
        return len(lines) > 1 or bool(comes_back and following and wraps(line, following))
    if shift < -_INDENT:
        return len(lines) > 1
    # A paragraph of one full line is indented as much as the next.
    is_first = (
        following and wraps(line, following) and line.left - following.left > _INDENT * line.size
    )
    return bool(is_first) and len(lines) == 1


def _is_same_size(above: Line, line: Line) -> bool:
    """A formula or an address in another size may take up most of a line."""
    return above.style.is_as_large_as(line.style) or (
        above.last_style.is_as_large_as(line.first_style) and above.is_long
    )


def _are_centred(above: Line, line: Line) -> bool:
    shift = line.left - above.left
    return abs(shift) > 0.2 * line.size and abs(shift + line.right - above.right) < line.size


def _hangs(lines: list[Line]) -> bool:
    return lines[-1].left - lines[0].left > _INDENT * lines[0].size


def _changes_type(lines: list[Line], line: Line, norms: Norms) -> bool:
    """Whether a heading or code ends above the line, or starts with it."""
    above = lines[-1]
    if above.last_style == line.first_style:
        return False
    if len(lines) <= 3 and all(stands_out(each, norms) for each in lines):
        is_stronger = above.style.is_bold > line.style.is_bold or room(above, line) > 0
        return (
            (is_stronger or not may_close(above))
            and above.style != line.style
            and not line.text[0].islower()
        )
    is_new = line.first_style == line.style == line.last_style != above.style
    return is_new and may_close(above) and (line.style.is_bold or is_code(line, norms))


def _opens_item(lines: list[Line], line: Line, following: Line | None, norms: Norms) -> bool:
    """A number or a dash may also come to the start of a line by chance."""
    above = lines[-1]
    hangs = (
        following and following.left - line.left > _INDENT * line.size and wraps(line, following)
    )
    is_sibling = ITEM.match(lines[0].text) and abs(lines[0].left - line.left) < line.size
    is_moved = abs(line.left - above.left) > _INDENT * line.size and len(lines) > 1
    return bool(
        hangs
        or is_moved
        or room(above, line) > 1
        or (is_sibling and (may_close(above) or len(lines) == 1))
    )
