"""From recognised words, lines and blocks to the page model."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from ...languages.detection import language_code
from ...text.source import Source
from ...text.words import UNSPACED
from .. import pages as page_model
from ..pages import model
from ..pages.scans import even_out_sizes
from ..segments import joiner

_FURTHEST = 1e9


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Line(NamedTuple):
    """Or a word."""

    text: str
    box: Box | None = None


@dataclass
class Region:
    lines: list[Line] = field(default_factory=list)
    is_furniture: bool = False
    """Whether the file calls it a running head, a foot, a page number or a catchword."""


Page = list[Region]


def line_of(words: Iterable[Line], box: Box | None = None) -> Line:
    words = [Line(" ".join(text.split()), own) for text, own in words if text.strip()]
    parts = [words[0].text] if words else []
    parts += (_gap(before, word) + word.text for before, word in pairwise(words))
    return Line("".join(parts), box or around(word.box for word in words))


def _gap(before: Line, word: Line) -> str:
    """Engines give each character of a script without spaces as a word. Thai parts its phrases."""
    last, first = before.text[-1], word.text[0]
    if before.box and word.box and UNSPACED.match(last) and UNSPACED.match(first):
        height = max(each.bottom - each.top for each in (before.box, word.box))
        if word.box.left - before.box.right < 0.3 * height:
            return ""
    return joiner(last, first)


def box_of(*edges: str | None, has_size: bool = False) -> Box | None:
    """From the left, top, right and bottom, or the width and height in place of the last two."""
    try:
        left, top, right, bottom = (float((edge or "").replace(",", ".")) for edge in edges)
    except ValueError:
        return None
    box = Box(left, top, left + right, top + bottom) if has_size else Box(left, top, right, bottom)
    is_sane = all(abs(edge) < _FURTHEST for edge in box)
    return box if is_sane and box.right - box.left > 1 / _FURTHEST else None


def around(boxes: Iterable[Box | None]) -> Box | None:
    known = list(filter(None, boxes))
    if not known:
        return None
    lefts, tops, rights, bottoms = zip(*known, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def source_of(pages: Iterable[Page], lang: str | None = None) -> Source:
    source = page_model.source_of([_placed(page, number) for number, page in enumerate(pages, 1)])
    return replace(source, lang=language_code(lang))


def _placed(blocks: Page, number: int) -> model.Page:
    page = model.Page(number, is_scanned=True)
    for block in blocks:
        lines = [line for line in block.lines if line.text]
        for text, box in lines:
            page.lines.append(_line(text, box or _box_below(page.lines, text), len(page.lines)))
        if lines:
            page.regions.append(page.lines[-len(lines) :])
            page.furniture.update(page.regions[-1] if block.is_furniture else ())
    even_out_sizes(page.lines)
    return page


def _box_below(lines: list[model.Line], text: str) -> Box:
    """For a line whose place the file does not give."""
    left, top, size = (lines[-1].left, lines[-1].bottom, lines[-1].size) if lines else (0, 0, 1)
    return Box(left, top, left + len(text) * size / 2, top + size)


def _line(text: str, box: Box, order: int) -> model.Line:
    style = model.Style(max(box.bottom - box.top, 1 / _FURTHEST))
    # The middle depends less on the line's letters than its top or its bottom does.
    baseline = (box.top + box.bottom) / 2 + 0.3 * style.size
    return model.Line(text, box.left, box.right, baseline, style, style, style, order)
