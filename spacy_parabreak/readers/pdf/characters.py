"""The characters of a page, from PDFium, each with its place and its style."""

import math
import re
from collections import defaultdict
from ctypes import byref, c_double, c_int, c_void_p, cast, create_string_buffer
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium
from pypdfium2 import PdfPage

from ..pages.model import Style

_SUBSET = re.compile(r"^[A-Z]{6}\+|\+\w\w$")
_BOLD = re.compile(r"(?i:bold|black|heavy|demi|medi(?!um))|[-.](?:B|Bd|Sb)(?:I|It|Cn)?$|BX|CMB\d")
_ITALIC = re.compile(r"(?i:ital|obli|slant)|[-.]B?I$|It$|TI\d")
_MONOSPACED = re.compile(r"(?i:courier|mono(?!type)|consol|menlo|monaco|typewriter)|TT\d\d?$|MonL")
_ITALIC_FLAG = 64
_DIVIDING_HYPHENS = (2, 0xFFFE)  # what PDFium makes of a hyphen at a line's end
_FILL_AND_STROKE = pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE


class Character(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    style: Style
    follows_space: bool


class Characters(NamedTuple):
    by_turn: dict[int, list[Character]]
    """By the quarter turns of the page that make them upright, in the file's order."""
    unmapped: dict[str, list[int]]
    """For each font, the codes that it gives no character for."""
    is_hidden: bool
    """Whether most are invisible, as the text that OCR lays over a scan is."""


def read_characters(page: PdfPage) -> Characters:
    text_page = page.get_textpage()
    handle = text_page.raw
    by_turn: dict[int, list[Character]] = defaultdict(list)
    unmapped: dict[str, list[int]] = defaultdict(list)
    page_left, page_bottom, page_right, page_top = page.get_bbox()
    box = pdfium.FS_RECTF()
    run, address, follows_space, n_hidden = None, None, False, 0
    runs = _Runs(handle)
    for index in range(text_page.count_chars()):
        code = pdfium.FPDFText_GetUnicode(handle, index)
        is_unmapped = pdfium.FPDFText_HasUnicodeMapError(handle, index) == 1
        if code in (32, 160) or (code in (9, 10, 13) and not is_unmapped):
            follows_space = follows_space or code not in (10, 13)
            continue
        owner = pdfium.FPDFText_GetTextObject(handle, index)
        if bytes(owner) != address:
            run, address = runs.at(index, owner) if owner else None, bytes(owner)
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
        by_turn[run.turn].append(
            Character(text, left, right, run.baseline, run.style, follows_space)
        )
        follows_space = False
        n_hidden += run.is_hidden
    text_page.close()
    return Characters(by_turn, unmapped, 2 * n_hidden > sum(map(len, by_turn.values())))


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
        name = _SUBSET.sub("", buffer.value.decode("latin-1"))
        return Style(
            size,
            name,
            is_bold=is_stroked or bool(_BOLD.search(name)),
            is_italic=bool(flags.value & _ITALIC_FLAG or _ITALIC.search(name)),
            is_monospaced=bool(_MONOSPACED.search(name)),
        )
