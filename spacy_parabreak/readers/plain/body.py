"""The lines of the body, and how far each stands in."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from .lines import Line


def body_of(lines: list[Line]) -> list[Line]:
    """Copies of the lines without the furniture, which marks a page's end where it stood."""
    body = []
    for index, line in enumerate(lines):
        if not line.is_furniture:
            is_after_furniture = index > 0 and lines[index - 1].is_furniture
            body.append(replace(line, opens_page=line.opens_page or is_after_furniture))
    return body


def indents_of(lines: list[Line]) -> list[int]:
    """How far each line stands in from its page's margin, at which sentences go on."""
    starts = [index for index, line in enumerate(lines) if line.opens_page or not index]
    indents: list[int] = []
    for start, end in pairwise([*starts, len(lines)]):
        page = lines[start:end]
        carried = Counter(
            below.indent
            for above, below in pairwise(page)
            if not above.is_closed and below.is_attached
        )
        least = min(0 if line.has_typed_indent else line.indent for line in page)
        usual, count = max(carried.items(), key=lambda pair: pair[1], default=(least, 0))
        # A number in the margin may stand further left than the body, but a few lines only.
        n_left = sum(line.indent < usual for line in page)
        margin = usual if count >= 3 and n_left <= 0.1 * len(page) else least
        indents += [line.indent - margin for line in page]
    return indents
