"""Plain text. Its hard wraps stay until a writer unwraps them, and its layout becomes hints."""

import re
from collections.abc import Container

from ...text.edits import edited
from ...text.source import Source
from ..located import warn_here
from .furniture import find_furniture
from .hyphens import join_hyphenated
from .joins import find_joins
from .lines import split_lines
from .result import laid_out, page_starts

MAX_LINES = 1_000_000
"""Past this, about 25,000 pages, the layout would take more memory than it is worth."""

_LINE_END = re.compile(r"\r\r?\n|[\r\v\x85\u2028]")
_GUTTER = re.compile(r"(?: \S+){3} {3,}(?:\S+ ){3}")
_SPACE = re.compile(r"\s*")


def unify_line_ends(text: str) -> str:
    return _LINE_END.sub("\n", text).replace("\u2029", "\n\n")


def read_plain(text: str) -> Source:
    # DOS ended files with this mark, and some OCR programs still do.
    text = unify_line_ends(text).rstrip("\x1a\0")
    if _has_columns(text):
        warn_here(
            "This seems to have columns side by side, and is read straight across them. "
            "Extract it again in reading order, as pdftotext does without -layout."
        )
    return read_pages(text)


def read_pages(text: str, known_furniture: Container[int] = ()) -> Source:
    """Form feeds part the pages. `known_furniture` counts the lines that are not blank."""
    lines = split_lines(text) if text.count("\n") + text.count("\f") <= MAX_LINES else []
    if len(lines) < 2:
        return Source(text.replace("\f", "\n"), pages=page_starts(text))
    found = find_furniture(lines, has_pages="\f" in text)
    for index, line in enumerate(lines):
        line.is_furniture = index in found or index in known_furniture
    return laid_out(text, lines, find_joins(lines, has_pages="\f" in text))


def repaired(source: Source, *, dehyphenate: bool, drop_page_headers: bool) -> Source:
    """Undo what the printed page did to the words, as far as the user asks."""
    if source.is_markdown and (dehyphenate or drop_page_headers):
        from ..markdown.pages import with_whole_sentences, without_furniture

        source = with_whole_sentences(without_furniture(source) if drop_page_headers else source)
    elif drop_page_headers and source.layout:
        ends = (_SPACE.match(source.text, end) for _, end in source.layout.furniture)
        spans = zip(source.layout.furniture, ends, strict=True)
        source = edited(source, [(start, space.end(), "") for (start, _), space in spans if space])
    return join_hyphenated(source) if dehyphenate else source


def _has_columns(text: str) -> bool:
    lines = [line[:300] for line in text[:20_000].split("\n") if line.strip()]
    n_parted = sum(_GUTTER.search(line) is not None for line in lines if "   " in line)
    return n_parted >= max(10, len(lines) / 3)
