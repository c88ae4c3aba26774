"""Confirm the headings, and give them and the items their levels."""

from collections import Counter, defaultdict

from .marks import SECTION
from .model import Passage
from .norms import Norms

_DEEPEST = 6
Look = tuple[float, bool, bool, bool]


def confirm_headings(passages: list[Passage], norms: Norms) -> None:
    """A heading heads something. A name under a title, or a label in a figure, does not."""
    below: Passage | None = None
    for passage in reversed(passages):
        if passage.kind == "heading" and not _heads(passage, below, norms):
            passage.kind = "prose"
        if not passage.is_aside:
            below = passage


def _heads(heading: Passage, below: Passage | None, norms: Norms) -> bool:
    style = heading.style
    if style.size > 1.3 * norms.body.size or SECTION.match(heading.text):
        return True
    if below is None:
        return False
    if below.kind == "heading":
        return _look(heading) >= _look(below) or style.is_bold
    is_text = below.kind != "prose" or any(line.is_long for line in below.lines)
    is_plain = not (style.is_bold or style.is_italic or heading.text.isupper())
    is_alike = style == below.style and not heading.text.isupper()
    is_small = style.size < 0.94 * below.style.size
    return is_text and not is_alike and not (is_plain and is_small)


def _look(heading: Passage) -> Look:
    """The greater, the higher the level."""
    style = heading.style
    return round(2 * style.size) / 2, heading.text.isupper(), style.is_bold, not style.is_italic


def set_levels(passages: list[Passage]) -> str | None:
    """Returns the title: the one heading that is larger than all others, on the first page."""
    headings = [passage for passage in passages if passage.kind == "heading"]
    if not headings:
        return None
    title: Passage | None = max(headings, key=lambda each: (_look(each)[0], len(each.text)))
    if (
        title
        and title.page == passages[0].page
        and sum(_look(x) == _look(title) for x in headings) == 1
    ):
        title.level = 1
        headings.remove(title)
    else:
        title = None
    depths: dict[Look, Counter[int]] = defaultdict(Counter)
    for heading in headings:
        depths[_look(heading)][_depth(heading)] += 1
    levels, level = {}, 0
    for look in sorted(depths, reverse=True):
        numbered = [depth for depth, _ in depths[look].most_common() if depth]
        # A look that occurs once, such as an author's name, pushes no other down.
        levels[look] = min(numbered) if numbered else level + 1
        if numbered or depths[look].total() > 1:
            level = levels[look]
    for heading in headings:
        own = _depth(heading) if _depth(heading) > 1 else levels[_look(heading)]
        heading.level = min(own + bool(title), _DEEPEST)
    return title.text if title else None


def _depth(heading: Passage) -> int:
    number = SECTION.match(heading.text)
    return number[1].count(".") + 1 if number else 0


def set_depths(passages: list[Passage]) -> None:
    """An item lies in the list of the last one that starts further left."""
    lefts: list[float] = []
    for passage in passages:
        first = passage.lines[0]
        if passage.kind == "item":
            if passage.opens_column and lefts and abs(first.left - lefts[-1]) > 8 * first.size:
                lefts = []
            lefts = [left for left in lefts if left < first.left - 0.9 * first.size]
            passage.depth = len(lefts)
            lefts.append(first.left)
        elif not passage.is_aside:
            lefts = []
