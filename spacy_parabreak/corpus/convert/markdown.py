"""Markdown: the paragraphs of running prose, without their markup."""

import re

from markdown_it import MarkdownIt

from ...readers.decoding import decode
from ...readers.markdown import read_markdown
from .source import Source, tidy

_HEADING = re.compile(r"#{1,6} +(.*?)[ #]*$|(.*?)\s*[\r\n] *(?:=+|-+)$")
_FOOTNOTE_MARK = re.compile(r"\[\^[^\]\s]+\]")


def convert_markdown(data: bytes, name: str, encoding: str | None) -> Source:
    text = decode(data, encoding, name=name)
    parser = MarkdownIt("commonmark").enable("strikethrough")
    # A link by reference needs its definition, which may stand anywhere in the file.
    references: dict = {}
    if "]:" in text:
        parser.parse(text, references)

    def without_markup(inline: str) -> str:
        tokens = parser.parseInline(_FOOTNOTE_MARK.sub("", inline), references)[0].children or ()
        return "".join(
            token.content
            if token.type in ("text", "code_inline")
            else " " * ("break" in token.type)
            for token in tokens
        )

    source = Source()
    for start, end, kind, *_ in read_markdown(text).blocks:
        block = text[start:end]
        if kind == "prose":
            source.add_block(without_markup(block))
        elif heading := _HEADING.match(block):
            source.start_section()
            source.title = (
                source.title or tidy(without_markup(heading[1] or heading[2] or "")) or None
            )
    return source
