"""Readers for the formats of the sources. Each gives the texts of one file."""

import html
import re
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from lxml import etree
from markdown_it import MarkdownIt

_ARTICLE = re.compile(r'<doc id="\d+"[^>]* title="([^"]*)">\n[^\n]*\n(.*?)</doc>', re.DOTALL)
_SPEAKER_NOTES = re.compile(r"^(?:[^.]{0,80}\. ?- |- )?(?:\([A-Z]{2}\) ?)?")
_SPACE_AT_MARK = re.compile(r" (?=[,.;:!?)]|'s\b)|(?<=\() ")
_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+).*?\n\1", re.DOTALL)
_EXTENSIONS = re.compile(r"(?m)^\[\^[^\]]*\]:.*|\[\^[^\]]*\]| ?\[@[^\]]*\]|\{[:#][^}\n]*\}")
_MARKDOWN = MarkdownIt().enable("table")
_NOT_RUNNING_TEXT = (
    *("aside", "blockquote", "dl", "figure", "footer", "nav", "ol", "pre", "script", "style"),
    *("sup", "table", "ul", "exercise", "footnote", "glossary", "list", "note"),
)


class Element(NamedTuple):
    text: str
    level: int = 0
    """A heading's level, or 0 for a paragraph."""


class Text(NamedTuple):
    blocks: list[Element]
    group: str | None = None


class File(NamedTuple):
    path: PurePosixPath
    content: str
    select: str = "/*"
    """In markup, an XPath to the elements that each hold a text."""


def read_xml(file: File) -> Iterator[Text]:
    """TEI, CNXML, Hansard or XHTML, with namespaces left aside."""
    root = etree.fromstring(file.content.encode(), etree.XMLParser(recover=True))
    for element in root.iter(etree.Element):
        element.tag = element.tag.rpartition("}")[2]
    return _texts(root, file.select)


def read_novel(file: File) -> Iterator[Text]:
    """An ELTeC novel, whose group is its author."""
    author = re.search(r"<author\b[^>]*>([^(<\[]*)", file.content)
    return (Text(text.blocks, author and " ".join(author[1].split())) for text in read_xml(file))


def read_html(file: File) -> Iterator[Text]:
    page = f"<html>{file.content}".encode()
    return _texts(etree.fromstring(page, etree.HTMLParser(encoding="utf-8")), file.select)


def read_markdown(file: File) -> Iterator[Text]:
    body = _EXTENSIONS.sub("", _FRONT_MATTER.sub("", file.content))
    return read_html(file._replace(content=_MARKDOWN.render(body)))


def read_conversation(file: File) -> Iterator[Text]:
    """Markdown whose headings name the speakers."""
    for text in read_markdown(file):
        yield Text([block for block in text.blocks if not block.level])


def read_wiki(file: File) -> Iterator[Text]:
    """A file that WikiExtractor wrote. Its shortest lines are headings without a level."""
    for title, body in _ARTICLE.findall(file.content):
        lines = [Element(line) for line in body.split("\n") if line.count(" ") >= 3]
        yield Text(lines, html.unescape(title))


def read_europarl(file: File) -> Iterator[Text]:
    """A chapter of Europarl, in a folder named after its sitting."""
    for speech in re.split("<SPEAKER[^>]*>", file.content)[1:]:
        blocks = _SPEAKER_NOTES.sub("", speech.strip()).split("<P>")
        yield Text([Element(block) for block in blocks], file.path.parent.name)


def read_slate(file: File) -> Iterator[Text]:
    """Plain text from the Open American National Corpus, with spaces where markup stood."""
    blocks = (" ".join(block.split()) for block in re.split(r"\n\s*\n", file.content))
    yield Text(
        [Element(_SPACE_AT_MARK.sub("", each)) for each in blocks], f"slate-{file.path.stem}"
    )


def _texts(root: Any, select: str) -> Iterator[Text]:
    etree.strip_elements(root, *_NOT_RUNNING_TEXT, with_tail=False)
    for mark in root.xpath("//a[starts-with(@id, 'noteref')]"):
        mark.clear(keep_tail=True)
    for line_break in root.iter("br", "lb"):
        line_break.text = " "
    for container in root.xpath(select):
        blocks = []
        for element in container.iter(etree.Element):
            if element.tag in ("p", "para", "seg", "ParaText"):
                blocks.append(Element(element.xpath("string()")))
            elif re.fullmatch("h[1-6]", element.tag):
                blocks.append(Element(element.xpath("string()"), int(element.tag[1])))
            elif element.tag in ("head", "title") and element.getparent().tag in ("div", "section"):
                blocks.append(Element(element.xpath("string()"), len(element.xpath("ancestor::*"))))
        yield Text(blocks)


READERS: dict[str, Callable[[File], Iterator[Text]]] = {
    "conversation": read_conversation,
    "europarl": read_europarl,
    "html": read_html,
    "markdown": read_markdown,
    "novel": read_novel,
    "slate": read_slate,
    "wiki": read_wiki,
    "xml": read_xml,
}
