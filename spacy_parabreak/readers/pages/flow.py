"""Join the parts of a paragraph that the end of a column or a page, or a figure, parts."""

from .marks import LEADER, is_finished, is_formula, may_close, opens_in_lower_case, runs_on
from .model import INDENT, Line, LineGroup
from .norms import Norms, room

_FURTHEST_PAGES = 6
"""Tables and figures may fill several pages in the middle of a sentence."""
_MOST_PASSED = 300

Paragraph = list[LineGroup]


def paragraphs_of(groups: list[LineGroup], norms: Norms) -> list[Paragraph]:
    """What stood between the parts of a paragraph comes after it."""
    paragraphs: list[Paragraph] = []
    closed: set[LineGroup] = set()
    current: Paragraph = []
    for before, group in zip([None, *groups], groups, strict=False):
        start = None
        if before and group.doubt is not None and group.kind == "prose":
            start = current if before.kind in ("prose", "item") else None
        elif before and _follows_in_flow(group, before):
            closed.update(() if _breaks_off(before, group) else [before])
        elif group.kind == "footnote":
            start = _unfinished_note(group, paragraphs[-_MOST_PASSED:])
        elif group.kind in ("prose", "quote") and not group.is_aside:
            start = _unfinished(group, paragraphs[-_MOST_PASSED:], closed, norms)
        if start is None:
            group.doubt, start = None, []
            paragraphs.append(start)
        current = start
        current.append(group)
    return paragraphs


def _follows_in_flow(group: LineGroup, before: LineGroup) -> bool:
    """If so, `paragraphs` has weighed the gap between them, and nothing else goes there."""
    if group.opens_column or group.is_aside or before.is_aside:
        return False
    if may_close(before.lines[-1]) and group.style == before.style:
        return True
    is_alike = 0.9 < group.style.size / before.style.size < 1.1
    return (is_alike or "heading" in (group.kind, before.kind)) and group.adjoins(before)


def _breaks_off(group: LineGroup, below: LineGroup) -> bool:
    """Whether it stops in mid-sentence over a box or a figure, which no sentence leads into."""
    last = group.lines[-1]
    is_full = len(group.lines) > 1 and last.margin - last.right < last.size
    return (
        is_full
        and not may_close(last)
        and below.kind in ("prose", "heading")
        and not is_formula(below.text)
    )


def _unfinished_note(group: LineGroup, paragraphs: list[Paragraph]) -> Paragraph | None:
    first = group.lines[0]
    notes = (each for each in reversed(paragraphs) if each[0].kind == "footnote")
    note = next((each for each in notes if not each[0].is_furniture), None)
    if note is None or first.is_marked or group.is_furniture or group.page > note[-1].page + 1:
        return None
    above = note[-1].lines[-1]
    return note if runs_on(above, first) and above.is_long and room(above, first) < 2 else None


def _unfinished(
    group: LineGroup, paragraphs: list[Paragraph], closed: set[LineGroup], norms: Norms
) -> Paragraph | None:
    """The paragraph that a group at the top of a column goes on with, if any."""
    first, style = group.lines[0], group.style
    is_next = True
    for paragraph in reversed(paragraphs):
        last = paragraph[-1]
        above = last.lines[-1]
        if group.page - last.page > _FURTHEST_PAGES:
            break
        if last.is_aside:
            continue
        is_alike = last.style.is_as_large_as(style) or above.style.is_as_large_as(first.style)
        is_open = is_alike and last.kind in ("prose", "item", "quote") and last not in closed
        if is_open and (
            _goes_on(paragraph, group, norms) if is_next else _surely_goes_on(above, first)
        ):
            return paragraph
        if last.kind == "heading":
            is_next &= last.style.size < 0.9 * style.size
        elif is_alike and (above.is_long or len(last.lines) > 1 or is_finished(above)):
            is_next = False
        if not is_next and not opens_in_lower_case(first):
            break
    return None


def _surely_goes_on(above: Line, first: Line) -> bool:
    """Past a box or a table's notes in the body's type, only a broken sentence leads."""
    return above.is_long and runs_on(above, first) and room(above, first) < 1.5


def _goes_on(paragraph: Paragraph, group: LineGroup, norms: Norms) -> bool:
    last = paragraph[-1]
    above, first = last.lines[-1], group.lines[0]
    if not above.is_long or LEADER.search(above.text):
        return False
    if runs_on(above, first):
        is_below = last.page == group.page and above.overlaps(first)
        return room(above, first) < (1.5 if is_below else 8)
    if not {line.style.font for line in last.lines[-3:]} & {x.style.font for x in group.lines[:3]}:
        return False
    if len(last.lines) < 3 and above.width < 0.6 * norms.width:
        return False
    hangs = paragraph[0].kind == "item" or paragraph[0].hangs
    if group.hangs or (_is_indented(group) and not (hangs and len(group.lines) == 1)):
        return False
    if not may_close(above):
        return room(above, first) < 1.5
    if norms.is_short(above, first) or _has_run_in_heading(group):
        return False
    if hangs and abs(above.margin - above.left - first.margin + first.left) > 0.7 * first.size:
        return False  # what follows a list starts at the margin, where its lines do not
    if not norms.indents and is_finished(above) and not opens_in_lower_case(first):
        # A paragraph is about as likely to end with a full line as a sentence inside it is.
        group.doubt = 0.0
    return True


def _has_run_in_heading(group: LineGroup) -> bool:
    opening = group.lines[0].first_style
    return opening.font != group.style.font and (opening.is_bold or not opening.is_italic)


def _is_indented(group: LineGroup) -> bool:
    first = group.lines[0]
    left = group.lines[1].left if len(group.lines) > 1 else group.column[0]
    return first.left - left > INDENT * first.size


def set_depths(groups: list[LineGroup]) -> None:
    """An item lies in the list of the last one that starts further left."""
    indents: list[float] = []
    for group in groups:
        first = group.lines[0]
        if group.kind == "item":
            if group.opens_column and indents and abs(first.left - indents[-1]) > 4 * first.size:
                indents = []
            indents = [left for left in indents if left < first.left - 0.9 * first.size]
            group.depth = len(indents)
            indents.append(first.left)
        elif not group.is_aside:
            indents = []
