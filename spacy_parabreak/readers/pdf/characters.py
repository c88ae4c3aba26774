"""The characters of a page, from PDFium, each with its place and its style."""

import math
from collections import defaultdict
from ctypes import byref, c_double, c_int, c_void_p, cast, create_string_buffer
from enum import IntEnum
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium
from pypdfium2 import PdfPage

from ...errors import ParabreakError
from ..pages.model import Style
from .clipping import clipped_texts
from .fonts import NAMELESS, corrections, style_of
from .spelling import SYMBOLS

MAX_CHARACTERS = 1_000_000
_DIVIDING_HYPHENS = (2, 0xFFFE)  # what PDFium makes of a hyphen at a line's end
_FILL_AND_STROKE = pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE


class Space(IntEnum):
    """What stands before a character."""

    NONE = 0
    GUESSED = 1
    TYPED = 2


class Character(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    style: Style
    space: Space
    middle: float
    """Of its height."""


class Characters(NamedTuple):
    by_turn: dict[int, list[Character]]
    """By the quarter turns of the page that make them upright, in the file's order."""
    unmapped: dict[str, list[int]]
    """For each font, the codes that it gives no character for."""
    is_hidden: bool
    """Whether most are invisible, as the text that OCR lays over a scan is."""


def read_characters(page: PdfPage) -> Characters:
    text_page = page.get_textpage()
    if text_page.count_chars() > MAX_CHARACTERS:
        raise ParabreakError(
            f"A page has more than the limit of {MAX_CHARACTERS:,} characters. "
            "Export the document again, on pages of a usual size."
        )
    handle = text_page.raw
    by_turn: dict[int, list[Character]] = defaultdict(list)
    unmapped: dict[str, list[int]] = defaultdict(list)
    page_left, page_bottom, page_right, page_top = page.get_bbox()
    box = pdfium.FS_RECTF()
    run, address, space, n_hidden = None, None, Space.NONE, 0
    clipped = clipped_texts(page)
    runs = _Runs(handle)
    for index in range(text_page.count_chars()):
        code = pdfium.FPDFText_GetUnicode(handle, index)
        is_unmapped = pdfium.FPDFText_HasUnicodeMapError(handle, index) == 1
        if code in (32, 160) or (code in (9, 10, 13) and not is_unmapped):
            if code not in (10, 13):
                is_guessed = pdfium.FPDFText_IsGenerated(handle, index)
                space = max(space, Space.GUESSED if is_guessed else Space.TYPED)
            continue
        owner = pdfium.FPDFText_GetTextObject(handle, index)
        if bytes(owner) != address:
            address = bytes(owner)
            run = runs.at(index, owner) if owner and address not in clipped else None
        pdfium.FPDFText_GetLooseCharBox(handle, index, box)
        left, right, top, bottom = box.left, box.right, box.top, box.bottom
        is_on_page = page_left <= right and left <= page_right
        if run is None or not (is_on_page and page_bottom <= top and bottom <= page_top):
            continue
        if is_unmapped:
            unmapped[run.style.font].append(code)
        elif code in _DIVIDING_HYPHENS:
            code = ord("-")
        if run.turn:
            left, right = ((bottom, top), (-right, -left), (-top, -bottom))[run.turn - 1]
        text = chr(code) if code < 0x110000 else "\ufffd"
        if code > 0xF000 and "Symbol" in run.style.font:
            text = SYMBOLS.get(code - 0xF000, text)
        by_turn[run.turn].append(
            Character(text, left, right, run.baseline, run.style, space, -(top + bottom) / 2)
        )
        space = Space.NONE
        n_hidden += run.is_hidden
    text_page.close()
    by_turn = {turn: _restyled(characters) for turn, characters in by_turn.items()}
    return Characters(by_turn, unmapped, 2 * n_hidden > sum(map(len, by_turn.values())))


def _restyled(characters: list[Character]) -> list[Character]:
    better = corrections({(each.style, each.text): each.right - each.left for each in characters})
    if not better:
        return characters
    return [each._replace(style=better.get(each.style, each.style)) for each in characters]


class _Run(NamedTuple):
    style: Style
    turn: int
    baseline: float
    is_hidden: bool


class _Runs:
    """What the characters of one text object share."""

    def __init__(self, text_page: Any) -> None:
        self._text_page = text_page
        self._styles: dict[tuple[int | None, float, bool], Style] = {}

    def at(self, index: int, owner: Any) -> _Run | None:
        matrix, x, y = pdfium.FS_MATRIX(), c_double(), c_double()
        pdfium.FPDFText_GetMatrix(self._text_page, index, matrix)
        pdfium.FPDFText_GetCharOrigin(self._text_page, index, x, y)
        # Many files set every font at size 1, and scale it by the matrix.
        stretch = math.hypot(matrix.a, matrix.b)
        scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (stretch or 1)
        size = pdfium.FPDFText_GetFontSize(self._text_page, index) * scale
        if not math.isfinite(size + x.value + y.value):
            return None
        turn = (round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) + 2 * (size < 0)) % 4
        mode = pdfium.FPDFTextObj_GetTextRenderMode(owner)
        font = cast(pdfium.FPDFTextObj_GetFont(owner), c_void_p).value
        key = font, max(round(abs(size), 1), 0.1), mode == _FILL_AND_STROKE
        if key not in self._styles:
            self._styles[key] = self._style(index, *key)
        baseline = (-y.value, x.value, y.value, -x.value)[turn]
        return _Run(self._styles[key], turn, baseline, mode == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE)

    def _style(self, index: int, font: int | None, size: float, is_stroked: bool) -> Style:
        buffer, flags = create_string_buffer(256), c_int()
        pdfium.FPDFText_GetFontInfo(self._text_page, index, buffer, len(buffer), byref(flags))
        name = buffer.value.decode("latin-1") or f"{NAMELESS}{font}"
        return style_of(name, size, flags.value, is_stroked=is_stroked)
