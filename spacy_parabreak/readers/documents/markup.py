"""From HTML's elements to pieces."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ...text.source import Kind
from ..segments import join_lines
from .numbering import integer, numeral
from .pieces import BULLET, Piece, one_line, raised, table_pieces
from .tree import BLOCKS, HEADINGS, Element, names_of

_KIND_OF_TAG: dict[str, Kind] = {
    "blockquote": "quote",
    "pre": "code",
    "figcaption": "caption",
    "caption": "caption",
}
_KIND_OF_NAME: dict[str, Kind] = {
    **dict.fromkeys(["footnote", "footnotes", "endnote", "endnotes", "rearnote"], "footnote"),
    **dict.fromkeys(
        ["fn", "references", "doc-footnote", "doc-endnote", "doc-endnotes"], "footnote"
    ),
    **dict.fromkeys(["poem", "poetry", "verse", "stanza", "song", "line-block"], "verse"),
    **dict.fromkeys(["caption", "thumbcaption", "figure", "wp-caption-text"], "caption"),
}
_SPACES = re.compile(r"[ \t\r\n\f]+")
_NOTE_MARK = re.compile(r"\d{1,3}|[*†‡]")
_WIDEST_SPAN = 30


class _Context(NamedTuple):
    kind: Kind = "prose"
    level: int | None = None
    n_lists: int = 0
    is_bold: bool = False


def pieces_of(root: Element) -> list[Piece]:
    return _Walk().through(root, _Context())


class _Walk:
    def __init__(self) -> None:
        self._pieces: list[Piece] = []
        self._parts: list[str] = []
        self._is_bold = True
        self._label = ""
        """The bullet or number that waits for its item's first words."""
        self._counts: dict[Element, int] = {}

    def through(self, element: Element, context: _Context) -> list[Piece]:
        self._content(element, context)
        self._end_piece(context)
        return self._pieces

    def _content(self, element: Element, context: _Context) -> None:
        self._add(element.text, context)
        for child in element:
            self._element(child, context)
            self._add(child.tail, context)

    def _element(self, element: Element, outer: _Context) -> None:
        tag, inner = element.tag, _within(element, outer)
        if tag == "br":
            self._parts.append("\n")
        elif tag == "math":
            self._add(element.get("alttext") or one_line("".join(element.itertext())), outer)
        elif tag in ("sup", "a") and outer.kind != "code" and (mark := _as_mark(element)):
            self._add(mark, outer._replace(is_bold=True))
        elif tag not in BLOCKS:
            self._content(element, inner)
        elif outer.kind == inner.kind and _is_line(element, outer.kind):
            self._end_line()
            self._content(element, inner)
            self._end_line()
        else:
            self._end_piece(outer)
            if tag == "table":
                self._table(element, inner)
                return
            if tag == "li" and inner.kind in ("item", "footnote"):
                self._label = self._label_of(element, inner.kind)
            self._content(element, inner)
            self._end_piece(inner)
            self._label = "" if tag == "li" else self._label

    def _add(self, text: str | None, context: _Context) -> None:
        if not text:
            return
        if context.kind != "code":
            # Chinese and Japanese have no space where the markup's line ends.
            if "\n" in (words := text.strip()) and not words.isascii():
                text = text.replace(words, join_lines(words.split("\n")))
            text = _SPACES.sub(" ", text)
        self._is_bold &= context.is_bold or text.isspace()
        self._parts.append(text)

    def _end_line(self) -> None:
        while self._parts and self._parts[-1] == " ":
            self._parts.pop()
        if self._parts and not self._parts[-1].endswith("\n"):
            self._parts.append("\n")

    def _end_piece(self, context: _Context) -> None:
        text, kind = "".join(self._parts), context.kind
        if text.strip():
            if self._label and kind not in ("heading", "code"):
                text = f"{self._label} {text.lstrip()}"
            elif kind == "item":
                kind = "prose"  # An item's further paragraphs.
            depth = max(context.n_lists - 1, 0) if kind == "item" else 0
            self._pieces.append(Piece(text, kind, context.level, depth, self._is_bold))
            self._label = ""
        self._parts, self._is_bold = [], True

    def _label_of(self, item: Element, kind: Kind) -> str:
        parent = item.getparent()
        if parent.tag != "ol":
            return BULLET if kind == "item" else ""
        step = -1 if parent.get("reversed") is not None else 1
        if parent not in self._counts:
            first = 1 if step > 0 else len(parent.findall("li"))
            self._counts[parent] = integer(parent.get("start"), first) - step
        number = self._counts[parent] = integer(item.get("value"), self._counts[parent] + step)
        label = numeral(number, parent.get("type"))
        if re.match(rf"\W{{0,2}}{label}[.)\]]\s", one_line("".join(item.itertext())[:200])):
            return ""  # The page shows a number of its own.
        return f"[{label}]" if kind == "footnote" else f"{label}."

    def _table(self, table: Element, context: _Context) -> None:
        rows: list[list[list[Piece]]] = []
        covered: dict[int, int] = {}
        """For each column, the first row that no cell from above reaches into."""
        stray = " ".join(table.xpath("(. | tr | tbody | tbody/tr)/text()"))
        self._pieces.append(Piece(one_line(stray)))
        for row in _rows(table):
            if row.tag != "tr":
                self._pieces += _Walk().through(row, _within(row, context))
                continue
            cells: list[list[Piece]] = []
            for cell in row:
                while covered.get(len(cells), 0) > len(rows):
                    cells.append([])
                width = min(integer(cell.get("colspan"), 1), _WIDEST_SPAN) or 1
                until = len(rows) + min(integer(cell.get("rowspan"), 1), _WIDEST_SPAN)
                covered |= dict.fromkeys(range(len(cells), len(cells) + width), until)
                cells += [_Walk().through(cell, context), *[[]] * (width - 1)]
            rows.append(cells)
        self._pieces += table_pieces(rows)


def _within(element: Element, outer: _Context) -> _Context:
    tag = element.tag
    if tag not in BLOCKS:
        return outer._replace(is_bold=True) if tag in ("b", "strong") else outer
    if outer.kind in ("code", "heading"):
        return outer
    if tag in HEADINGS:
        return _Context("heading", int(tag[1]))
    named = (_KIND_OF_NAME[name] for name in names_of(element) if name in _KIND_OF_NAME)
    kind = next(named, None) or _KIND_OF_TAG.get(tag) or ("item" if tag == "li" else outer.kind)
    if outer.kind in ("footnote", "verse") and kind in ("item", "quote"):
        kind = outer.kind
    return outer._replace(kind=kind, n_lists=outer.n_lists + (tag in ("ul", "ol")))


def _is_line(element: Element, kind: Kind) -> bool:
    """Whether this block is one line of a poem or a listing, or a part of a heading."""
    if kind != "verse":
        return kind in ("code", "heading")
    is_stanza = element.find(".//br") is not None or any(each.tag in BLOCKS for each in element)
    return not is_stanza and "stanza" not in names_of(element)


def _as_mark(element: Element) -> str | None:
    """A note's number in brackets, or an exponent."""
    text = "".join(element.itertext())
    link = element if element.tag == "a" else element.find("a")
    is_raised = element.tag == "sup" or element.find("sup") is not None
    is_reference = is_raised or any("noteref" in name for name in names_of(element))
    if link is not None and is_reference and _NOTE_MARK.fullmatch(text.strip()):
        return text.replace(text.strip(), f"[{text.strip()}]")
    return raised(text) if element.tag == "sup" and not len(element) else None


def _rows(parent: Any) -> Iterator[Element]:
    """The rows, and the caption or whatever else stands among them."""
    for child in parent:
        is_group = child.tag in ("thead", "tbody", "tfoot", "form")
        yield from _rows(child) if is_group else [child]
