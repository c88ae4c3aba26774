"""Say what each group of a page is."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from .headings import may_be_heading
from .marks import CAPTION, ITEM, LEADER, is_finished, is_formula
from .model import LineGroup
from .norms import Norms, room
from .notes import name_footnotes, name_side_notes


def name_kinds(groups: list[LineGroup], norms: Norms) -> list[LineGroup]:
    """The labels of a figure, the parts of a formula and the lines of a verse become one each."""
    for group in groups:
        if group.is_running:
            _name_by_itself(group, norms)
    for above, group in pairwise(groups):
        # A caption's label may have a line of its own.
        is_label = above.kind == "caption" and CAPTION.fullmatch(above.text)
        if is_label and group.adjoins(above, 2.6):
            group.set_aside("table" if group.kind == "table" else "caption")
    name_footnotes(groups, norms)
    name_side_notes(groups, norms)
    return list(_with_verses(list(_with_labels(groups, norms)), norms))


def _name_by_itself(group: LineGroup, norms: Norms) -> None:
    text = group.text
    has_second_initial = text[3:4].isupper() and text[4:5] == "."
    is_initial = text[0].isupper() and text[1:2] == "." and (group.lines[1:] or has_second_initial)
    if all(map(norms.is_code, group.lines)):
        group.kind = "code"
    elif _is_caption(group, norms):
        group.set_aside("caption")
    elif LEADER.search(text[-200:]):
        group.kind = "item"
    elif may_be_heading(group, norms):
        group.kind = "heading"
    elif ITEM.match(text) and (group.hangs or not is_initial):
        group.kind = "item"
    elif _is_quotation(group, norms):
        group.kind = "quote"


def _is_caption(group: LineGroup, norms: Norms) -> bool:
    text = group.lines[0].text
    label = CAPTION.match(text)
    if not label or text[0].islower():
        return False
    # In the body's type, "Table 2 shows" opens a paragraph.
    rest = text[label.end() :].lstrip()
    return norms.is_small(group.style) or not (rest[:1].islower() or rest[:1] in ("(", ","))


def _is_quotation(group: LineGroup, norms: Norms) -> bool:
    """Set in from the body's column, and on both sides or in smaller type."""
    (left, right), size = group.column, group.style.size
    lefts = [line.left for line in group.lines[1:]]
    if not lefts or min(lefts) < left + 1.4 * size or max(lefts) - min(lefts) > 0.5 * size:
        return False
    if group.hangs or abs(right - left - norms.width) > 0.1 * norms.width or group.page == 1:
        return False
    is_narrow = len(lefts) > 1 and max(line.right for line in group.lines) < right - 1.4 * size
    return group.lines[0].is_long and (is_narrow or norms.is_small(group.style))


def _with_labels(groups: list[LineGroup], norms: Norms) -> Iterator[LineGroup]:
    def scrap_of(group: LineGroup) -> str | None:
        if group.kind not in ("prose", "heading", "item") or group.is_aside:
            return None
        style = group.style
        is_other_type = style.size < 0.8 * norms.body.size or (
            style.font != norms.body.font and norms.is_small(style)
        )
        if is_other_type and not any(line.is_long for line in group.lines):
            return "figure"
        return "formula" if is_formula(group.text) and len(group.lines) < 3 else None

    for scrap, run in groupby(groups, scrap_of):
        scraps = list(run)
        if scrap == "figure" and len(scraps) > 2:
            yield _gathered(scraps).set_aside("caption")
        elif scrap == "formula":
            yield _gathered(scraps)
        else:
            yield from scraps


def _with_verses(groups: list[LineGroup], norms: Norms) -> Iterator[LineGroup]:
    """Short lines, close together, whose ends are the author's: a poem or an address."""
    runs: list[list[LineGroup]] = []
    for above, group in zip([None, *groups], groups, strict=False):
        if above and _are_verses(above, group, norms):
            runs[-1].append(group)
        else:
            runs.append([group])
    for run in runs:
        if len(run) > 2 and 2 * sum(is_finished(each.lines[0]) for each in run) < len(run):
            verse = _gathered(run)
            verse.kind = "verse"
            yield verse
        else:
            yield from run


def _are_verses(above: LineGroup, below: LineGroup, norms: Norms) -> bool:
    if not all(each.is_running and len(each.lines) == 1 for each in (above, below)):
        return False
    first, second = above.lines[0], below.lines[0]
    is_close = 0 < second.baseline - first.baseline < 1.15 * norms.pitch(first.size)
    return is_close and first.style == second.style and room(first, second) > 1


def _gathered(groups: list[LineGroup]) -> LineGroup:
    first = groups[0]
    lines = [line for group in groups for line in group.lines]
    return LineGroup(lines, first.page, opens_column=first.opens_column, column=first.column)
