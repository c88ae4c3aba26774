"""HTML: the running prose of a page or an e-book's chapter, without what surrounds it."""

# ruff: noqa: SIM905

import codecs
import re
from typing import Any

from ...errors import ParabreakError
from ...readers.decoding import decode
from .source import Source, ends_like_prose, tidy

_HEADINGS = frozenset(["h1", "h2", "h3", "h4", "h5", "h6", "hr"])
_BLOCKS = _HEADINGS | frozenset(
    "p div section article main blockquote center body form td tr table ul ol dl pre figure "
    "nav header footer aside address details".split()
)
_NOT_PROSE = frozenset(
    "head script style noscript template svg math iframe object video audio button select "
    "textarea label rt rp nav header footer aside address figure figcaption ul ol dl menu pre "
    "table dialog summary".split()
)
_ROLES = frozenset(
    "navigation banner contentinfo complementary search dialog note doc-noteref doc-footnote "
    "doc-endnotes doc-pagebreak doc-toc".split()
)
# What Wikipedia, Project Gutenberg, Sphinx and blogs call the parts that are not the text.
_CLASSES = frozenset(
    "reference references reflist hatnote navbox infobox thumb mw-editsection noprint pagenum "
    "pg-boilerplate fnanchor footnote footnotes footnote-ref footnote-reference poem poetry toc "
    "caption headerlink admonition-title sidebar sphinxsidebar footer comments".split()
)
_CHARSET = re.compile(rb"""<[^<>]*?(?:charset|encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
_HIDDEN = re.compile(r"display\s*:\s*none")
_MOST_LINK_TEXT = 0.7
# Stands for <br>. It is white space, so tidying removes it.
_BREAK = "\u2028"
_TWO_BREAKS = re.compile(rf"{_BREAK}\s*{_BREAK}")


def convert_html(data: bytes, name: str, encoding: str | None) -> Source:
    try:
        from lxml import etree
    except ImportError:
        raise ParabreakError(
            "Converting HTML needs lxml. Install the extra: pip install 'spacy-parabreak[train]'"
        ) from None
    markup = decode(data, encoding or _declared_encoding(data), name=name)
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    page = etree.fromstring(markup.encode("utf-8", "replace") or b" ", parser)
    if page is None:
        return Source()
    content = page.xpath("(//main | //*[@role='main'])[1]") or page.xpath(
        "//article[not(ancestor::article | ancestor::aside)]"
    )
    source = _Reader(_NOT_PROSE).read(content or [page])
    if source.n_paragraphs < 2:
        # An old page may be laid out as one large table.
        laid_out = _Reader(_NOT_PROSE - {"table"}).read([page])
        source = laid_out if laid_out.n_paragraphs >= 2 else source
    source.title = tidy((content or [page])[0].xpath("string(.//h1)").rstrip("¶")) or None
    source.author = tidy(page.xpath("string(//meta[@name='author']/@content)")) or None
    return source


def _declared_encoding(data: bytes) -> str | None:
    """What the page says of itself, unless its bytes show better, as after being saved again."""
    match = _CHARSET.search(data[:4096])
    if match is None or _is_utf8(data):
        return None
    try:
        codec = codecs.lookup(match[1].decode()).name
    except LookupError:
        return None
    if codec.startswith(("utf", "ascii")):
        return None
    # Browsers read Latin-1 as its superset.
    return "cp1252" if codec == "iso8859-1" else codec


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True


class _Reader:
    def __init__(self, not_prose: frozenset[str]) -> None:
        self._not_prose = not_prose
        self._source = Source()
        self._pieces: list[str] = []
        self._link_length = 0

    def read(self, roots: list[Any]) -> Source:
        for root in roots:
            self._visit(root, in_paragraph=False)
            self._end_block(is_paragraph=False)
        return self._source

    def _visit(self, element: Any, *, in_paragraph: bool) -> None:
        in_paragraph = in_paragraph or element.tag == "p"
        self._pieces.append(element.text or "")
        for child in element:
            if child.tag in _BLOCKS:
                self._end_block(is_paragraph=in_paragraph)
            if child.tag in _HEADINGS:
                self._source.start_section()
            elif child.tag == "br":
                self._pieces.append(_BREAK)
            elif self._is_text(child):
                if child.tag == "a" and child.get("href"):
                    self._link_length += len(tidy("".join(child.itertext())))
                self._visit(child, in_paragraph=in_paragraph)
                if child.tag in _BLOCKS:
                    self._end_block(is_paragraph=child.tag == "p")
            self._pieces.append(child.tail or "")

    def _is_text(self, element: Any) -> bool:
        if element.tag == "body":
            return True
        return not (
            not isinstance(element.tag, str)
            or element.tag in self._not_prose
            or element.get("role") in _ROLES
            or element.get("hidden") is not None
            or _HIDDEN.search(element.get("style", ""))
            or _CLASSES.intersection([*element.get("class", "").split(), element.get("id")])
        )

    def _end_block(self, *, is_paragraph: bool) -> None:
        text = "".join(self._pieces)
        if self._link_length < _MOST_LINK_TEXT * len(tidy(text)):
            for block in map(tidy, _TWO_BREAKS.split(text)):
                if block and (is_paragraph or ends_like_prose(block)):
                    self._source.add_block(block)
        self._pieces, self._link_length = [], 0
