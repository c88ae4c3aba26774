"""An e-book: the documents of its spine, in order."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from ...errors import ParabreakError
from ...text.source import Source
from .archive import Archive, resolved
from .markup import pieces_of
from .pieces import Piece, assembled, one_line
from .tree import drop, drop_unseen, parse_html


def read_epub(data: bytes) -> Source:
    archive = Archive(data, "e-book")
    root_file = archive.xml("META-INF/container.xml").find(".//rootfile")
    name = "" if root_file is None else root_file.get("full-path", "")
    package = archive.xml(name)
    items = {item.get("id"): item for item in package.iter("item")}
    spine = [items[key] for each in package.iter("itemref") if (key := each.get("idref")) in items]
    chapters = [_path(name, item) for item in spine if "image" not in item.get("media-type", "")]
    _refuse_drm(archive, chapters)
    titles = _titles(archive, name, list(items.values()))
    pieces = [
        piece
        for chapter in dict.fromkeys(chapters)
        for piece in _chapter(archive.read(chapter), titles.get(chapter, {}))
    ]
    if not pieces:
        raise ParabreakError(
            "This e-book has no text. If its pages are pictures, read them with an OCR tool."
        )
    title, author, lang = (
        package.findtext(f".//{key}") for key in ("title", "creator", "language")
    )
    return assembled(pieces, title=title, author=author, lang=lang)


def _path(base: str, item: Element) -> str:
    return resolved(base, item.get("href", ""))


def _refuse_drm(archive: Archive, chapters: list[str]) -> None:
    """Free books list their fonts here too."""
    listing = "META-INF/encryption.xml"
    locked = archive.xml(listing).iter("CipherReference") if listing in archive else ()
    if {resolved("", each.get("URI", "")) for each in locked}.intersection(chapters):
        raise ParabreakError("This e-book is locked with DRM. Ask its seller for a copy without.")


def _titles(archive: Archive, base: str, items: list[Element]) -> dict[str, dict[str, int]]:
    """For each document, the titles that the contents give it, with their levels."""
    titles: dict[str, dict[str, int]] = {}

    def add(name: str, link: str, title: str, level: int) -> None:
        titles.setdefault(resolved(name, link), {})[one_line(title).casefold()] = level

    def add_points(name: str, parent: Element, level: int) -> None:
        for point in parent.findall("navPoint"):
            for content in point.findall("content"):
                add(name, content.get("src", ""), point.findtext("navLabel/text", ""), level)
            add_points(name, point, level + 1)

    for item in items:
        name = _path(base, item)
        if "dtbncx" in item.get("media-type", "") and name in archive:
            for contents in archive.xml(name).findall("navMap"):
                add_points(name, contents, 1)
        elif "nav" in item.get("properties", "").split() and name in archive:
            for link in parse_html(archive.read(name)).xpath("(//nav)[1]//li/a[@href]"):
                level = sum(1 for _ in link.iterancestors("li"))
                add(name, link.get("href"), "".join(link.itertext()), level)
    return titles


def _chapter(data: bytes, titles: dict[str, int]) -> Iterator[Piece]:
    """Many books set a title as a paragraph, and only their contents show what it is."""
    page = parse_html(data)
    drop_unseen(page)
    drop(list(page.iter("nav")))
    for piece in pieces_of(page):
        level = titles.pop(one_line(piece.text).casefold(), None)
        is_title = level and piece.kind == "prose"
        yield piece._replace(kind="heading", level=level) if is_title else piece
