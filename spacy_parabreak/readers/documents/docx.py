"""Word files. Comments, and the heads and feet of pages, are no part of the text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from xml.etree.ElementTree import Element

from ...text.source import Block, Kind, Source, Turn
from .. import transcripts
from ..located import warn_here
from .archive import Archive, resolved
from .numbering import WordNumbering, integer, value
from .pieces import Piece, assembled, joined_lines, one_line, table_pieces
from .word_text import characters, is_on, shown

# The names of built-in styles are English in the file, whatever the program's language.
_KIND_OF_STYLE: dict[Kind, str] = {
    "quote": r".*\bquot(e|ations?)|block ?(text|quote)",
    "code": r"html preformatted|preformatted text|(.* )?code( block)?",
    "verse": r"verse|poem|poetry",
    "caption": r"(.* )?caption",
    "footnote": r"(foot|end)note text",
    "item": r"toc \d|list (bullet|number).*",
}
_DEEPEST_STYLE = 20


def read_docx(data: bytes) -> Source:
    document = _Document(Archive(data, "Word file"))
    pieces = list(joined_lines(document.pieces(), ("code", "verse")))
    source = assembled(pieces, title=document.title, author=document.author, lang=document.lang)
    return _as_transcript(pieces, source) or source


def _as_transcript(pieces: list[Piece], source: Source) -> Source | None:
    """A table under the last turn is not what that speaker said."""
    table = source.blocks[-1] if source.blocks and source.blocks[-1].kind == "table" else None
    spoken = (
        pieces[: max(i for i, x in enumerate(pieces) if x.kind == "table")] if table else pieces
    )
    found = transcripts.read_paragraphs(piece.text for piece in spoken)
    if found is None or table is None:
        return found and replace(found, title=source.title)
    text = f"{found.text}\n\n{source.text[table.start_char :]}"
    start = len(found.text) + 2
    blocks = [Block(0, len(found.text)), Block(start, len(text), "table")]
    turns = [*found.turns, Turn(start, None)]
    return replace(found, text=text, title=source.title, blocks=blocks, turns=turns)


class _Document:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        package = self._links("")
        self._name = next(iter(package.get("officeDocument", ())), "word/document.xml")
        self._root = archive.xml(self._name)
        if self._root.find("body") is None:
            raise archive.damaged("it holds no text document")
        links = self._links(self._name)

        def part(names: list[str] | None) -> Element:
            return archive.xml(names[0]) if names and names[0] in archive else Element("none")

        styles = part(links.get("styles"))
        self._styles = {each.get("styleId"): each for each in styles.findall("style")}
        self._lineage = cache(self._find_lineage)
        self._numbering = WordNumbering(part(links.get("numbering")))
        self._notes = {
            (f"{kind}Reference", note.get("id")): note
            for kind in ("footnote", "endnote")
            for note in part(links.get(f"{kind}s"))
        }
        self._diagrams = iter(links.get("diagramData", ()))
        self._marks: dict[Element, str] = {}
        self._waiting_notes: list[Piece] = []
        core = part(package.get("core-properties"))
        self.title, self.author = core.findtext("title"), core.findtext("creator")
        usual = value(styles, "docDefaults//lang")
        langs = Counter(value(run, "rPr/lang") or usual for run in self._root.iter("r"))
        self.lang = max(langs, key=langs.__getitem__, default=None)

    def pieces(self) -> Iterator[Piece]:
        """A note follows the paragraph or the table that refers to it."""
        for group in self._groups(self._root):
            yield from group
            yield from self._waiting_notes
            self._waiting_notes.clear()

    def _links(self, name: str) -> dict[str, list[str]]:
        """The parts that this one leads to, by their type."""
        folder, slash, file = name.rpartition("/")
        listing = f"{folder}{slash}_rels/{file}.rels"
        links: dict[str, list[str]] = {}
        for link in self._archive.xml(listing) if listing in self._archive else ():
            kind = link.get("Type", "").rpartition("/")[2]
            links.setdefault(kind, []).append(resolved(name, link.get("Target", "")))
        return links

    def _groups(self, parent: Element) -> Iterator[list[Piece]]:
        carried: list[Element] = []
        for child in _found(parent, ("p", "tbl", "altChunk")):
            if child.tag == "p":
                carried.append(child)
                if any(child.find(f"pPr/rPr/{tag}") is not None for tag in ("del", "moveFrom")):
                    continue  # Its end was deleted, so it runs on into the next.
                if child.find("pPr/framePr[@dropCap]") is not None:
                    continue
            if carried:
                yield self._paragraph(carried)
                carried = []
            if child.tag == "tbl":
                rows = (row for row in _found(child, ("tr",)) if row.find("trPr/del") is None)
                yield table_pieces([self._cells(row) for row in rows])
            elif child.tag == "altChunk":
                warn_here("An embedded file is left out. Save this in Word to make it text.")
        if carried:
            yield self._paragraph(carried)

    def _inside(self, parent: Element) -> list[Piece]:
        return [piece for group in self._groups(parent) for piece in group]

    def _cells(self, row: Element) -> list[list[Piece]]:
        cells: list[list[Piece]] = [[]] * min(integer(value(row, "trPr/gridBefore"), 0), 63)
        for cell in _found(row, ("tc",)):
            n_spanned = min(integer(value(cell, "tcPr/gridSpan"), 1), 63)
            cells += [self._inside(cell), *[[]] * (n_spanned - 1)]
        return cells

    def _paragraph(self, parts: list[Element]) -> list[Piece]:
        boxes: list[Piece] = []

        def set_aside(element: Element) -> str:
            if element.tag.endswith("Reference"):
                return self._note_mark(element)
            boxes.extend(self._diagram() if element.tag == "relIds" else self._inside(element))
            return ""

        text = "".join(characters(part, set_aside) for part in parts)
        return [self._styled(text, parts[-1]), *boxes]

    def _diagram(self) -> list[Piece]:
        name = next(self._diagrams, None)
        return self._inside(self._archive.xml(name)) if name and name in self._archive else []

    def _note_mark(self, reference: Element) -> str:
        note = self._notes.get((reference.tag, reference.get("id")))
        if note is None:
            return ""
        if note not in self._marks:
            mark = self._marks[note] = f"[{len(self._marks) + 1}]"
            notes, self._notes = self._notes, {}  # A note has no notes of its own.
            words = " ".join(piece.text for piece in self._inside(note))
            self._notes = notes
            self._waiting_notes.append(Piece(f"{mark} {one_line(words)}", "footnote"))
        return self._marks[note]

    def _styled(self, text: str, paragraph: Element) -> Piece:
        styles = self._lineage(value(paragraph, "pPr/pStyle"))

        def setting(path: str) -> str | None:
            found = (value(each, f"pPr/{path}") for each in (paragraph, *styles))
            return next((each for each in found if each is not None), None)

        names = [(value(style, "name") or "").lower()[:100] for style in styles]
        kinds = (k for name in names for k, p in _KIND_OF_STYLE.items() if re.fullmatch(p, name))
        kind: Kind = next(kinds, "prose")
        named = next(
            (m for name in names if (m := re.fullmatch(r"heading (\d)|title", name))), None
        )
        level = integer(setting("outlineLvl"), max(int(named[1] or 1) - 1, 0) if named else 9) + 1
        if names[:1] == ["title"]:
            self.title = text.strip() or self.title
        depth = min(integer(setting("numPr/ilvl"), 0), 8)
        label = self._numbering.next_label(setting("numPr/numId"), depth)
        if label and text.strip():
            text, kind = f"{label} {text.lstrip()}", "item" if kind == "prose" else kind
        if level < 10 and (named or not text.rstrip().endswith((".", "。"))):
            return Piece(text, "heading", level)
        if kind == "item" and not depth and names and names[0][-1:] in tuple("2345"):
            depth = int(names[0][-1]) - 1
        runs = [run for run in paragraph.iter("r") if (run.findtext("t") or "").strip()]
        is_bold = all(is_on(run, "rPr/b") for run in runs) or any(is_on(s, "rPr/b") for s in styles)
        return Piece(text, kind, depth=depth if kind == "item" else 0, is_bold=is_bold)

    def _find_lineage(self, style_id: str | None) -> list[Element]:
        """The style, and those that it is based on."""
        lineage: list[Element] = []
        while style_id and style_id in self._styles and len(lineage) < _DEEPEST_STYLE:
            lineage.append(self._styles[style_id])
            style_id = value(lineage[-1], "basedOn")
        return lineage


def _found(parent: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    """Looks through content controls, insertions and whatever else wraps them."""
    for child in shown(parent):
        yield from [child] if child.tag in tags else _found(child, tags)
