"""From paragraphs to a source."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from ...text.layout import VERY_LONG_WORDS, Layout
from ...text.source import Block, PageStart, Source
from ..plain.endings import HYPHENS
from ..segments import joiner
from .model import Line, LineGroup
from .norms import Norms

_LONGEST_PARAGRAPH = 1000
_ADDRESS_SO_FAR = re.compile(r"(?:https?:|www\.|(?i:doi): ?10\.|\w@)(?:\S*[-./_=&?#])?$")


def assembled(paragraphs: list[list[LineGroup]], norms: Norms, *, keeps_lines: bool) -> Source:
    parts: list[str] = []
    length = 0
    blocks, doubts, furniture = [], [], []
    pages: list[PageStart] = []
    for paragraph in paragraphs:
        head, start = paragraph[0], length + 2 * bool(parts)
        for group in paragraph:
            text = _text(group, keeps_lines)
            gap = (
                "" if not parts else "\n\n" if group is head else _gap(parts[-1], text, keeps_lines)
            )
            length += len(gap)
            if not pages or pages[-1].number != group.page:
                pages.append(PageStart(length, group.page))
            if group.doubt is not None and head.kind == "prose":
                doubts.append((length, group.doubt))
            parts += [gap, text]
            length += len(text)
        # A table may start or end with an empty cell.
        start += len(parts[-1]) - len(parts[-1].lstrip("\t"))
        end = length - len(parts[-1]) + len(parts[-1].rstrip("\t"))
        blocks.append(Block(start, end, head.kind, head.level, head.depth))
        if head.is_furniture:
            furniture.append((start, length))
    # Where the page marks many paragraphs, even a long one is the author's.
    longest = _LONGEST_PARAGRAPH if norms.marks_paragraphs else VERY_LONG_WORDS
    layout = Layout(
        shows_paragraphs=True, longest_words=longest, doubts=doubts, furniture=furniture
    )
    return Source("".join(parts), blocks=blocks, pages=pages, layout=layout)


def _text(group: LineGroup, keeps_lines: bool) -> str:
    if group.kind == "code":
        return "\n".join(_code_lines(group.lines))
    if group.kind in ("table", "verse"):
        return "\n".join(line.text for line in group.lines)
    texts = [line.text for line in group.lines]
    return texts[0] + "".join(_gap(a, b, keeps_lines) + b for a, b in pairwise(texts))


def _gap(above: str, below: str, keeps_lines: bool) -> str:
    """A line end stays after a hyphen, where it shows that a word may be divided."""
    if not keeps_lines and _is_cut_address(above, below):
        return ""
    if keeps_lines or (above[-1] in HYPHENS and above[-2:-1].isalnum()):
        return "\n"
    is_tied = above[-1] in "–—/" and above[-2:-1] not in ("", " ")
    return "" if is_tied else joiner(above[-1], below[0])


def _is_cut_address(above: str, below: str) -> bool:
    word = below.partition(" ")[0]
    goes_on = word[0].islower() or word[0].isdigit() or "/" in word
    return goes_on and _ADDRESS_SO_FAR.search(above[-200:]) is not None


def _code_lines(lines: list[Line]) -> Iterator[str]:
    left = min(line.left for line in lines)
    step = median(line.width / len(line.text) for line in lines) or 1
    pitch = min((b.baseline - a.baseline for a, b in pairwise(lines)), default=0)
    for above, line in pairwise([lines[0], *lines]):
        if line.baseline - above.baseline > 1.7 * pitch > 0:
            yield ""
        yield " " * min(round((line.left - left) / step), 80) + line.text
