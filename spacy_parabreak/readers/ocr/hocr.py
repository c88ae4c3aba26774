"""hOCR. It is HTML, which many engines write in a form that is not XML."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from ...errors import ParabreakError
from ...text.source import Source
from .. import limits
from .pages import Box, Line, Page, Region, box_of, line_of, source_of

_BLOCKS = {"ocr_par", "ocr_carea", "ocrx_block", "ocr_column"}
# Tesseract gives the last three to lines. Its "ocr_header" is a heading, and the specification's,
# which holds lines, is a running head.
_LINES = {"ocr_line", "ocrx_line", "ocr_header", "ocr_caption", "ocr_textfloat"}
_FURNITURE = {"ocr_pageno", "ocr_footer"}
_PICTURED_TEXT = {"ocr_dropcap", "ocr_glyph", "ocr_glyphs"}
_BLOCK_TAGS = {
    *["p", "div", "li", "dt", "dd", "td", "th", "caption", "blockquote", "pre"],
    *["h1", "h2", "h3", "h4", "h5", "h6"],
}
_HIDDEN_TAGS = {"title", "script", "style"}
_VOID_TAGS = {"br", "meta", "link", "img", "hr", "base", "col", "wbr", "input", "area"}
_BRACKETS = (("<", ">"), ("<!--", "-->"), ("<![", "]>"), ("<![CDATA[", "]]>"))
_BBOX = re.compile(r"\bbbox\s+(-?[\d.]+)\s+(-?[\d.]+)\s+(-?[\d.]+)\s+(-?[\d.]+)")


def read_hocr(text: str) -> Source:
    if "<!ENTITY" in text:
        raise ParabreakError("This hOCR declares entities, which are not expanded. Remove them.")
    limits.check_parts(text.count("<") - text.count("</"))
    # The parser would search the rest of the text again for each such tag.
    if any(text.rfind(opening) > text.rfind(closing) for opening, closing in _BRACKETS):
        raise ParabreakError(
            "This hOCR is cut off inside a tag, or has a < as text. Export it again, or write &lt;."
        )
    parser = _Parser()
    try:
        parser.feed(text)
        parser.close()
    except AssertionError:  # how the parser refuses a declaration
        raise ParabreakError(
            f"This hOCR has a broken <![...]> on line {parser.getpos()[0]}. Remove it."
        ) from None
    if not parser.has_classes and text.strip():
        raise ParabreakError(
            "This is not hOCR: it has no ocr_page or ocr_line. Name its format with --from."
        )
    return source_of(parser.pages)


class _Open(NamedTuple):
    tag: str
    classes: frozenset[str]
    is_hidden: bool
    is_furniture: bool
    in_word: bool


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Page] = [[Region()]]
        self.has_classes = False
        self._n_pages = 0
        self._open = [_Open("", frozenset(), False, False, False)]
        self._parts: list[str] = []
        self._words: list[Line] = []
        self._box: Box | None = None
        self._word_box: Box | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        classes = frozenset(values.get("class", "").lower().split())
        if tag in _VOID_TAGS:
            if tag == "br":
                self._end_line()
            elif tag == "img" and (classes | self._open[-1].classes) & _PICTURED_TEXT:
                self.handle_data(values.get("alt", ""))
            return
        if tag == "p" and self._open[-1].tag == "p":  # HTML lets the next one close it
            self.handle_endtag("p")
        if len(self._open) > limits.MAX_NESTING:
            raise limits.too_deep()
        self.has_classes |= any(name.startswith(("ocr_", "ocrx_")) for name in classes)
        self._part(tag, classes)
        if "ocr_page" in classes and (self._n_pages or any(x.lines for x in self.pages[0])):
            self.pages.append([Region()])
        self._n_pages += "ocr_page" in classes
        if found := _BBOX.search(values.get("title", "")):
            if classes & _LINES:
                self._box = box_of(*found.groups())
            elif "ocrx_word" in classes:
                self._word_box = box_of(*found.groups())
        parent = self._open[-1]
        # Other readings of a word: the specification's, and Tesseract's with lstm_choice_mode.
        is_alternative = (tag == "del" and "alternatives" in parent.classes) or values.get(
            "id", ""
        ).startswith(("lstm_choices", "timestep", "symbol_"))
        is_head = "ocr_header" in parent.classes and bool(classes & (_LINES | _BLOCKS))
        self._open.append(
            _Open(
                tag,
                classes,
                parent.is_hidden or tag in _HIDDEN_TAGS or is_alternative,
                parent.is_furniture or is_head or bool(classes & _FURNITURE),
                parent.in_word or "ocrx_word" in classes,
            )
        )

    def handle_endtag(self, tag: str) -> None:
        if any(each.tag == tag for each in reversed(self._open)):
            while True:
                self._part(self._open[-1].tag, self._open[-1].classes)
                if self._open.pop().tag == tag:
                    break

    def handle_data(self, data: str) -> None:
        element = self._open[-1]
        # A word's characters may each stand on a line of the file.
        is_indentation = data.isspace() and (element.in_word or "alternatives" in element.classes)
        if not element.is_hidden and not is_indentation:
            self._parts.append(data)

    def close(self) -> None:
        super().close()
        self._end_line()

    def _part(self, tag: str, classes: frozenset[str]) -> None:
        """Keep what stands on the two sides of an element's edge apart."""
        if "ocrx_word" in classes:
            self._end_word()
        elif classes & (_BLOCKS | _FURNITURE) or (tag in _BLOCK_TAGS and not classes & _LINES):
            self._end_line()
            self.pages[-1].append(Region())
        elif classes & _LINES:
            self._end_line()

    def _end_word(self) -> None:
        self._words += (Line(word, self._word_box) for word in "".join(self._parts).split())
        self._parts, self._word_box = [], None

    def _end_line(self) -> None:
        self._end_word()
        if self._words:
            block = self.pages[-1][-1]
            block.lines.append(line_of(self._words, self._box))
            block.is_furniture = self._open[-1].is_furniture
        self._words, self._box = [], None
