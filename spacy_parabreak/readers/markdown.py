"""Markdown: find the running prose, and the places in it where a blank line does no harm."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, Any

from ..text.source import Block, Source
from .limits import MAX_NESTING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?=\S).*?(?<=[\r\n])(?:\1|\.\.\.)[ \t]*(?![^\r\n])", re.DOTALL
)
LINE_END = re.compile(r"\r\n?|\n")
# Common extensions, which CommonMark takes for prose: mathematics, directives, admonitions,
# footnotes, templates, loose tables, MDX and definition lists.
_NOT_PROSE = re.compile(
    r"\$\$|\\\[|\\begin|:::|!!!|\?\?\?|\[\^[^\]]{1,40}\]:|\{[{%]|\||import .{1,200} from ['\"]"
    r"|export (const|default)"
)
_NOT_PROSE_LINE = re.compile(r"[\r\n] {0,3}(: |:::|\$\$|\[\^[^\]]{1,40}\]:)")
_OPENS_A_BLOCK = re.compile(
    r"(#{1,6}|[-+*:]|\d{1,9}[.)])(\s|$)|[>|]|```|~~~|<[A-Za-z/!?]|\[[^\]]{0,999}\]:"
    r"|[-*_=] *[-*_=] *[-*_=]"
)
_INLINE_MARKUP = re.compile(r"[*_`\[<~]")
_VOID_ELEMENT = re.compile(r"<(br|hr|img|wbr|input)\b|<[!?]|.*/>$", re.DOTALL | re.IGNORECASE)
_STRONG_SIGN = re.compile(r"^(```|~~~)[\w+-]*\r?$|^\|? ?:?-{3,}:? ?\|[-:| ]*\r?$", re.MULTILINE)
_HEADING = re.compile(r"^#{1,6} \S.{0,100}$", re.MULTILINE)
_MARK = re.compile("\ue000(\\d{1,12})\ue001")


def looks_like_markdown(text: str) -> bool:
    head = text[:100_000]
    has_heading = _HEADING.search(head) and re.search(r"\n\r?\n", head)
    return bool(has_heading or FRONT_MATTER.match(head) or _STRONG_SIGN.search(head))


def read_markdown(text: str) -> Source:
    front_matter = FRONT_MATTER.match(text)
    body = front_matter.end() if front_matter else 0
    line_starts = [body, *(end.end() for end in LINE_END.finditer(text, body)), len(text)]
    edges, prose_starts = {0, body, len(text)}, set()
    for token in _parser(inline=False).parse(text[body:]):
        if token.level == 0 and token.map:
            edges.update(line_starts[line] for line in token.map)
            if token.type == "paragraph_open":
                prose_starts.add(line_starts[token.map[0]])
    blocks = []
    for start, end in pairwise(sorted(edges)):
        if content := text[start:end].strip():
            first = text.index(content[0], start)
            is_prose = start in prose_starts and not (
                _NOT_PROSE.match(content) or _NOT_PROSE_LINE.search(content)
            )
            blocks.append(Block(first, first + len(content), "prose" if is_prose else "code"))
    return Source(text, blocks=blocks, is_markdown=True)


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
            safe += [
                start
                for start in _outside_inline_markup(source.text, block, candidates)
                if not _OPENS_A_BLOCK.match(source.text, start)
                and not _NOT_PROSE.match(source.text, start)
                and not _strands_markup(source.text[max(start - 80, block.start_char) : start])
            ]
    return safe


def _strands_markup(before: str) -> bool:
    """Whether the paragraph would end in a hard line break, or in a line that is an underline."""
    return bool(re.search(r"\\[\r\n]\s*$|(^|[\r\n])[-=*_ ]*[-=*_]\s*$", before))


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
    for token in _parser(inline=True).parseInline(marked)[0].children or ():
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


def new_parser(**options: Any) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # At its limit the parser drops the rest of the text. A list takes two levels.
    options = {"maxNesting": MAX_NESTING, **options}
    return MarkdownIt("commonmark", options).enable(["table", "strikethrough"])


@cache
def _parser(*, inline: bool) -> "MarkdownIt":
    return new_parser() if inline else new_parser().disable("inline")
