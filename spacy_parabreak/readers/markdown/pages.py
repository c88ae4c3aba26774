"""Markdown that a converter made of printed pages."""

import re
from dataclasses import replace
from itertools import pairwise

from ...text.edits import edited
from ...text.source import Block, Source
from ..plain.endings import COMMAS, HYPHENS
from ..plain.furniture import find_furniture
from ..plain.lines import split_lines

_RULE = re.compile(r"[-*_]{3,}|<!--.{0,40}-->")
_SPACE = re.compile(r"\s*")


def without_furniture(source: Source) -> Source:
    """Less its running heads and page numbers, and the rules that part a sentence."""
    text, lines = source.text, split_lines(source.text)
    spans = {(lines[i].start, lines[i].end) for i in find_furniture(lines, has_pages=False)}
    spans = {
        (start, end)
        for start, end in spans
        if (block := source.block_at(start)) and (block.is_prose or block[:2] == (start, end))
    }
    blocks = [block for block in source.blocks if block[:2] not in spans]
    for above, rule, below in zip(blocks, blocks[1:], blocks[2:], strict=False):
        if _RULE.fullmatch(text, *rule[:2]) and _runs_on(text, above, below):
            spans.add(rule[:2])
    ends = {start: _SPACE.match(text, end) for start, end in sorted(spans)}
    return edited(source, [(start, space.end(), "") for start, space in ends.items() if space])


def with_whole_sentences(source: Source) -> Source:
    """Joins the paragraphs that the end of a line, a column or a page has parted."""
    blocks, edits = list(source.blocks[:1]), []
    for above, below in pairwise(source.blocks):
        if _runs_on(source.text, above, below):
            edits.append((above.end_char, below.start_char, "\n"))
            below = blocks.pop()._replace(end_char=below.end_char)
        blocks.append(below)
    return edited(replace(source, blocks=blocks), edits)


def _runs_on(text: str, above: Block, below: Block) -> bool:
    last = text[above.end_char - 1]
    is_open = last.isalnum() or last in COMMAS + HYPHENS
    return above.is_prose and below.is_prose and is_open and text[below.start_char].islower()
