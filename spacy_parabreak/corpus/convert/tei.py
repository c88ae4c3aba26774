"""TEI: the `<p>` elements of the body, as in ELTeC and the Deutsches Textarchiv."""

# ruff: noqa: SIM905

import re
from collections.abc import Iterator
from html.entities import entitydefs
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ...errors import ParabreakError
from ...readers.documents.pieces import Piece, assembled
from ...text.source import Source
from .prose import tidy

_NOT_PROSE = frozenset(
    "teiHeader front back head note figure table list listBibl lg l fw stage speaker castList "
    "trailer epigraph argument opener closer byline dateline signed formula del gap".split()
)
_SECTION = re.compile(r"div\d?")
_NOT_THE_WORK = frozenset(["titlepage", "notes", "toc", "contents", "index"])
_EDITORS_READINGS = frozenset(["corr", "reg", "expan"])
_FOOTNOTE_MARK = re.compile(r"[\W\d]*")
# These two are not allowed in XML, so they cannot be mistaken for text.
_LINE_END, _NO_SPACE = "\x01", "\x02"
_BROKEN_WORD = re.compile(rf"(?<=\w)[-¬]\s*{_LINE_END}[\s{_LINE_END}]*(?=(\w))")
_UNBROKEN = re.compile(rf"(?:[-¬]\s*)?{_NO_SPACE}[\s{_NO_SPACE}]*")
_LIFE_DATES = re.compile(r"\s*\([^()]*\d[^()]*\)")


def read_tei(data: bytes, encoding: str | None) -> Source:
    root = _parse(data, encoding)
    author = _LIFE_DATES.sub("", _header_field(root, "author") or "")
    try:
        return assembled(_blocks(root, 0), title=_header_field(root, "title"), author=author)
    except RecursionError:
        raise ParabreakError("The markup is nested too deeply. Flatten it.") from None


def _parse(data: bytes, encoding: str | None) -> Element:
    try:
        parser = ElementTree.XMLParser(encoding=encoding)
        # Older files take names such as &mdash; from a DTD, which is never fetched.
        parser.entity.update(entitydefs)
        parser.feed(data)
        root = parser.close()
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise ParabreakError(f"The XML is broken ({error}). Mend it there.") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    if root.tag not in ("TEI", "TEI.2", "teiCorpus"):
        raise ParabreakError(
            f"This XML is <{root.tag}>, not TEI. Convert it to TEI, HTML or text first."
        )
    return root


def _header_field(root: Element, tag: str) -> str | None:
    element = root.find(f"teiHeader/fileDesc/titleStmt/{tag}")
    return None if element is None else tidy(" ".join(element.itertext())) or None


def _blocks(element: Element, depth: int) -> Iterator[Piece]:
    if element.tag == "head":
        yield Piece(_words(element), "heading", max(depth, 1))
    elif element.tag in _NOT_PROSE or element.get("type") in _NOT_THE_WORK:
        # Only that something is left out matters, and a note or a page's head parts nothing.
        yield Piece("-", "footnote" if element.tag in ("note", "fw") else "item")
    elif element.tag == "p":
        yield Piece(_words(element))
    else:
        for child in element:
            yield from _blocks(child, depth + bool(_SECTION.fullmatch(element.tag)))


def _words(element: Element) -> str:
    text = _UNBROKEN.sub("", "".join(_pieces(element)))
    text = _BROKEN_WORD.sub(lambda match: "" if match[1].islower() else "-", text)
    return tidy(text.replace(_LINE_END, " "))


def _pieces(element: Element) -> Iterator[str]:
    """The text of a paragraph. Verse that it quotes is part of its sentences, and stays."""
    if element.tag == "choice":
        readings = sorted(element, key=lambda reading: reading.tag not in _EDITORS_READINGS)
        for reading in readings[:1]:
            yield from _pieces(reading)
        return
    yield element.text or ""
    for child in element:
        if child.get("break") == "no":
            yield _NO_SPACE
        elif child.tag == "lb":
            yield _LINE_END
        elif child.tag in ("p", "l", "lg"):
            yield from (" ", *_pieces(child), " ")
        elif child.tag not in _NOT_PROSE and not _is_footnote_mark(child):
            yield from _pieces(child)
        yield child.tail or ""


def _is_footnote_mark(element: Element) -> bool:
    return element.tag == "ref" and bool(_FOOTNOTE_MARK.fullmatch("".join(element.itertext())))
