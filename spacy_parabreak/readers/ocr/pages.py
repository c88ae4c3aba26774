"""From recognised blocks and lines to a text, whose blank lines are what the page shows."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ...languages.detection import language_code
from ...text.source import Source
from ..plain import read_pages
from ..plain.endings import COLONS, ends_sentence
from ..segments import join_lines


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Line(NamedTuple):
    text: str
    box: Box | None = None


@dataclass
class Block:
    lines: list[Line] = field(default_factory=list)
    is_furniture: bool = False
    """Whether the file calls it a running head, a foot, a page number or a catchword."""


Page = list[Block]


def line_of(words: Iterable[str], box: Box | None) -> Line:
    """Engines also give each Chinese or Japanese character as a word."""
    return Line(join_lines(" ".join(word.split()) for word in words), box)


def box_of(*edges: str | None, has_size: bool = False) -> Box | None:
    """From the left, top, right and bottom, or the width and height in place of the last two."""
    try:
        left, top, right, bottom = (float((edge or "").replace(",", ".")) for edge in edges)
    except ValueError:
        return None
    box = Box(left, top, left + right, top + bottom) if has_size else Box(left, top, right, bottom)
    return box if all(map(math.isfinite, box)) and box.right > box.left else None


def around(boxes: Iterable[Box | None]) -> Box | None:
    known = list(filter(None, boxes))
    if not known:
        return None
    lefts, tops, rights, bottoms = zip(*known, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def source_of(pages: Iterable[Page], lang: str | None = None) -> Source:
    parts: list[str] = []
    furniture: set[int] = set()
    n_lines = 0
    for page in pages:
        for block in page:
            for paragraph in _paragraphs(block):
                parts.append(paragraph + "\n\n")
                first, n_lines = n_lines, n_lines + paragraph.count("\n") + 1
                furniture.update(range(first, n_lines) if block.is_furniture else ())
        parts.append("\f" if parts else "")
    source = read_pages("".join(parts), furniture)
    return replace(source, text=source.text.rstrip(), lang=language_code(lang))


def _paragraphs(block: Block) -> Iterator[str]:
    """A block may hold several paragraphs, which the places of its lines show."""
    lines = [line for line in block.lines if line.text]
    starts = _paragraph_starts(lines) if len(lines) > 2 and all(box for _, box in lines) else []
    for start, end in pairwise([0, *starts, len(lines)] if lines else []):
        yield "\n".join(line.text for line in lines[start:end])


def _paragraph_starts(lines: list[Line]) -> list[int]:
    boxes = [line.box for line in lines if line.box]
    character = median((box.right - box.left) / len(text) for text, box in lines if box)
    pitch = median(below.bottom - above.bottom for above, below in pairwise(boxes))
    starts = []
    for index, (above, below) in enumerate(pairwise(boxes), 1):
        text = lines[index - 1].text
        if not (ends_sentence(text) or text[-1] in COLONS) or lines[index].text[0].islower():
            continue
        # Only lines nearby give the margins, since a scan is askew and text flows round pictures.
        near = boxes[max(index - 2, 0) : index + 3]
        next_lefts = [box.left for box in boxes[index + 1 : index + 2]]
        indent = below.left - max([above.left, *next_lefts])
        room = min(near[0].right if index > 1 else math.inf, max(b.right for b in near))
        word = lines[index].text.partition(" ")[0][:20]
        is_short = room - above.right > (len(word) + 3) * character
        if indent > 1.5 * character or is_short or below.bottom - above.bottom > 1.6 * pitch > 0:
            starts.append(index)
    return starts
