"""Join the parts of a paragraph that the end of a column or a page, or a figure, parts."""

from itertools import pairwise

from .marks import LEADER, is_finished, may_close, opens_in_lower_case, runs_on
from .model import INDENT, Line, Passage
from .norms import Norms, room

_FURTHEST_PAGES = 6
"""Tables and figures may fill several pages in the middle of a sentence."""
_MOST_PASSED = 300

Paragraph = list[Passage]


def paragraphs_of(passages: list[Passage], norms: Norms) -> list[Paragraph]:
    """What stood between the parts of a paragraph comes after it."""
    paragraphs: list[Paragraph] = []
    closed: set[Passage] = set()
    current: Paragraph = []
    for before, passage in pairwise([None, *passages]):
        start = None
        if before and passage.doubt is not None and passage.kind == "prose":
            start = current if before.kind in ("prose", "item") else None
        elif before and _follows_in_flow(passage, before):
            closed.add(before)
        elif passage.kind == "footnote":
            start = _unfinished_note(passage, paragraphs[-_MOST_PASSED:])
        elif passage.kind in ("prose", "quote") and not passage.is_aside:
            start = _unfinished(passage, paragraphs[-_MOST_PASSED:], closed, norms)
        if start is None:
            passage.doubt, start = None, []
            paragraphs.append(start)
        current = start
        current.append(passage)
    return paragraphs


def _follows_in_flow(passage: Passage, before: Passage) -> bool:
    """If so, `paragraphs` has weighed the gap between them, and nothing else goes there."""
    if passage.opens_column or passage.is_aside or before.is_aside:
        return False
    if may_close(before.lines[-1]) and passage.style == before.style:
        return True
    is_alike = 0.9 < passage.style.size / before.style.size < 1.1
    return (is_alike or "heading" in (passage.kind, before.kind)) and passage.adjoins(before)


def _unfinished_note(passage: Passage, paragraphs: list[Paragraph]) -> Paragraph | None:
    first = passage.lines[0]
    notes = (each for each in reversed(paragraphs) if each[0].kind == "footnote")
    note = next((each for each in notes if not each[0].is_furniture), None)
    if note is None or first.is_marked or passage.is_furniture or passage.page > note[-1].page + 1:
        return None
    above = note[-1].lines[-1]
    return note if runs_on(above, first) and above.is_long and room(above, first) < 2 else None


def _unfinished(
    passage: Passage, paragraphs: list[Paragraph], closed: set[Passage], norms: Norms
) -> Paragraph | None:
    """The paragraph that a passage at the top of a column goes on with, if any."""
    first, style = passage.lines[0], passage.style
    is_next = True
    for paragraph in reversed(paragraphs):
        last = paragraph[-1]
        above = last.lines[-1]
        if passage.page - last.page > _FURTHEST_PAGES:
            break
        if last.is_aside:
            continue
        is_alike = last.style.is_as_large_as(style) or above.style.is_as_large_as(first.style)
        is_open = is_alike and last.kind in ("prose", "item", "quote") and last not in closed
        if is_open and (
            _goes_on(paragraph, passage, norms) if is_next else _surely_goes_on(above, first)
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


def _goes_on(paragraph: Paragraph, passage: Passage, norms: Norms) -> bool:
    last = paragraph[-1]
    above, first = last.lines[-1], passage.lines[0]
    if not above.is_long or LEADER.search(above.text):
        return False
    if runs_on(above, first):
        is_below = last.page == passage.page and above.overlaps(first)
        return room(above, first) < (1.5 if is_below else 8)
    if not {line.style.font for line in last.lines[-3:]} & {
        x.style.font for x in passage.lines[:3]
    }:
        return False
    if len(last.lines) < 3 and above.width < 0.6 * norms.width:
        return False
    hangs = paragraph[0].kind == "item" or paragraph[0].hangs
    if passage.hangs or (_is_indented(passage) and not (hangs and len(passage.lines) == 1)):
        return False
    if not may_close(above):
        return room(above, first) < 1.5
    if norms.is_short(above, first) or _has_run_in_heading(passage):
        return False
    if hangs and abs(above.margin - above.left - first.margin + first.left) > 0.7 * first.size:
        return False  # what follows a list starts at the margin, where its lines do not
    if not norms.indents and is_finished(above) and not opens_in_lower_case(first):
        # A paragraph is about as likely to end with a full line as a sentence inside it is.
        passage.doubt = 0.0
    return True


def _has_run_in_heading(passage: Passage) -> bool:
    opening = passage.lines[0].first_style
    return opening.font != passage.style.font and (opening.is_bold or not opening.is_italic)


def _is_indented(passage: Passage) -> bool:
    first = passage.lines[0]
    left = passage.lines[1].left if len(passage.lines) > 1 else passage.column[0]
    return first.left - left > INDENT * first.size


def set_depths(passages: list[Passage]) -> None:
    """An item lies in the list of the last one that starts further left."""
    indents: list[float] = []
    for passage in passages:
        first = passage.lines[0]
        if passage.kind == "item":
            if passage.opens_column and indents and abs(first.left - indents[-1]) > 4 * first.size:
                indents = []
            indents = [left for left in indents if left < first.left - 0.9 * first.size]
            passage.depth = len(indents)
            indents.append(first.left)
        elif not passage.is_aside:
            indents = []
