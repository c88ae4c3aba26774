"""List items: the lines that open with a bullet, a number, a time or a label, and their rest."""

import re
from collections import defaultdict
from itertools import pairwise

from .endings import COLONS, COMMAS, HYPHENS
from .lines import Line, Role, columns
from .margin import first_word

_MARKER = re.compile(
    r"(?P<bullet>[•◦▪▫‣⁃●○■□◆◇►▶➢➤✓✔☐☑\uf0a7\uf0b7①-⑳]|[·・])"
    r"|(?P<dash>[-–*+]\s|o(?:\t|  )|\[[ xX]\]\s)"
    r"|(?P<time>[\[(]?(?:\d{4}-\d\d-\d\d[ T])?\d{1,2}:\d\d)"
    r"|(?:\d{1,3}\.)*[(（\[]?(?P<number>\d{1,3})(?:(?:\.?\)|[.\]]|\.?-|[º°]\.?)\s|[、．）]|(?<=\.\d)\s|\.(?=[\u3040-\u9fff]))"
    r"|\(?(?P<roman>[ivx]{2,5}|[IVX]{2,5})(?:\.?\)|\.)\s"
    r"|\(?(?P<letter>[^\W\d_])(?:\.?\)|\.(?!\s[A-Z]\.))\s"
    r"|[(（]?(?P<han>[一二三四五六七八九十]{1,3})[、）)]"
    r"|(?P<label>[^\W\d_a-z][\w'’-]{0,20}(?: [\w'’-]{1,20}){0,2}(?::\s|：))"
)
_SIBLING_LINES = {"time": 4, "label": 3}
_NUMBERED_SIBLING_LINES = 30


def mark_items(lines: list[Line]) -> None:
    """A marker counts if it has a sibling, since wrapping may put a dash or a figure first."""
    markers = {
        index: found
        for index, line in enumerate(lines)
        if line.role is Role.PROSE and (found := _MARKER.match(line.text))
    }
    plausible = {i: m for i, m in markers.items() if not _may_be_wrapped(lines, i, markers)}
    siblings = _with_siblings(plausible)
    for index, marker in plausible.items():
        above = lines[index - 1]
        is_announced = not index or above.text[-1] in COLONS or lines[index].n_blanks > 0
        is_item = marker.lastgroup == "bullet" or index in siblings
        if is_item or (is_announced and marker.lastgroup == "dash"):
            lines[index].role = Role.ITEM
    # An item without a stop may well fill its line.
    for index, marker in markers.items():
        is_bullet = marker.lastgroup == "bullet" and marker[0] not in "·・"
        if is_bullet or (index not in plausible and _follows_its_like(lines, index, markers)):
            lines[index].role = Role.ITEM


def marker_kind(line: Line) -> str | None:
    marker = _MARKER.match(line.text)
    return marker and marker.lastgroup


def mark_item_rests(lines: list[Line]) -> None:
    for index, (above, line) in enumerate(pairwise(lines), 1):
        is_in_item = above.role in (Role.ITEM, Role.ITEM_REST) and not line.n_blanks
        if is_in_item and line.role is Role.PROSE and _continues_item(lines, index):
            line.role = Role.ITEM_REST


def _may_be_wrapped(lines: list[Line], index: int, markers: dict[int, re.Match[str]]) -> bool:
    """Whether the line above runs on into this one."""
    above = lines[index - 1]
    if not index or above.is_closed or lines[index].n_blanks or above.text[-1] == ";":
        return False
    before = markers.get(index - 1)
    if before and before.lastgroup == markers[index].lastgroup:
        return False
    return above.columns >= 40 and _seems_full(lines, index)


def _follows_its_like(lines: list[Line], index: int, markers: dict[int, re.Match[str]]) -> bool:
    for before in range(index - 1, max(index - 8, -1), -1):
        if lines[before].role is Role.ITEM:
            is_same_depth = lines[before].indent == lines[index].indent
            return is_same_depth and _are_siblings(markers[before], markers[index])
        if lines[before].n_blanks or lines[before].ends_sentence:
            break
    return False


def _with_siblings(markers: dict[int, re.Match[str]]) -> set[int]:
    kinds = defaultdict(list)
    for index, marker in markers.items():
        kind = "letter" if marker.lastgroup == "roman" else marker.lastgroup
        kinds[kind or ""].append(index)
    found = set()
    for kind, indices in kinds.items():
        reach = _SIBLING_LINES.get(kind, 8 if kind == "dash" else _NUMBERED_SIBLING_LINES)
        for place, index in enumerate(indices):
            for other in indices[place + 1 : place + 12]:
                if other - index <= reach and _are_siblings(markers[index], markers[other]):
                    found |= {index, other}
                    break
    return found


def _are_siblings(first: re.Match[str], second: re.Match[str]) -> bool:
    if first["number"] and second["number"]:
        return int(second["number"]) - int(first["number"]) == 1 or first[0] == second[0] == "1. "
    if first["letter"] and second["letter"]:
        return ord(second["letter"]) - ord(first["letter"]) == 1
    if first["roman"] or second["roman"]:
        return all(m["roman"] or (m["letter"] or "?") in "ivxIVX" for m in (first, second))
    return first.lastgroup == second.lastgroup


def _continues_item(lines: list[Line], index: int) -> bool:
    above, line = lines[index - 1], lines[index]
    if line.is_lower or above.text[-1] in COMMAS + HYPHENS:
        return True
    is_full = above.is_full if above.room is not None else _seems_full(lines, index)
    if line.indent > above.indent or (
        above.role is Role.ITEM_REST and line.indent == above.indent > 0
    ):
        return is_full or not above.is_closed or line.indent > above.indent
    if not is_full or line.indent < above.indent:
        return False
    # Only an item that follows shows that the list goes on past a sentence or a capital.
    ahead = lines[index + 1 : index + 6]
    has_item_ahead = any(each.role is Role.ITEM and not each.n_blanks for each in ahead)
    return has_item_ahead or (not above.is_closed and (above.is_full or _ends_in_link(above)))


def _ends_in_link(line: Line) -> bool:
    """A short word in small letters, such as "to" or "the"."""
    word = line.text.rsplit(None, 1)[-1]
    return word.islower() and len(word) <= 3


def _seems_full(lines: list[Line], index: int) -> bool:
    """Whether the line above has no room for this one's first word, to judge by those nearby."""
    above = lines[index - 1]
    widest = max(each.indent + each.columns for each in lines[max(index - 4, 0) : index + 3])
    reach = above.indent + above.columns + 1 + columns(first_word(lines[index]))
    return above.columns >= 20 and reach >= 0.9 * widest
