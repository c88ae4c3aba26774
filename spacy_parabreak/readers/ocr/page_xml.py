"""PAGE, as OCR-D, Transkribus and eScriptorium write it."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from ...errors import ParabreakError
from ...text.source import Source
from ..xml import local_name, parse_xml
from .pages import Box, Line, Page, Region, around, box_of, line_of, source_of

_FURNITURE = {"header", "footer", "page-number", "catch-word", "signature-mark"}
_CUSTOM_TYPE = re.compile(r"structure ?\{[^{}]{0,200}?type:([\w-]+)")
_REGIONS = ("TextRegion", "TableCell")


def read_page_xml(text: str) -> Source:
    root = parse_xml(text, "PAGE")
    if local_name(root.tag) != "PcGts":
        raise ParabreakError(
            "This XML is not PAGE, whose root is <PcGts>. Name its format with --from."
        )
    pages = root.findall("{*}Page")
    return source_of(map(_page, pages), pages[0].get("primaryLanguage") if pages else None)


def _page(page: Element) -> Page:
    order = (name for group in page.iterfind("{*}ReadingOrder") for name in _references(group))
    ranks = {name: rank for rank, name in enumerate(order)}
    ranked: list[tuple[int, Region]] = []
    blocks: dict[str, Region] = {}

    def visit(element: Element) -> None:
        # A region that the reading order leaves out stays behind the one before it.
        rank = ranks.get(element.get("id", ""), ranked[-1][0] if ranked else -1)
        ranked.append((rank, _block(element) if local_name(element.tag) in _REGIONS else Region()))
        blocks[element.get("id", "")] = ranked[-1][1]
        for child in element:
            if local_name(child.tag).endswith(("Region", "Cell")):
                visit(child)

    visit(page)
    _join_drop_capitals(page, blocks)
    return [block for _, block in sorted(ranked, key=lambda pair: pair[0])]


def _join_drop_capitals(page: Element, blocks: dict[str, Region]) -> None:
    """A relation ties one to its paragraph: "join" if it is part of a word, and else "link"."""
    regions = page.iterfind(".//{*}TextRegion")
    capitals = {each.get("id") for each in regions if _type(each) == "drop-capital"}
    for relation in page.iterfind("{*}Relations/{*}Relation"):
        names = [name for each in relation if (name := each.get("regionRef", "")) in blocks]
        names.sort(key=lambda name: name not in capitals)
        if [name in capitals for name in names] == [True, False]:
            capital, paragraph = (blocks[name].lines for name in names)
            if len(capital) == 1 and paragraph:
                gap = "" if relation.get("type") == "join" else " "
                text = capital.pop().text + gap + paragraph[0].text
                paragraph[0] = paragraph[0]._replace(text=text.strip())


def _references(group: Element) -> Iterator[str]:
    for member in sorted(group, key=_index):
        if name := member.get("regionRef"):
            yield name
        yield from _references(member)


def _block(region: Element) -> Region:
    """The text may stand on the region, its lines and their words. The lines come first."""
    lines = [_line(line) for line in sorted(region.iterfind("{*}TextLine"), key=_index)]
    inner = region.iterfind("{*}TextRegion//{*}Unicode")
    if not (lines and all(line.text for line in lines)) and not any(each.text for each in inner):
        own = [line_of([Line(text)]) for text in _own_text(region).split("\n")]
        lines = max(lines, own, key=lambda each: sum(len(line.text) for line in each))
    return Region(lines, _type(region) in _FURNITURE)


def _type(region: Element) -> str | None:
    custom = _CUSTOM_TYPE.search(region.get("custom", ""))
    return region.get("type") or (custom[1] if custom else None)


def _line(line: Element) -> Line:
    words = (
        Line(_own_text(word) or "".join(map(_own_text, word.iterfind("{*}Glyph"))), _box(word))
        for word in line.iterfind("{*}Word")
    )
    text = _own_text(line)
    return line_of([Line(text)] if text else words, _box(line))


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
