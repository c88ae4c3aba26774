"""Say what each passage of a page is."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from .marks import CAPTION, ITEM, LEADER, SECTION, is_finished, opens_in_lower_case
from .model import Passage
from .norms import Norms
from .paragraphs import is_code, stands_out

_SMALL = 0.94
_LONGEST_HEADING = 200
_NOTE_MARKS = "*∗†‡§¶¹²³⁴⁵⁶⁷⁸⁹"


def name_kinds(passages: list[Passage], norms: Norms) -> list[Passage]:
    """For one page. The labels of a figure become one passage."""
    for passage in passages:
        if passage.kind == "prose" and not passage.is_aside:
            _name_by_itself(passage, norms)
    for above, passage in pairwise(passages):
        # A caption's label may have a line of its own.
        label = CAPTION.fullmatch(above.text)
        is_near = 0 < passage.lines[0].top - above.lines[-1].baseline < 1.5 * above.style.size
        if label and is_near and passage.kind in ("prose", "heading"):
            passage.kind, passage.is_aside = "caption", True
    _name_footnotes(passages, norms)
    _name_side_notes(passages, norms)
    return list(_with_labels_gathered(passages, norms))


def _name_by_itself(passage: Passage, norms: Norms) -> None:
    lines, text = passage.lines, passage.text
    if all(is_code(line, norms) for line in lines):
        passage.kind = "code"
    elif _is_caption(passage, norms):
        passage.kind, passage.is_aside = "caption", True
    elif LEADER.search(text):
        passage.kind = "item"
    elif _may_be_heading(passage, norms):
        passage.kind = "heading"
    elif ITEM.match(text) and not (text[0].isupper() and text[1] == "." and not _hangs(passage)):
        passage.kind = "item"


def _hangs(passage: Passage) -> bool:
    first, last = passage.lines[0], passage.lines[-1]
    return first is last or last.left > first.left + 0.5 * first.size


def _is_caption(passage: Passage, norms: Norms) -> bool:
    """ "Table 2 shows" opens a paragraph, in the body's type."""
    first = passage.lines[0]
    label = CAPTION.match(first.text)
    if not label or not first.text[0].istitle() and first.text[0].islower():
        return False
    rest = first.text[label.end() :].lstrip()
    if passage.style.size < _SMALL * norms.body.size:
        return True
    return not rest[:1].islower() and rest[:1] not in ("(", ",")


def _may_be_heading(passage: Passage, norms: Norms) -> bool:
    lines, text = passage.lines, passage.text
    n_letters = sum(map(str.isalpha, text))
    is_large = passage.style.size > 1.15 * norms.body.size
    if len(lines) > 3 + 2 * is_large or len(text) > _LONGEST_HEADING * (1 + is_large):
        return False
    if n_letters < max(2, 0.5 * len(text.replace(" ", ""))) or text[-1] in ",;" or "=" in text:
        return False
    if opens_in_lower_case(lines[0]) and not is_large:
        return False
    number = SECTION.match(text)
    if not all(stands_out(line, norms) for line in lines):
        is_plain_number = number and "." in number[1] and len(lines) == 1 and len(text) < 70
        return bool(is_plain_number) and not is_finished(lines[-1]) and passage.style == norms.body
    is_strong = is_large or passage.style.is_bold
    if ITEM.match(text) and not text[0].isalnum() and not is_strong:
        return False
    return not text.endswith((".", "。")) or bool((is_strong or number) and len(text) < 60)


def _name_footnotes(passages: list[Passage], norms: Norms) -> None:
    """Small print under the last of the body in its column, from the first mark on."""
    small = _SMALL * norms.body.size
    body = [each.lines[-1] for each in passages if each.style.size >= small and not each.is_aside]
    before = None
    for passage in passages:
        first = passage.lines[0]
        if passage.is_aside or passage.kind == "table" or passage.style.size >= small:
            before = passage
            continue
        is_lowest = not any(
            line.baseline > first.baseline and line.overlaps(first) for line in body
        )
        is_marked = first.is_marked or first.text[0] in _NOTE_MARKS
        is_numbered = first.text.partition(" ")[0].rstrip(".)").isdecimal()
        is_under_body = bool(
            before
            and before.kind in ("prose", "item", "code")
            and before.style.size >= small
            and before.lines[-1].baseline < first.baseline
        )
        goes_on = before and before.kind == "footnote" and not passage.opens_column
        is_note = (
            is_marked or goes_on or (is_under_body and (is_numbered or opens_in_lower_case(first)))
        )
        if (
            is_lowest
            and is_note
            and (first.is_long or is_marked or goes_on)
            and len(passage.text) > 4
        ):
            passage.kind, passage.is_aside = "footnote", True
        before = passage


def _name_side_notes(passages: list[Passage], norms: Norms) -> None:
    """What stands in a narrow column beside the body."""
    body = [
        line
        for passage in passages
        if not passage.is_aside and passage.style.is_as_large_as(norms.body)
        for line in passage.lines
        if line.width > 0.8 * norms.width
    ]
    if len(body) < 3:
        return
    left, right = min(line.left for line in body), max(line.right for line in body)
    top, bottom = min(line.top for line in body), max(line.bottom for line in body)
    for passage in passages:
        is_outside = all(line.right < left or line.left > right for line in passage.lines)
        is_narrow = all(line.width < 0.62 * norms.width for line in passage.lines)
        is_small = passage.style.size < _SMALL * norms.body.size
        has_room = passage.lines[0].margin - passage.lines[0].left > 0.7 * norms.width
        is_beside = passage.lines[0].top < bottom and passage.lines[-1].bottom > top
        if (
            is_outside
            and is_narrow
            and not has_room
            and (is_small or is_beside)
            and not passage.is_aside
            and passage.kind != "table"
        ):
            is_heading = passage.kind == "heading" and not is_small
            if not is_heading:
                passage.kind, passage.is_aside = "footnote", True


def _with_labels_gathered(passages: list[Passage], norms: Norms) -> Iterator[Passage]:
    def is_scrap(passage: Passage) -> bool:
        if passage.kind not in ("prose", "heading") or passage.is_aside:
            return False
        is_other_type = passage.style.size < 0.8 * norms.body.size or (
            passage.style.font != norms.body.font and passage.style.size < _SMALL * norms.body.size
        )
        has_words = sum(map(str.isalpha, passage.text)) > 0.4 * len(passage.text)
        is_brief = not any(line.is_long for line in passage.lines)
        return (is_brief and is_other_type) or (not has_words and len(passage.lines) < 3)

    for are_scraps, run in groupby(passages, is_scrap):
        group = list(run)
        if are_scraps and len(group) > 2:
            lines = [line for passage in group for line in passage.lines]
            yield Passage(lines, group[0].page, "caption", is_aside=True)
        else:
            yield from group
