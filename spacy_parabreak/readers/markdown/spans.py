"""The places in Markdown's prose where a blank line does no harm."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise
from typing import Any

from ...text.source import Block, Source
from .syntax import NOT_PROSE, parser

_OPENS_A_BLOCK = re.compile(
    r"(#{1,6}|[-+*:]|\d{1,9}[.)])(\s|$)|[>|]|```|~~~|<[A-Za-z/!?]|\[[^\]]{0,999}\]:"
    r"|[-*_=] *[-*_=] *[-*_=]"
)
_INLINE_MARKUP = re.compile(r"[*_`\[<~]")
_VOID_ELEMENT = re.compile(r"<(br|hr|img|wbr|input)\b|<[!?]|.*/>$", re.DOTALL | re.IGNORECASE)
_MARK = re.compile("\ue000(\\d{1,12})\ue001")
# The spans of extensions: mathematics, highlights and comments. Braces are counted, as they nest.
_OTHER_SPAN = re.compile(
    r"\$\$[^$]+\$\$|\$(?=\S)[^$]+(?<=\S)\$(?!\d)|\\\((?:[^\\]|\\[^()])+\\\)"
    r"|==(?=\S)[^=]+(?<=\S)==|%%[^%]+%%|[{}]"
)


def prose_only(source: Source) -> str:
    """The text at its full length, with one mark in place of each block that is not prose."""
    parts, done = [], 0
    for start, end, kind, *_ in source.blocks:
        if kind != "prose":
            parts += [source.text[done:start], "§".ljust(end - start)]
            done = end
    return "".join([*parts, source.text[done:]])


def safe_starts(source: Source, starts: Sequence[int]) -> list[int]:
    """Those of `starts` at which a new paragraph leaves the markup meaning what it did."""
    safe = []
    for block, group in groupby(starts, source.block_at):
        assert block is not None
        candidates = list(group)
        if candidates[0] == block.start_char:
            safe.append(candidates.pop(0))
        if block.is_prose:
            candidates = _outside_extensions(source.text, block, candidates)
            safe += [
                start
                for start in _outside_inline_markup(source.text, block, candidates)
                if not _OPENS_A_BLOCK.match(source.text, start)
                and not NOT_PROSE.match(source.text, start)
                and not _strands_markup(source.text[max(start - 80, block.start_char) : start])
            ]
    return safe


def _strands_markup(before: str) -> bool:
    """Whether the paragraph would end in a hard line break, or in a line that is an underline."""
    return bool(re.search(r"\\[\r\n]\s*$|(^|[\r\n])[-=*_ ]*[-=*_]\s*$", before))


def _outside_extensions(text: str, block: Block, starts: list[int]) -> list[int]:
    is_inside, opened = [0] * (len(starts) + 1), []
    for match in _OTHER_SPAN.finditer(text, block.start_char, block.end_char):
        if match[0] == "{":
            opened.append(match.start())
        elif match[0] != "}" or opened:
            is_inside[bisect_right(starts, opened.pop() if match[0] == "}" else match.start())] += 1
            is_inside[bisect_right(starts, match.end() - 1)] -= 1
    return [start for start, depth in zip(starts, accumulate(is_inside), strict=False) if not depth]


def _outside_inline_markup(text: str, block: Block, starts: list[int]) -> list[int]:
    if not starts or not _INLINE_MARKUP.search(text, block.start_char, block.end_char):
        return starts
    # Mark each candidate, and see which marks the parser leaves outside emphasis, links and code.
    edges = [block.start_char, *starts, block.end_char]
    first, *rest = (text[start:end].replace("\ue000", "?") for start, end in pairwise(edges))
    marked = first + "".join(f"\ue000{n}\ue001 {part}" for n, part in enumerate(rest))
    outside = []
    depth = brackets = 0
    token: Any
    for token in parser(inline=True).parseInline(marked)[0].children or ():
        depth += token.nesting
        if token.type == "html_inline" and not _VOID_ELEMENT.match(token.content):
            brackets = max(brackets + (-1 if token.content.startswith("</") else 1), 0)
        elif token.type == "text":
            # A reference link is plain brackets here, since its definition is elsewhere.
            for found in re.finditer(rf"[\[\]]|{_MARK.pattern}", token.content):
                if found[1] is None:
                    brackets = max(brackets + (1 if found[0] == "[" else -1), 0)
                elif not depth and not brackets and int(found[1]) < len(starts):
                    outside.append(starts[int(found[1])])
    return outside
