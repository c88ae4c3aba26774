"""Markdown. Its markup stays in the text, and each block is told by its kind."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from ...text.source import Block, Kind, Source
from .spans import prose_only, safe_starts
from .syntax import FRONT_MATTER, LINE_END, NOT_PROSE, new_parser, parser
from .turns import LABEL, with_turns

__all__ = [
    "FRONT_MATTER",
    "LINE_END",
    "looks_like_markdown",
    "markup_remover",
    "new_parser",
    "prose_only",
    "read_markdown",
    "safe_starts",
]

_KINDS: dict[str, Kind] = {
    "paragraph_open": "prose",
    "heading_open": "heading",
    "blockquote_open": "quote",
    "table_open": "table",
}
_NOT_PROSE_LINE = re.compile(r"[\r\n] {0,3}(: |:::|\$\$)")
_FOOTNOTE = re.compile(r"(?<![^\r\n]) {0,3}\[\^[^\]\s]{1,40}\]:")
_FOOTNOTE_MARK = re.compile(r"\[\^[^\]\s]{1,40}\]:?")
_LONGEST_VERSE = 80
_STRONG_SIGN = re.compile(r"^(```|~~~)[\w+-]*\r?$|^\|? ?:?-{3,}:? ?\|[-:| ]*\r?$", re.MULTILINE)
_HEADING = re.compile(r"(?:\A\s*|\n\r?\n)(#{1,6}) \S.{0,100}$(?!\n\1 )", re.MULTILINE)
_INLINE_SIGN = re.compile(r"\w\]\(\S|\*\*\w[^*\n]{0,200}\*\*|`\w[^`\n]{0,200}`")


def looks_like_markdown(text: str) -> bool:
    """One `#` may be a legend or a comment, and a form feed shows the text of printed pages."""
    head = text[:100_000]
    if "\f" in head:
        return False
    headings = list(_HEADING.finditer(head)) if re.search(r"\n\r?\n", head) else []
    is_backed = len(headings) > 1 or _INLINE_SIGN.search(head)
    has_heading = any(is_backed or not each.start() or len(each[1]) > 1 for each in headings)
    has_turns = sum(LABEL.match(line) is not None for line in head.splitlines()) > 2
    return bool(has_heading or has_turns or FRONT_MATTER.match(head) or _STRONG_SIGN.search(head))


def read_markdown(text: str) -> Source:
    blocks: list[Block] = []
    for (start, block), (end, _) in pairwise(sorted(_edges(text).items())):
        if content := text[start:end].strip():
            first = text.index(content[0], start)
            block = block._replace(start_char=first, end_char=first + len(content))
            blocks += _refined(text, block) if block.is_prose else [block]
    return with_turns(Source(text, blocks=blocks, is_markdown=True))


def markup_remover(text: str) -> Callable[[str], str]:
    """Gives the words of any block of `text`, on one line and without marks of footnotes."""
    references: dict[str, object] = {}
    if "]:" in text:  # A link's definition may stand anywhere in the file.
        parser(inline=False).parse(text, references)

    def words(block: str) -> str:
        tokens = parser(inline=True).parse(_FOOTNOTE_MARK.sub("", block), references)
        parts = (
            child.content
            if child.type in ("text", "code_inline")
            else " " * ("break" in child.type)
            for token in tokens
            for child in (*(token.children or ()), token.copy(type="break"))
        )
        return " ".join("".join(parts).split())

    return words


def _edges(text: str) -> dict[int, Block]:
    """What starts at each line that opens a block. Whatever else is markup counts as code."""
    front_matter = FRONT_MATTER.match(text)
    body = front_matter.end() if front_matter else 0
    line_starts = [body, *(end.end() for end in LINE_END.finditer(text, body)), len(text)]
    other, unparsed = Block(0, 0, "code"), Block(0, 0, "prose", depth=-1)
    edges = {0: other, body: unparsed}
    is_in_list = False
    for token in parser(inline=False).parse(text[body:]):
        if not token.map:
            continue
        start, end = (line_starts[line] for line in token.map)
        if token.level == 0:
            is_in_list = token.type.endswith("list_open")
            level = int(token.tag[1]) if token.type == "heading_open" else None
            edges[start], edges[end] = Block(0, 0, _KINDS.get(token.type, "code"), level), unparsed
        elif (
            is_in_list and token.type == "list_item_open" and edges.get(start, other).kind != "item"
        ):
            edges[start] = Block(0, 0, "item", depth=token.level // 2)
    return edges | {len(text): other}


def _refined(text: str, block: Block) -> Iterator[Block]:
    """CommonMark takes footnotes, verse and extensions for prose, or for links' definitions."""
    start, end = block.start_char, block.end_char
    notes = [note.end() - len(note[0].lstrip()) for note in _FOOTNOTE.finditer(text, start, end)]
    if content := text[start : notes[0] if notes else end].rstrip():
        lines = LINE_END.split(content)
        kind: Kind = "prose"
        if block.depth or NOT_PROSE.match(content) or _NOT_PROSE_LINE.search(content):
            kind = "table" if content[0] == "|" else "code"
        elif lines[1:] and max(map(len, lines)) <= _LONGEST_VERSE and not LABEL.match(content):
            kind = "verse" if all(line.endswith(("  ", "\\")) for line in lines[:-1]) else kind
        yield Block(start, start + len(content), kind)
    for first, limit in pairwise([*notes, end]):
        yield Block(first, first + len(text[first:limit].rstrip()), "footnote")
