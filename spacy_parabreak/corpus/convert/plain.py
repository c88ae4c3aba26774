"""Plain text, with a blank line, an indent or a line end between paragraphs."""

import re
from collections.abc import Iterator
from statistics import mean

from ...readers.decoding import decode
from ...text.words import count_words
from .source import Source, ends_like_prose

_GUTENBERG_MARK = re.compile(r"^\*\*\* ?(START|END) OF TH.*PROJECT GUTENBERG.*$", re.MULTILINE)
_BLANK_LINES = re.compile(r"\n((?:[^\S\n]*\n)+)")
_BULLET = re.compile(r"\s*[*+•·▪◦]\s")
# One of these alone is more likely dialogue or a numbered paragraph.
_WEAK_BULLET = re.compile(r"\s*(?:-|\d{1,3}[.)]|[a-z]\))\s")
_NOT_PROSE = re.compile(r"\s*(?:\[(?:Illustration|Footnote|Sidenote)|#+ |\|)|.*\n\s*[=-]{3,}\s*$")
_WIDEST_WRAP = 130
_SHORT_HEADING = 6


def convert_plain(data: bytes, name: str, encoding: str | None) -> Source:
    text = "\n".join(decode(data, encoding, name=name).replace("\f", "").splitlines())
    parts = _BLANK_LINES.split(_without_gutenberg_markup(text).strip("\n"))
    blocks, blank_lines = parts[::2], [0, *(gap.count("\n") for gap in parts[1::2])]
    usual_gap = sorted(blank_lines)[len(blank_lines) // 2]
    source = Source()
    for block, gap in zip(blocks, blank_lines, strict=True):
        stands_apart = gap > usual_gap and count_words(block) <= _SHORT_HEADING
        if stands_apart or _NOT_PROSE.match(block):
            source.start_section()
            continue
        for paragraph in _paragraphs(block.split("\n"), is_whole_text=len(blocks) == 1):
            if not _BULLET.match(paragraph):
                source.add_block(paragraph)
    return source


def _without_gutenberg_markup(text: str) -> str:
    marks = {match[1]: match for match in _GUTENBERG_MARK.finditer(text)}
    if not marks:
        return text
    start = marks["START"].end() if "START" in marks else 0
    end = marks["END"].start() if "END" in marks else None
    return text[start:end].replace("_", "")  # its mark for italics


def _paragraphs(lines: list[str], *, is_whole_text: bool) -> Iterator[str]:
    is_unwrapped = mean(map(len, lines)) > _WIDEST_WRAP or (
        is_whole_text and mean(map(ends_like_prose, lines)) > 0.6
    )
    if is_unwrapped:
        yield from lines
        return
    items = [i for i, line in enumerate(lines) if _BULLET.match(line) or _WEAK_BULLET.match(line)]
    if len(items) > 1 and (items[0] == 0 or lines[items[0] - 1].rstrip().endswith(":")):
        lines = lines[: items[0]]
    is_indented = [line[:1].isspace() for line in lines]
    indents_mark_starts = not all(is_indented) and (is_whole_text or is_indented[0])
    paragraph: list[str] = []
    for line, indented in zip(lines, is_indented, strict=True):
        if paragraph and indented and indents_mark_starts:
            yield " ".join(paragraph)
            paragraph = []
        paragraph.append(line)
    yield " ".join(paragraph)
