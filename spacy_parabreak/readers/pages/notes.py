"""Footnotes, and notes beside the text."""

import re

from .marks import opens_in_lower_case
from .model import LineGroup
from .norms import Norms

_MARKS = "*∗†‡§¶¹²³⁴⁵⁶⁷⁸⁹"
_NUMBER = re.compile(r"[(\[]?(\d{1,3})[.)\]]? ")
_CALL = re.compile(r"[^\W\d]{2}[.,;:)”’\"]{0,2}(\d{1,3})\b")


def name_footnotes(groups: list[LineGroup], norms: Norms) -> None:
    """What stands under the last of the body in its column, from the first mark on."""
    calls = {call for group in groups for call in _CALL.findall(group.text)}
    calls |= {str(int(call) - 1) for call in calls}  # one after a number or an address is missed

    def is_called(group: LineGroup) -> bool:
        number = group.text.partition(" ")[0]
        return group.kind == "prose" and (number in calls or group.lines[0].is_marked)

    candidates = {each for each in groups if norms.is_small(each.style) or is_called(each)}
    body = [each.lines[-1] for each in groups if each not in candidates and not each.is_aside]
    for before, group in zip([None, *groups], groups, strict=False):
        first = group.lines[0]
        if group not in candidates or group.is_aside or len(group.text) < 5:
            continue
        if before is None or not _is_note(group, before, norms):
            continue
        if not any(line.baseline > first.baseline and line.overlaps(first) for line in body):
            group.set_aside("footnote")


def _is_note(group: LineGroup, before: LineGroup, norms: Norms) -> bool:
    first = group.lines[0]
    if first.is_marked or first.text[0] in _MARKS:
        return True
    if before.kind == "footnote":
        return not group.opens_column or opens_in_lower_case(first)
    # A list of references is numbered and small too, but has a heading over it.
    is_under_body = (
        before.kind != "heading"
        and not (before.is_aside or norms.is_small(before.style))
        and before.lines[-1].baseline < first.baseline
    )
    is_numbered = _NUMBER.match(first.text) and any(map(str.isalpha, first.text))
    return is_under_body and bool(is_numbered or (opens_in_lower_case(first) and first.is_long))


def name_side_notes(groups: list[LineGroup], norms: Norms) -> None:
    """What stands in a narrow column beside the body."""
    body = [
        line
        for group in groups
        if not group.is_aside and group.style.is_as_large_as(norms.body)
        for line in group.lines
        if line.width > 0.8 * norms.width
    ]
    if len(body) < 3:
        return
    left, right = min(line.left for line in body), max(line.right for line in body)
    top, bottom = min(line.top for line in body), max(line.bottom for line in body)
    for group in groups:
        lines = group.lines
        is_outside = all(line.right < left or line.left > right for line in lines)
        is_narrow = all(line.margin - line.left < 0.65 * norms.width for line in lines)
        is_beside = lines[0].top < bottom and lines[-1].bottom > top and group.kind != "heading"
        is_note = is_outside and is_narrow and (is_beside or norms.is_small(group.style))
        if is_note and not group.is_aside:
            group.set_aside("footnote")
