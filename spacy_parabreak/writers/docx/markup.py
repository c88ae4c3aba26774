"""Pieces of WordprocessingML. Lengths are in twentieths of a point."""

import re
from collections.abc import Container
from hashlib import sha256
from html import escape

from ..base import encoded

RIGHT_TO_LEFT = re.compile(r"[\W\d_]*[\u0590-\u08ff]")
RULE = '<w:p><w:pPr><w:pStyle w:val="Rule"/></w:pPr></w:p>'

_TEXT_WIDTH = 8640
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_RUN_STYLES = {
    "a": "Hyperlink",
    "time": "Time",
    "code": "HTMLCode",
    "sup": "FootnoteReference",
    "b": "Strong",
}
_RUN_MARKS = {"strong": "<w:b/>", "th": "<w:b/>", "em": "<w:i/>", "s": "<w:strike/>"}


def run(text: str, tags: Container[str]) -> str:
    """Text that stands inside these tags of HTML."""
    style = next((name for tag, name in _RUN_STYLES.items() if tag in tags), None)
    marks = f'<w:rStyle w:val="{style}"/>' if style else ""
    marks += "".join(dict.fromkeys(xml for tag, xml in _RUN_MARKS.items() if tag in tags))
    marks += "<w:rtl/>" if RIGHT_TO_LEFT.match(text) else ""
    content = "".join(
        {"\n": "<w:br/>", "\t": "<w:tab/>"}.get(part)
        or f'<w:t xml:space="preserve">{escape(xml_text(part))}</w:t>'
        for part in filter(None, re.split(r"([\n\t])", text))
    )
    return f"<w:r>{marks and f'<w:rPr>{marks}</w:rPr>'}{content}</w:r>"


def xml_text(text: str) -> str:
    """XML cannot hold most control characters, even escaped."""
    return _NOT_IN_XML.sub(lambda char: " " if char[0].isspace() else "\ufffd", text)


def bookmark(anchor: str) -> str:
    return f"_Toc{int(sha256(encoded(anchor)).hexdigest()[:10], 16)}"


def around(tag: str, n_columns: int) -> tuple[str, str]:
    """What opens and closes the contents, a table, a row or a cell."""
    if tag == "nav":
        gallery = '<w:docPartObj><w:docPartGallery w:val="Table of Contents"/></w:docPartObj>'
        opening = f"<w:sdt><w:sdtPr>{gallery}</w:sdtPr><w:sdtContent>"
        return opening, f"{RULE}</w:sdtContent></w:sdt>"
    if tag != "table":
        return ("<w:tr>", "</w:tr>") if tag == "tr" else ("<w:tc>", "</w:tc>")
    grid = f'<w:gridCol w:w="{_TEXT_WIDTH // n_columns}"/>' * n_columns
    look = '<w:tblPr><w:tblStyle w:val="TableGrid"/><w:tblW w:w="5000" w:type="pct"/></w:tblPr>'
    # Without a paragraph between them, Word would join two tables.
    gap = '<w:p><w:pPr><w:pStyle w:val="TableText"/></w:pPr></w:p>'
    return f"<w:tbl>{look}<w:tblGrid>{grid}</w:tblGrid>", f"</w:tbl>{gap}"
