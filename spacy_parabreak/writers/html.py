"""One HTML page that needs no other file."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import ClassVar, NamedTuple

from ..languages.detection import UNKNOWN
from ..text.outline import Outline
from ..text.words import without_underline
from .base import Writer, encoded, one_line, short_clock
from .contents import Anchors, Contents, Entry, Heading, page_title
from .links import moment
from .markdown import MarkdownWriter
from .markdown_source import spliced
from .passages import ShownParagraph, passages

_OPENING = """\
<!DOCTYPE html>
<html{lang}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
"""
_ANCHOR_CHARACTERS = 40
_FOOTNOTE_MARK = re.compile(r"^(?:\d{1,3}|[*†‡§]{1,3})(?= )")


class _Item(NamedTuple):
    depth: int
    list_tag: str
    opening: str
    """All but the end tag, since a list may follow inside it."""


@dataclass(frozen=True, kw_only=True)
class HtmlWriter(Writer):
    suffix = ".html"
    has_links = True
    chapter_level: ClassVar[int] = 2

    _ids: Counter[str] = field(default_factory=Counter, init=False)
    _anchors: Anchors = field(default_factory=Anchors, init=False)

    def opening(self, first: Outline) -> str:
        return _OPENING.format(
            lang="" if self.many else lang_attribute(first.lang),
            title=escape(one_line(self.title or page_title(first))),
            style=Path(__file__).with_name("page.css").read_text("utf-8"),
        )

    def document(self, outline: Outline) -> str:
        contents = Contents.of(outline, self.title, self._anchors, self.chapter_level)
        if outline.source.is_markdown:
            from .markdown_html import markdown_as_html

            added = MarkdownWriter().additions(outline, contents)
            text = spliced(outline, added, speakers=self.speakers)
            ids = [anchor for _, anchor in contents.headings.values() if outline.chapters]
            if contents.title:
                ids.insert(sum(at < contents.start_char for at in contents.headings), "")
            body = markdown_as_html(text, self._id, iter(ids))
        else:
            body = "".join(_nested(self._blocks(outline, contents)))
        return f"<article{lang_attribute(outline.lang) if self.many else ''}>\n{body}</article>\n"

    def closing(self) -> str:
        return "</body>\n</html>\n"

    def _blocks(self, outline: Outline, contents: Contents) -> Iterator[str | _Item]:
        if contents.title:
            yield f'<h1 class="title" dir="auto">{escape(contents.title)}</h1>\n'
        for passage in passages(outline, self):
            at = passage.paragraph.start_char
            if contents.entries and at == contents.start_char:
                yield f"<nav>\n{''.join(_nested(map(self._entry, contents.entries)))}</nav>\n"
            heading, anchor = contents.headings.get(at, (None, ""))
            if heading:
                yield self._heading(heading, anchor, passage)
            if not heading or heading.is_made:
                yield self._block(passage)

    def _entry(self, entry: Entry) -> _Item:
        link = f'<a href="#{entry.anchor}">{escape(entry.text)}</a>'
        if entry.start is not None:
            link += " " + self._time(short_clock(entry.start), entry.start)
        return _Item(entry.depth, "ul", f'<li><div dir="auto">{link}</div>')

    def _heading(self, heading: Heading, anchor: str, passage: ShownParagraph) -> str:
        text = (
            escape(heading.text)
            if heading.is_made
            else self._lead(passage) + _text(without_underline(passage.text))
        )
        tag, start = f"h{min(heading.level, 6)}", passage.paragraph.start
        html = f'<{tag} id="{anchor}" dir="auto">{text}</{tag}>\n'
        if start is None or any(run.role in ("stamp", "time") for run in passage.lead):
            return html
        return f'{html}<div class="when">{self._time(short_clock(start), start)}</div>\n'

    def _block(self, passage: ShownParagraph) -> str | _Item:
        kind, lead, text = passage.paragraph.kind, self._lead(passage), passage.text
        named = f'id="{self._id(text)}" dir="auto"'
        if kind == "item":
            number, text = passage.as_item()
            if number is None:
                return _Item(passage.depth, "ul", f"<li {named}>{lead}{_text(text)}")
            # A browser would count for itself, and knows no numbers such as "(a)" or "2.1".
            opening = f'<li {named} class="numbered"><span class="number">{escape(number)}</span> '
            return _Item(passage.depth, "ol", opening + lead + _text(text))
        if kind in ("code", "table"):
            lead = f"<p>{lead}</p>\n" if lead else ""
            if kind == "table" and (rows := passage.as_rows()):
                cells = ("".join(f"<td>{_text(cell)}</td>" for cell in row) for row in rows)
                body = "".join(f"<tr>{row}</tr>\n" for row in cells)
                return f"{lead}<table {named}>\n{body}</table>\n"
            return f"{lead}<pre {named}><code>{_verbatim(text)}</code></pre>\n"
        if kind == "quote":
            return f"<blockquote><p {named}>{lead}{_text(passage.as_quote())}</p></blockquote>\n"
        content = _verbatim(text).replace("\n", "<br>") if kind == "verse" else _text(text)
        if kind == "footnote":
            content = _FOOTNOTE_MARK.sub(r"<sup>\g<0></sup>", content)
        style = "" if kind == "prose" else f' class="{kind}"'
        return f"<p {named}{style}>{lead}{content}</p>\n"

    def _lead(self, passage: ShownParagraph) -> str:
        parts = []
        for text, role in passage.lead:
            if role in ("stamp", "time"):
                parts.append(self._time(text, passage.paragraph.start))
            else:
                parts.append(f"<b>{_text(text)}</b>" if role == "name" else _text(text))
        return "".join(parts)

    def _time(self, text: str, seconds: float | None) -> str:
        time, address = f"<time>{text}</time>", moment(self.link, seconds)
        return f'<a href="{escape(address)}">{time}</a>' if address else time

    def _id(self, text: str) -> str:
        """From a paragraph's opening, so that it holds when the breaks or words elsewhere move."""
        opening = "".join(text.split(None, _ANCHOR_CHARACTERS))[:_ANCHOR_CHARACTERS]
        name = f"p-{sha256(encoded(opening)).hexdigest()[:8]}"
        self._ids[name] += 1
        return name if self._ids[name] == 1 else f"{name}-{self._ids[name]}"


def _nested(blocks: Iterable[str | _Item]) -> Iterator[str]:
    """The blocks, with lists around the items."""
    lists: list[str] = []
    for block in [*blocks, ""]:
        if isinstance(block, str):
            yield from (f"</li>\n</{lists.pop()}>\n" for _ in range(len(lists)))
            yield block
            continue
        depth = min(block.depth, len(lists))
        while lists[depth:] not in ([], [block.list_tag]):
            yield f"</li>\n</{lists.pop()}>\n"
        yield "</li>\n" if lists[depth:] else f"{chr(10) if lists else ''}<{block.list_tag}>\n"
        lists[depth:] = [block.list_tag]
        yield block.opening


def _text(text: str) -> str:
    return escape(text, quote=False).replace("\n", "<br>\n")


def _verbatim(text: str) -> str:
    return escape(textwrap.dedent(text), quote=False)


def lang_attribute(lang: str | None) -> str:
    return f' lang="{escape(lang)}"' if lang and lang != UNKNOWN else ""
