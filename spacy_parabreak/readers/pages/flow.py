"""Join the parts of a paragraph that the end of a column or a page, or a figure, parts."""

from .marks import is_finished, may_close, opens_in_lower_case, runs_on
from .model import Line, Passage
from .norms import Norms, room
from .paragraphs import is_short

_FURTHEST_PAGES = 6
"""Tables and figures may fill several pages in the middle of a sentence."""
_MOST_PASSED = 300
_RUNNING = ("prose", "item", "quote")


def paragraphs_of(passages: list[Passage], norms: Norms) -> list[list[Passage]]:
    """What stood between the parts of a paragraph comes after it."""
    paragraphs: list[list[Passage]] = []
    previous = None
    for passage in passages:
        start = _start_of(passage, previous, paragraphs[-_MOST_PASSED:], norms)
        if start is None:
            passage.doubt = None
            paragraphs.append([passage])
        else:
            start.append(passage)
        previous = passage
    return paragraphs


def _start_of(
    passage: Passage, previous: Passage | None, paragraphs: list[list[Passage]], norms: Norms
) -> list[Passage] | None:
    """The paragraph that the passage goes on with, if any."""
    first, style = passage.lines[0], passage.style
    if previous is None or passage.is_furniture:
        return None
    if passage.doubt is not None and passage.kind == "prose" and previous.kind != "heading":
        return next((each for each in reversed(paragraphs) if each[-1] is previous), None)
    if passage.kind == "footnote" and opens_in_lower_case(first) and not first.is_marked:
        notes = (each for each in reversed(paragraphs) if each[0].kind == "footnote")
        note = next(notes, None)
        return note if note and runs_on(note[-1].lines[-1], first) else None
    if passage.kind != "prose" or passage.is_aside:
        return None
    is_next = True
    for paragraph in reversed(paragraphs):
        last = paragraph[-1]
        if passage.page - last.page > _FURTHEST_PAGES:
            break
        is_alike = last.style.is_as_large_as(style) or last.lines[-1].style.is_as_large_as(
            first.style
        )
        if paragraph[0].kind in _RUNNING and not last.is_aside and is_alike:
            is_seam = last is not previous or passage.opens_column
            if is_seam and _goes_on(last, passage, norms, is_next=is_next):
                return paragraph
            if len(last.lines) > 1 or last.lines[0].is_long or is_finished(last.lines[0]):
                is_next = False
        elif last.kind == "heading" and _is_in_line(last, passage):
            is_next = False
        if not is_next and not opens_in_lower_case(first):
            break
    return None


def _is_in_line(heading: Passage, passage: Passage) -> bool:
    """A heading over a box or a table does not head the text that goes on after it."""
    below = passage.lines[0].baseline - heading.lines[-1].baseline
    is_above = heading.page == passage.page and 0 < below < 5 * heading.style.size
    return is_above or heading.closes_column or heading.style.size >= 0.94 * passage.style.size


def _goes_on(last: Passage, passage: Passage, norms: Norms, *, is_next: bool) -> bool:
    above, first = last.lines[-1], passage.lines[0]
    if not above.is_long:
        return False
    is_at_edge = last.closes_column or passage.opens_column or last.page != passage.page
    if runs_on(above, first):
        is_full = room(above, first) < (8 if is_next and is_at_edge else 2)
        return is_full and (is_next or not _follows_closely(passage))
    if not is_next or not _have_one_measure(last, passage):
        return False
    is_indented = _is_indented(passage, norms)
    if not may_close(above):
        return room(above, first) < 1.5 and not (is_indented and last.kind == "prose")
    if is_short(above, first, norms) or (is_indented and last.kind == "prose"):
        return False
    if last.kind == "item" or _hangs(last):
        # Text after a list starts at the margin, where the item's own lines do not.
        return abs(_length(above) - _length(first)) < 0.7 * first.size and not _hangs(passage)
    if (
        first.first_style != above.last_style
        and first.first_style != passage.style
        and not first.first_style.is_italic
    ):
        return False  # a heading that runs into its paragraph
    if not norms.indents and is_finished(above) and not opens_in_lower_case(first):
        passage.doubt = 0.0
    return True


def _follows_closely(passage: Passage) -> bool:
    return False


def _length(line: Line) -> float:
    return line.margin - line.left


def _hangs(passage: Passage) -> bool:
    first, last = passage.lines[0], passage.lines[-1]
    return last.left > first.left + 0.5 * first.size


def _have_one_measure(last: Passage, passage: Passage) -> bool:
    fonts = {line.style.font for line in last.lines[-3:]}
    return any(line.style.font in fonts for line in passage.lines[:3])


def _is_indented(passage: Passage, norms: Norms) -> bool:
    first = passage.lines[0]
    if len(passage.lines) > 1:
        return first.left - passage.lines[1].left > 0.5 * first.size
    return first.left - passage.column_left > 0.5 * first.size
