"""ALTO, versions 1 to 4."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from ...errors import ParabreakError
from ...text.source import Source
from ..accounting import left_out
from ..plain.endings import HYPHENS
from ..xml import local_name, parse_xml
from .pages import Box, Line, Page, Region, box_of, line_of, source_of

_ORDER_OF_AREA = {"TopMargin": 0, "PrintSpace": 1, "BottomMargin": 3}
_LONGEST_HEAD = 12


def read_alto(text: str) -> Source:
    root = parse_xml(text, "ALTO")
    if local_name(root.tag) != "alto":
        raise ParabreakError(
            "This XML is not ALTO, whose root is <alto>. Name its format with --from."
        )
    order = [each.get("REF", "") for each in root.iterfind(".//{*}ReadingOrder//{*}ElementRef")]
    ranks = {name: rank for rank, names in enumerate(order) for name in names.split()}
    first = root.find(".//{*}TextBlock")
    pages = root.findall(".//{*}Page")
    placed = set(root.iterfind(".//{*}Page//{*}TextBlock/{*}TextLine/{*}String"))
    strays = (each.get("CONTENT") for each in root.iterfind(".//{*}String") if each not in placed)
    left_out(strays, "it is not in a TextLine of a TextBlock of a Page")
    lang = None if first is None else first.get("LANG") or first.get("language")
    lang = lang or (pages[0].get("LANG") if pages else None)
    return source_of([_page(page, ranks) for page in pages], lang)


def _page(page: Element, ranks: dict[str, int]) -> Page:
    ranked: list[tuple[int, Region]] = []
    for area in sorted(page, key=lambda each: _ORDER_OF_AREA.get(local_name(each.tag), 2)):
        for element, named_rank in _text_blocks(area, ranks):
            lines = [_line(line) for line in element.iterfind("{*}TextLine")]
            is_short = len(lines) == 1 and len(lines[0].text.split()) <= _LONGEST_HEAD
            # The bottom margin may hold footnotes, so only the top one is trusted.
            is_furniture = local_name(area.tag) == "TopMargin" and is_short
            # A block that the reading order leaves out stays behind the one before it.
            rank = (ranked[-1][0] if ranked else -1) if named_rank is None else named_rank
            ranked.append((rank, Region(lines, is_furniture)))
    return [block for _, block in sorted(ranked, key=lambda pair: pair[0])]


def _text_blocks(
    element: Element, ranks: dict[str, int], rank: int | None = None
) -> Iterator[tuple[Element, int | None]]:
    """With their ranks. The reading order may name a block, a group around it, or its parts."""
    if local_name(element.tag) == "TextBlock":
        names = (each.get("ID", "") for each in element.iter())
        yield element, min((ranks[name] for name in names if name in ranks), default=rank)
        return
    for child in element:
        yield from _text_blocks(child, ranks, ranks.get(element.get("ID", ""), rank))


def _line(line: Element) -> Line:
    words: list[Line] = []
    hyphen = ""
    for each in line:
        kind, content = local_name(each.tag), each.get("CONTENT", "")
        if kind == "String":
            words.append(Line(content, _box(each)))
            hyphen = "\u00ad" if each.get("SUBS_TYPE") == "HypPart1" else ""
        elif kind == "HYP":
            # Some programs write the character's number.
            hyphen = content if len(content) == 1 and not content.isalnum() else "-"
    text, box = line_of(words, _box(line))
    return Line(text if text.endswith(tuple(HYPHENS)) or not text else text + hyphen, box)


def _box(element: Element) -> Box | None:
    return box_of(*map(element.get, ("HPOS", "VPOS", "WIDTH", "HEIGHT")), has_size=True)
