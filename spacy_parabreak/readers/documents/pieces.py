"""A document's paragraphs as its markup gives them, and the `Source` that they make."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from ...text.layout import VERY_LONG_WORDS, Layout
from ...text.source import Block, Kind, Source
from ...text.words import count_words
from ..plain.endings import COLONS, COMMAS, ends_sentence

BULLET = "•"
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\u00ad\ufeff]")
_SPACES = re.compile(r"[^\S\n\u00a0\u202f\u3000]+")
_BLANK_LINE = re.compile(r"\n\s*\n")
_LINE_START = re.compile(r"\n\s*")
_TYPED_BULLET = re.compile(r"[•◦▪‣●■·]\s")
_SUPERSCRIPT = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LONGEST_VERSE = 80
_LONGEST_HEADING = 15
_LONGEST_CELL = 60
"""In words, of a cell with several paragraphs. A table with a longer one lays out the page."""


class Piece(NamedTuple):
    text: str
    """A line end is one that the author forced."""
    kind: Kind = "prose"
    level: int | None = None
    depth: int = 0
    is_bold: bool = False


def assembled(
    pieces: Iterable[Piece], *, title: str | None, author: str | None, lang: str | None = None
) -> Source:
    parts = list(_with_bold_headings([part for piece in pieces for part in _parts(piece)]))
    blocks, kept_lines, start = [], [], 0
    for text, kind, level, depth, _ in parts:
        indent = len(text) - len(text.lstrip())
        blocks.append(Block(start + indent, start + len(text), kind, level, depth))
        kept_lines += [start + line.end() for line in _LINE_START.finditer(text)]
        start += len(text) + 2
    # One paragraph alone does not show that its author made any.
    sizes = [count_words(part.text) for part in parts if part.kind == "prose"]
    # Where nearly all have a usual length, a long one is its author's choice.
    is_careful = len(sizes) >= 10 * max(sum(size > VERY_LONG_WORDS for size in sizes), 1)
    layout = Layout(
        shows_paragraphs=len(sizes) > 1,
        longest_words=(1 + is_careful) * VERY_LONG_WORDS,
        kept_lines=kept_lines,
    )
    code = re.match(r"[a-z]{2,3}\b", (lang or "").strip().lower().replace("_", "-"))
    return Source(
        "\n\n".join(part.text for part in parts),
        lang=code[0] if code else None,
        title=one_line(title or "") or None,
        author=one_line(author or "") or None,
        blocks=blocks,
        layout=layout,
    )


def one_line(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())


def raised(text: str) -> str:
    """A superscript. Ten squared must not read as 102."""
    return text.translate(_SUPERSCRIPT) if re.fullmatch(r"[\d\s,+−–-]*", text) else text


def table_pieces(rows: Sequence[Sequence[Sequence[Piece]]]) -> list[Piece]:
    """A table from its rows of cells, or the cells' own pieces if it only lays them out."""
    cells = [[piece for piece in cell if piece.text.strip()] for row in rows for cell in row]
    pieces = [piece for cell in cells for piece in cell]
    is_layout = (
        all(sum(any(each.text.strip() for each in cell) for cell in row) < 2 for row in rows)
        or any(each.kind in ("table", "code") and "\n" in each.text.strip() for each in pieces)
        or any(map(_is_running_text, cells))
    )
    if is_layout:
        return pieces
    lines = (
        "\t".join(one_line(" ".join(each.text for each in cell)) for cell in row).rstrip()
        for row in rows
    )
    return [Piece("\n".join(filter(None, lines)), "table")]


def _is_running_text(cell: Sequence[Piece]) -> bool:
    text = "\n\n".join(piece.text.strip() for piece in cell)
    return count_words(text) > _LONGEST_CELL * (1 if _BLANK_LINE.search(text) else 3)


def _parts(piece: Piece) -> Iterator[Piece]:
    text = _INVISIBLE.sub("", piece.text)
    if piece.kind == "code" and any(map(_is_wall, text.split("\n"))):
        piece = piece._replace(kind="prose")
    if piece.kind in ("code", "table"):
        if text.strip():
            yield piece._replace(text=re.sub(r"\A\s*\n", "", text.rstrip()))
        return
    paragraphs = [one_line(text)] if piece.kind == "heading" else _paragraphs(text)
    for paragraph in filter(None, paragraphs):
        kind, lines = piece.kind, paragraph.split("\n")
        if count_words(paragraph) > VERY_LONG_WORDS and kind != "verse":
            kind = "prose"  # A wall of text is split, whatever its style.
        elif kind == "prose" and _TYPED_BULLET.match(paragraph):
            kind = "item"
        elif kind in ("prose", "quote") and _is_verse(lines):
            kind = "verse"
        yield piece._replace(
            text=paragraph, kind=kind, level=piece.level if kind == "heading" else None
        )


def _is_wall(line: str) -> bool:
    """Text that was pasted from elsewhere may have brought the style of code with it."""
    return count_words(line) > VERY_LONG_WORDS and not re.search(r"[{}=]", line)


def _paragraphs(text: str) -> Iterator[str]:
    """Authors also end a paragraph with two line breaks, or with one after a long line."""
    for stanza in _BLANK_LINE.split(_SPACES.sub(" ", text)):
        lines = [line.strip() for line in stanza.strip().split("\n")]
        starts = [
            index
            for index, (above, line) in enumerate(pairwise(lines), 1)
            if _TYPED_BULLET.match(line)
            or (len(above) > 2 * _LONGEST_VERSE and ends_sentence(above))
        ]
        yield from ("\n".join(lines[a:b]) for a, b in pairwise([0, *starts, len(lines)]))


def _is_verse(lines: list[str]) -> bool:
    """Short lines of words. An address has figures, and a list of sentences has stops."""
    return (
        len(lines) > 2
        and all(len(line) <= _LONGEST_VERSE and not re.search(r"[\d@=/]", line) for line in lines)
        and sum(map(count_words, lines)) >= 4 * len(lines)
        and 2 * sum(map(ends_sentence, lines[:-1])) < len(lines)
    )


def _with_bold_headings(pieces: list[Piece]) -> Iterator[Piece]:
    """Many authors make a heading by setting a short line in bold."""
    level = 0
    for piece, below in pairwise([*pieces, Piece("", is_bold=True)]):
        level = piece.level or level
        text = piece.text
        is_short = "\n" not in text and count_words(text) <= _LONGEST_HEADING
        is_title = (
            is_short and any(map(str.isalpha, text)) and text[-1] not in f".。;{COLONS}{COMMAS}"
        )
        if piece.is_bold and piece.kind == "prose" and is_title and not below.is_bold:
            piece = piece._replace(kind="heading", level=min(level + 1, 6))
        yield piece


def joined_lines(pieces: Iterable[Piece], kinds: tuple[Kind, ...]) -> Iterator[Piece]:
    """Where each line of code or verse is a paragraph of the markup, make one piece of them."""
    for kind, group in groupby(pieces, lambda piece: piece.kind):
        run = list(group)
        yield from [Piece("\n".join(each.text for each in run), kind)] if kind in kinds else run
