"""Find the headings, and give them their levels."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from .marks import (
    ITEM,
    SECTION,
    is_finished,
    is_formula,
    is_in_capitals,
    may_close,
    opens_in_lower_case,
)
from .model import LineGroup
from .norms import Norms

Contents = dict[tuple[int | None, str], int]
"""The level of each heading that the file itself lists, by its page and its `key_of`."""

_LONGEST = 200
_DEEPEST = 6
_NO_LETTERS = re.compile(r"^(?:[IVX]+|[A-Z])[.)\d]\S* |[\W\d_]")
_SENTENCES = re.compile(r".{40}:$|\w{4} [\w.]*(?:[a-z]{3}|\d)\. [A-Z]\w* \w+ \w+ ")
_NAMES = re.compile(r"[^\W\d] ?[\d*†][\d,*†]* ?(?:,|and |·|&)|@|,.*,.*,")


def key_of(heading: str) -> str:
    return _NO_LETTERS.sub("", heading).casefold()


def may_be_heading(group: LineGroup, norms: Norms) -> bool:
    lines, text, style = group.lines, group.text, group.style
    is_large = style.size > 1.15 * norms.body.size
    if len(lines) > 3 + 2 * is_large or len(text) > _LONGEST * (1 + is_large):
        return False
    if text[-1] in ",;" or is_formula(text) or (opens_in_lower_case(lines[0]) and not is_large):
        return False
    number = SECTION.match(text)
    if not all(map(norms.stands_out, lines)):
        is_brief = len(lines) == 1 and len(text) < 70 and not may_close(lines[0])
        if norms.is_scanned:  # OCR tells nothing of bold or italic type
            return is_brief and bool(number or text[0].isupper())
        return bool(number and "." in number[1] and is_brief and not norms.is_small(style))
    is_strong = is_large or style.is_bold
    is_bulleted = ITEM.match(text) and not text[0].isalnum()
    if not is_strong and (is_bulleted or _SENTENCES.search(text)):
        return False
    return not text.endswith((".", "。")) or len(text) < 60 * (is_strong + bool(number))


def settle_headings(groups: list[LineGroup], norms: Norms, contents: Contents) -> str | None:
    """Returns the title, if the first page has one."""
    flow = [group for group in groups if not group.is_aside]
    for below, group in zip([None, *reversed(flow)], reversed(flow), strict=False):
        if len(group.lines) < 5 and contents and group.kind in ("prose", "heading", "item"):
            key = key_of(group.text)
            group.level = contents.get((group.page, key)) or contents.get((None, key))
        if group.level:
            group.kind = "heading"
        elif group.kind == "heading" and not _heads(group, below, norms):
            _demote(group)
    title = _title(flow, norms)
    if title:
        _demote_front_matter(flow, title)
    headings = [group for group in flow if group.kind == "heading" and group is not title]
    _set_ranks(headings)
    _nest(headings, top=1 + bool(title))
    if title is None:
        return None
    title.level = 1
    return title.text


def _demote(group: LineGroup) -> None:
    group.kind = "item" if ITEM.match(group.text) else "prose"


def _heads(heading: LineGroup, below: LineGroup | None, norms: Norms) -> bool:
    """A label in a figure heads nothing, and nor does a line of a list."""
    style = heading.style
    if style.size > 1.3 * norms.body.size:
        return True
    is_plain = not (
        style.is_bold or style.size > 1.1 * norms.body.size or is_in_capitals(heading.text)
    )
    if below is None or (is_plain and heading.text[-1] in "?." and ITEM.match(heading.text)):
        return False
    if norms.is_scanned and is_plain:
        is_paragraph = len(below.lines) > 1 and not opens_in_lower_case(below.lines[0])
        return below.adjoins(heading) and (is_paragraph or below.kind == "heading")
    if below.kind == "heading":
        return not is_plain or _look(heading) > _look(below) or _depth(heading) > 0
    is_text = below.kind != "prose" or any(line.is_long for line in below.lines)
    is_alike = style == below.style and not is_in_capitals(heading.text) and _depth(heading) < 2
    is_small = style.size < 0.85 * below.style.size and not style.is_bold
    return (is_text or _depth(heading) > 0 or not is_plain) and not (is_alike or is_small)


def _title(flow: list[LineGroup], norms: Norms) -> LineGroup | None:
    """Large, on the first page, and in a type that no other heading has."""
    looks = Counter(_look(each) for each in flow if each.kind == "heading")
    first = [each for each in flow if each.page == flow[0].page and each.kind == "heading"]
    # A journal's name may be larger, but is short.
    title = max(
        first, key=lambda each: each.style.size * min(len(each.text), 40) ** 0.5, default=None
    )
    is_title = title and looks[_look(title)] <= 2 and title.style.size > 1.1 * norms.body.size
    return title if is_title and title and not _depth(title) else None


def _demote_front_matter(flow: list[LineGroup], title: LineGroup) -> None:
    """The names of the journal and of the authors head no section."""
    looks = Counter(
        _look(each) for each in flow if each.kind == "heading" and each.page > title.page
    )
    is_above = True
    for group, below in pairwise(each for each in flow if each.page == title.page):
        is_above &= group is not title
        if group.kind == "heading" and group is not title and not group.level:
            heads_text = len(below.lines) > 1 and is_finished(below.lines[-1])
            is_usual = looks[_look(group)] or _depth(group) or len(group.text.split()) == 1
            if is_above or _NAMES.search(group.text) or not (heads_text or is_usual):
                _demote(group)


def _look(heading: LineGroup) -> tuple[float, bool, bool, bool]:
    """The greater, the higher the level."""
    style = heading.style
    return (
        round(2 * style.size) / 2,
        is_in_capitals(heading.text),
        style.is_bold,
        not style.is_italic,
    )


def _depth(heading: LineGroup) -> int:
    number = SECTION.match(heading.text)
    return number[1].count(".") + 1 if number else 0


def _set_ranks(headings: list[LineGroup]) -> None:
    """By the file's own list or by numbers where there are such, and else by the type."""
    highest = min((each.level for each in headings if each.level), default=1)
    groups: dict[tuple[tuple[float, bool, bool, bool], str], list[LineGroup]] = defaultdict(list)
    for heading in headings:
        heading.level = heading.level and heading.level - highest + 1
        groups[_look(heading), heading.style.font].append(heading)
    above = 0
    # Of two fonts that look alike, the one that comes first is the higher.
    for key in sorted(groups, key=lambda key: key[0], reverse=True):
        known = Counter(filter(None, (each.level or _depth(each) for each in groups[key])))
        level = known.most_common(1)[0][0] if known else above + 1
        if len(groups[key]) > 1:
            above = level
        for heading in groups[key]:
            heading.level = heading.level or (_depth(heading) if _depth(heading) > 1 else level)


def _nest(headings: list[LineGroup], top: int) -> None:
    """Each heading goes one level under the last that outranks it, so no level is skipped."""
    ranks: list[int] = []
    for heading in headings:
        own = heading.level or 0
        ranks = [*(rank for rank in ranks if rank < own), own]
        heading.level = min(top + len(ranks) - 1, _DEEPEST)
