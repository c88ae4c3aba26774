"""Markdown as HTML that runs nothing, loads nothing, and shows all that the author wrote."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.token import Token

from ..readers.markdown import FRONT_MATTER, LINE_END, new_parser

_BLOCK_MARKUP = re.compile(r"[\s#>*+\-_=|:~`\\.)]+")
_FOOTNOTE = re.compile(r" {0,3}\[\^[^\]]+\]:")
_SHORT_ADDRESS = 200
_ADDRESS_SHARE = 12
"""Long addresses may take this many times the room of the text, more than escaping them adds."""


def markdown_as_html(text: str, anchor: Callable[[str], str], heading_ids: Iterator[str]) -> str:
    """`anchor` gives the id of a paragraph from its text."""
    parts = []
    if front_matter := FRONT_MATTER.match(text):
        parts.append(_as_written(front_matter[0]))
        text = text[front_matter.end() :]
    parser, lines = _parser(), LINE_END.split(text)
    tokens = parser.parse(text)
    _limit_addresses(tokens, _ADDRESS_SHARE * len(text))
    for block in _top_level_blocks(tokens):
        if block[0].type == "heading_open" and (name := next(heading_ids, "")):
            block[0].attrSet("id", name)
        _show_what_is_hidden(block, lines)
        source = _source(block[0], lines)
        # The parser drops a row's spare cells, and whatever is nested too deeply.
        if _size(source) > sum(_size(token.content + token.info) for token in block):
            parts.append(_as_written(source))
            continue
        if block[0].type == "paragraph_open":
            block[0].attrSet("id", anchor(source))
            if _FOOTNOTE.match(source):
                block[0].attrSet("class", "footnote")
        parts.append(parser.renderer.render(block, parser.options, {}))
    return "".join(parts)


def _limit_addresses(tokens: Sequence[Token], room: int) -> None:
    """Each use of a reference link repeats its address, which the page shows in any case."""
    for link in (child for token in tokens for child in token.children or ()):
        size = sum(len(str(value)) for value in link.attrs.values())
        if link.type == "link_open" and size > _SHORT_ADDRESS:
            room -= size
            link.attrs = link.attrs if room >= 0 else {}


def _top_level_blocks(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    first = 0
    for stop, token in enumerate(tokens, 1):
        if token.level == 0 and token.nesting <= 0:
            yield tokens[first:stop]
            first = stop


def _show_what_is_hidden(block: Sequence[Token], lines: Sequence[str]) -> None:
    numbers: dict[int, str] = {}
    for token in block:
        if token.type == "definition":
            token.content = _source(token, lines)
        elif token.type == "list_item_open" and token.info:
            # A browser would count the items, as it should only where all have one number.
            if numbers.setdefault(token.level, token.info) != token.info:
                token.attrSet("value", int(token.info))
        elif token.type == "ordered_list_close":
            numbers.pop(token.level + 1, None)


def _source(token: Token, lines: Sequence[str]) -> str:
    return "\n".join(lines[slice(*token.map or (0, 0))])


def _size(text: str) -> int:
    return len(_BLOCK_MARKUP.sub("", text))


def _as_written(text: str) -> str:
    return f"<pre>{escape(text)}</pre>\n"


@cache
def _parser() -> MarkdownIt:
    # Raw HTML stays text, and an image becomes a link.
    parser = new_parser(html=False, inline_definitions=True).disable("image")
    parser.block.ruler.at("reference", _definition_unless_footnote)
    parser.add_render_rule("definition", _definition)
    parser.add_render_rule("fence", _fence)
    parser.add_render_rule("link_close", _link_close)
    return parser


def _definition_unless_footnote(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    is_footnote = state.src.startswith("[^", state.bMarks[line] + state.tShift[line])
    return not is_footnote and reference(state, line, end, silent)


def _definition(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    return f"<p><small>{escape(tokens[index].content)}</small></p>\n"


def _fence(renderer: Any, tokens: Sequence[Token], index: int, *more: Any) -> str:
    label = escape(tokens[index].info.strip())
    caption = f"<div><small>{label}</small></div>\n" if label else ""
    return caption + str(renderer.fence(tokens, index, *more))


def _link_close(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    """A link without text shows its address."""
    before = tokens[index - 1]
    return (
        escape(str(before.attrs.get("href", ""))) if before.type == "link_open" else ""
    ) + "</a>"
