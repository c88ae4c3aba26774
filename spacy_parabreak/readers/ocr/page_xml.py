"""PAGE, as OCR-D, Transkribus and eScriptorium write it."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from ...errors import ParabreakError
from ...text.source import Source
from ..xml import local_name, parse_xml
from .pages import Block, Box, Line, Page, around, box_of, line_of, source_of

_FURNITURE = {"header", "footer", "page-number", "catch-word", "signature-mark"}
_CUSTOM_TYPE = re.compile(r"structure ?\{[^{}]{0,200}?type:([\w-]+)")
_REGIONS = ("TextRegion", "TableCell")


def read_page_xml(text: str) -> Source:
    root = parse_xml(text, "PAGE")
    if local_name(root.tag) != "PcGts":
        raise ParabreakError("This XML is not PAGE, whose root is <PcGts>. Leave out --from.")
    pages = root.findall("{*}Page")
    return source_of(map(_page, pages), pages[0].get("primaryLanguage") if pages else None)


def _page(page: Element) -> Page:
    order = (name for group in page.iterfind("{*}ReadingOrder") for name in _references(group))
    ranks = {name: rank for rank, name in enumerate(order)}
    ranked: list[tuple[int, Block]] = []

    def visit(element: Element) -> None:
        # A region that the reading order leaves out stays behind the one before it.
        rank = ranks.get(element.get("id", ""), ranked[-1][0] if ranked else -1)
        ranked.append((rank, _block(element) if local_name(element.tag) in _REGIONS else Block()))
        for child in element:
            if local_name(child.tag).endswith(("Region", "Cell")):
                visit(child)

    visit(page)
    return [block for _, block in sorted(ranked, key=lambda pair: pair[0])]


def _references(group: Element) -> Iterator[str]:
    for member in sorted(group, key=_index):
        if name := member.get("regionRef"):
            yield name
        yield from _references(member)


def _block(region: Element) -> Block:
    """The text may stand on the region, its lines and their words. The lines come first."""
    lines = [_line(line) for line in sorted(region.iterfind("{*}TextLine"), key=_index)]
    if not any(line.text for line in lines) and region.find("{*}TextRegion") is None:
        lines = [line_of([text], None) for text in _own_text(region).split("\n")]
    custom = _CUSTOM_TYPE.search(region.get("custom", ""))
    return Block(lines, (region.get("type") or (custom and custom[1])) in _FURNITURE)


def _line(line: Element) -> Line:
    words = (
        _own_text(word) or "".join(map(_own_text, word.iterfind("{*}Glyph")))
        for word in line.iterfind("{*}Word")
    )
    text = _own_text(line)
    return line_of([text] if text else words, _box(line))


def _own_text(element: Element) -> str:
    """Of several readings, the one with the lowest index is the main one."""
    reading = min(element.iterfind("{*}TextEquiv"), key=_index, default=None)
    if reading is None:
        return ""
    return (reading.findtext("{*}Unicode") or reading.findtext("{*}PlainText") or "").strip()


def _index(element: Element) -> int:
    index = element.get("index", "")
    return int(index) if index.isdecimal() and len(index) < 10 else 0


def _box(line: Element) -> Box | None:
    coords = line.find("{*}Coords")
    if coords is None:
        return None
    points = [point.partition(",")[::2] for point in coords.get("points", "").split()]
    points += [(each.get("x", ""), each.get("y", "")) for each in coords]  # before 2013
    return around(box_of(x, y, "1", "1", has_size=True) for x, y in points)
