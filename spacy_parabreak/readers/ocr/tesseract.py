"""Tesseract's TSV, also as a spreadsheet or pandas saves it again."""

import csv
import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ...errors import ParabreakError
from ...text.source import Source
from .. import limits
from ..located import LineError, excerpt, warn_here
from ..plain import unify_line_ends
from .pages import Box, Line, Page, Region, box_of, line_of, source_of

_PLACE = ("page_num", "block_num", "par_num", "line_num")
_BOX = ("left", "top", "width", "height")
_NEEDED = {*_PLACE[1:], "text"}
_SEPARATORS = "\t,;|"
_HEADER_ROWS = 10
_QUOTED = re.compile(r'"(?:[^"]|"")*"')


class _Word(NamedTuple):
    place: tuple[str, ...]
    text: str
    box: Box | None


def has_tesseract_header(head: str) -> bool:
    return _header(unify_line_ends(head).split("\n", _HEADER_ROWS)) is not None


def read_tesseract_tsv(text: str) -> Source:
    rows = unify_line_ends(text).rstrip("\x1a\0").split("\n")
    limits.check_parts(len(rows))
    header = _header(rows)
    if header is None:
        raise ParabreakError(
            "This is not Tesseract's TSV, whose first row names the columns block_num, par_num, "
            "line_num and text. Add that row, or name the file's format with --from."
        )
    first, separator = header
    if above := " ".join(filter(None, (row.strip(_SEPARATORS + " ") for row in rows[:first]))):
        warn_here(f'The rows above the header were left out: "{above}".')
    pages: list[Page] = []
    for _, page in groupby(_words(rows, first, separator), lambda word: word.place[0]):
        pages.append([])
        for _, block in groupby(page, lambda word: word.place[:3]):
            lines = groupby(block, lambda word: word.place)
            pages[-1].append(
                Region([line_of(Line(word.text, word.box) for word in line) for _, line in lines])
            )
    return source_of(pages)


def _header(rows: list[str]) -> tuple[int, str] | None:
    for index, row in enumerate(rows[:_HEADER_ROWS]):
        for separator in _SEPARATORS:
            if _NEEDED.issubset(_names(row, separator)):
                return index, separator
    return None


def _names(row: str, separator: str) -> list[str]:
    return [name.strip(' "\ufeff').lower().replace(" ", "_") for name in row.split(separator)]


def _words(rows: list[str], first: int, separator: str) -> Iterator[_Word]:
    names = _names(rows[first], separator)
    # Tesseract quotes nothing, so a quote is text unless every word that has one is quoted.
    cells = (cell for row in rows if '"' in row for cell in row.split(separator) if '"' in cell)
    has_doubled = any('""' in row or row.startswith('"') for row in rows)
    is_quoted = separator != "\t" or (has_doubled and all(map(_QUOTED.fullmatch, cells)))
    n_headers = 0
    for number, row in enumerate(rows[first:], first + 1):
        if not row.strip(_SEPARATORS + ' "'):
            continue
        if "block" in row.lower() and _names(row, separator) == names:
            n_headers += 1  # the files of several pages were joined
            continue
        try:
            values = next(csv.reader([row], delimiter=separator)) if is_quoted else None
        except csv.Error:
            values = []
        values = row.split(separator) if values is None else values
        fields = dict(zip(names, map(str.strip, values), strict=False))
        place = [fields.get(name, "") for name in _PLACE]
        if not all(each[:1].isdigit() for each in place[1:]):
            raise LineError(
                number, f"{excerpt(row)} is not a row of Tesseract's TSV. Mend or remove it."
            )
        text = " ".join([fields.get("text", ""), *values[len(names) :]]).strip()
        if text:
            box = box_of(*map(fields.get, _BOX), has_size=True)
            yield _Word((f"{n_headers} {place[0]}", *place[1:]), text, box)
