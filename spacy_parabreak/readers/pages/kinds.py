"""Say what each passage of a page is."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from .headings import may_be_heading
from .marks import CAPTION, ITEM, LEADER, is_finished, is_formula
from .model import Passage
from .norms import Norms, room
from .notes import name_footnotes, name_side_notes


def name_kinds(passages: list[Passage], norms: Norms) -> list[Passage]:
    """The labels of a figure, the parts of a formula and the lines of a verse become one each."""
    for passage in passages:
        if passage.is_running:
            _name_by_itself(passage, norms)
    for above, passage in pairwise(passages):
        # A caption's label may have a line of its own.
        is_label = above.kind == "caption" and CAPTION.fullmatch(above.text)
        if is_label and passage.adjoins(above, 2.6):
            passage.set_aside("table" if passage.kind == "table" else "caption")
    name_footnotes(passages, norms)
    name_side_notes(passages, norms)
    return list(_with_verses(list(_with_labels(passages, norms)), norms))


def _name_by_itself(passage: Passage, norms: Norms) -> None:
    text = passage.text
    is_initial = text[0].isupper() and text[1:2] == "." and len(passage.lines) > 1
    if all(map(norms.is_code, passage.lines)):
        passage.kind = "code"
    elif _is_caption(passage, norms):
        passage.set_aside("caption")
    elif LEADER.search(text[-200:]):
        passage.kind = "item"
    elif may_be_heading(passage, norms):
        passage.kind = "heading"
    elif ITEM.match(text) and (passage.hangs or not is_initial):
        passage.kind = "item"
    elif _is_quotation(passage, norms):
        passage.kind = "quote"


def _is_caption(passage: Passage, norms: Norms) -> bool:
    text = passage.lines[0].text
    label = CAPTION.match(text)
    if not label or text[0].islower():
        return False
    # In the body's type, "Table 2 shows" opens a paragraph.
    rest = text[label.end() :].lstrip()
    return norms.is_small(passage.style) or not (rest[:1].islower() or rest[:1] in ("(", ","))


def _is_quotation(passage: Passage, norms: Norms) -> bool:
    """Set in from the body's column, and on both sides or in smaller type."""
    (left, right), size = passage.column, passage.style.size
    lefts = [line.left for line in passage.lines[1:]]
    if not lefts or min(lefts) < left + 1.4 * size or max(lefts) - min(lefts) > 0.5 * size:
        return False
    if passage.hangs or abs(right - left - norms.width) > 0.1 * norms.width or passage.page == 1:
        return False
    is_narrow = len(lefts) > 1 and max(line.right for line in passage.lines) < right - 1.4 * size
    return passage.lines[0].is_long and (is_narrow or norms.is_small(passage.style))


def _with_labels(passages: list[Passage], norms: Norms) -> Iterator[Passage]:
    def scrap_of(passage: Passage) -> str | None:
        if passage.kind not in ("prose", "heading", "item") or passage.is_aside:
            return None
        style = passage.style
        is_other_type = style.size < 0.8 * norms.body.size or (
            style.font != norms.body.font and norms.is_small(style)
        )
        if is_other_type and not any(line.is_long for line in passage.lines):
            return "figure"
        return "formula" if is_formula(passage.text) and len(passage.lines) < 3 else None

    for scrap, run in groupby(passages, scrap_of):
        group = list(run)
        if scrap == "figure" and len(group) > 2:
            yield _gathered(group).set_aside("caption")
        elif scrap == "formula":
            yield _gathered(group)
        else:
            yield from group


def _with_verses(passages: list[Passage], norms: Norms) -> Iterator[Passage]:
    """Short lines, close together, whose ends are the author's: a poem or an address."""
    groups: list[list[Passage]] = []
    for above, passage in pairwise([None, *passages]):
        if above and _are_verses(above, passage, norms):
            groups[-1].append(passage)
        else:
            groups.append([passage])
    for group in groups:
        if len(group) > 2 and 2 * sum(is_finished(each.lines[0]) for each in group) < len(group):
            verse = _gathered(group)
            verse.kind = "verse"
            yield verse
        else:
            yield from group


def _are_verses(above: Passage, below: Passage, norms: Norms) -> bool:
    if not all(each.is_running and len(each.lines) == 1 for each in (above, below)):
        return False
    first, second = above.lines[0], below.lines[0]
    is_close = 0 < second.baseline - first.baseline < 1.15 * norms.pitch(first.size)
    return is_close and first.style == second.style and room(first, second) > 1


def _gathered(group: list[Passage]) -> Passage:
    first = group[0]
    lines = [line for passage in group for line in passage.lines]
    return Passage(lines, first.page, opens_column=first.opens_column, column=first.column)
