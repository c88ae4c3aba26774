"""From the HTML that this package writes to WordprocessingML.

python-docx searches the body for each paragraph that it adds, which is too slow for a book.
"""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from . import markup

_STYLE_OF_CLASS = {
    "title": "Title",
    "verse": "Verse",
    "caption": "Caption",
    "footnote": "FootnoteText",
}
_BLOCKS = {"p", "pre", "li", "div", "td", "th", *(f"h{level}" for level in range(1, 7))}
_LEVELS = ("", "2", "3")


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str]
    n_children: int = 0
    """A list's last number, an item's paragraphs, or a table's most cells in a row."""
    first_part: int = 0


@dataclass
class _Paragraph:
    properties: str
    bookmark: str = ""
    runs: list[str] = field(default_factory=list)


class Body(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.addresses: dict[str, str] = {}
        """The id of each link's relationship."""
        self._open: list[_Element] = []
        self._paragraph: _Paragraph | None = None
        self._gap: str | None = None
        """What stands before the next word, or None at the start of a line."""
        self._is_new_page = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br":
            self._add_space("br")
            return
        if tag in _BLOCKS or tag in ("ul", "ol", "table", "blockquote", "hr"):
            self._end_paragraph()
        if tag == "hr":
            self.parts.append(markup.RULE)
            return
        element = _Element(tag, {key: value or "" for key, value in attrs}, 0, len(self.parts))
        if tag == "article":
            self._is_new_page = bool(self.parts)
        elif tag == "ol":
            element.n_children = int(element.attributes.get("start", 1)) - 1
        elif tag == "li":
            owner = self._open[-1]
            owner.n_children = int(element.attributes.get("value", owner.n_children + 1))
        elif tag in ("td", "th"):
            self._open[-1].n_children += 1
        self._open.append(element)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        element = self._open[-1]
        if tag in ("td", "th") or (tag == "li" and not element.n_children):
            self._current()
        if tag in _BLOCKS:
            self._end_paragraph()
        self._open.pop()
        if tag == "span":
            self._add_space("tab")
        elif tag == "tr" and (table := self._innermost("table")):
            table.n_children = max(table.n_children, element.n_children)
        if tag in ("td", "th", "tr", "table", "nav"):
            opening, closing = markup.around(tag, element.n_children)
            self.parts[element.first_part :] = [opening, *self.parts[element.first_part :], closing]

    def handle_data(self, data: str) -> None:
        classes = [each.attributes.get("class") for each in self._open[-3:]]
        if "when" in classes:  # The list of contents has the chapters' times.
            return
        if self._innermost("pre"):
            data = data.removesuffix("\n")
        elif self._innermost("time") and self._innermost("nav"):
            self._add_space("tab")
        elif "verse" not in classes:
            # As in a browser, whitespace counts only between words.
            words = data.strip(" \n")
            before = "" if self._gap is None else self._gap or " " * (data[:1] != words[:1])
            self._gap = " " * (data[-1:] != words[-1:]) if words or before else None
            data = words.replace("\n", " ")
            if words and before:
                self._current().runs.append(markup.run(" ", ()))
        if data:
            self._current(data).runs.append(self._run(data))

    def _add_space(self, tag: str) -> None:
        self._current().runs.append(f"<w:r><w:{tag}/></w:r>")
        self._gap = None

    def _run(self, text: str) -> str:
        tags = {each.tag for each in self._open}
        run = markup.run(text, tags - {"a"} if "nav" in tags and "time" not in tags else tags)
        link = self._innermost("a")
        if not link or not (address := link.attributes.get("href")):
            return run
        if address.startswith("#"):
            return f'<w:hyperlink w:anchor="{markup.bookmark(address[1:])}">{run}</w:hyperlink>'
        name = self.addresses.setdefault(address, f"link{len(self.addresses)}")
        return f'<w:hyperlink r:id="{name}">{run}</w:hyperlink>'

    def _current(self, text: str = "") -> _Paragraph:
        if self._paragraph:
            return self._paragraph
        block = self._innermost(*_BLOCKS) or _Element("p", {})
        style, number = self._style(block)
        properties = f'<w:pStyle w:val="{style}"/>' if style else ""
        properties += "<w:pageBreakBefore/>" if self._is_new_page else ""
        if style.startswith("ListNumber"):
            # The number is the author's text, which Word's counting could change.
            properties += '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="0"/></w:numPr>'
        properties += "<w:bidi/>" if markup.RIGHT_TO_LEFT.match(text) else ""
        if style.startswith("ListNumber"):
            properties += f'<w:ind w:left="{360 * int(style[10:] or 1)}" w:hanging="360"/>'
        anchor = block.attributes.get("id") if style.startswith("Heading") else None
        runs = [f"<w:r><w:t>{number}</w:t><w:tab/></w:r>" if number else ""]
        self._is_new_page = False
        self._paragraph = _Paragraph(properties, markup.bookmark(anchor) if anchor else "", runs)
        return self._paragraph

    def _style(self, block: _Element) -> tuple[str, str]:
        """Also the number of an item that leaves counting to the browser."""
        lists = [each for each in self._open if each.tag in ("ul", "ol")]
        item, level = self._innermost("li"), _LEVELS[min(len(lists), 3) - 1]
        if item:
            item.n_children += 1
        if self._innermost("nav"):
            return f"TOC{level or 1}", ""
        if style := _STYLE_OF_CLASS.get(block.attributes.get("class", "")):
            return style, ""
        if block.tag[0] == "h":
            return f"Heading{block.tag[1]}", ""
        if block.tag in ("pre", "td", "th"):
            return "HTMLPreformatted" if block.tag == "pre" else "TableText", ""
        if not item:
            return "Quote" if self._innermost("blockquote") else "", ""
        if item.n_children > 1:
            return f"ListContinue{level}", ""
        if lists[-1].tag == "ul":
            return f"ListBullet{level}", ""
        return (
            f"ListNumber{level}",
            "" if "class" in item.attributes else f"{lists[-1].n_children}.",
        )

    def _end_paragraph(self) -> None:
        if each := self._paragraph:
            content, number = "".join(each.runs), len(self.parts)
            if each.bookmark:
                start = f'<w:bookmarkStart w:id="{number}" w:name="{each.bookmark}"/>'
                content = f'{start}{content}<w:bookmarkEnd w:id="{number}"/>'
            self.parts.append(f"<w:p><w:pPr>{each.properties}</w:pPr>{content}</w:p>")
        self._paragraph = self._gap = None

    def _innermost(self, *tags: str) -> _Element | None:
        return next((each for each in reversed(self._open) if each.tag in tags), None)
