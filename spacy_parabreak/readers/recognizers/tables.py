"""Segments as rows: Whisper's TSV and whisper.cpp's CSV, also as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ...errors import ParabreakError
from ...text.source import Source
from .. import limits
from ..accounting import left_out
from ..clock import parse_clock
from ..fields import PLAIN_NUMBER, seconds
from ..located import LineError, excerpt, warn_here
from ..plain import unify_line_ends
from ..segments import Segment, join_segments
from ..speakers import with_speakers
from ..word_parts import mark_word_parts
from .generic import Column, columns, units_per_second

_TIMES = ("start", "end", "duration")
_HEADER_LINES = 10
_QUOTED = re.compile(r'"[^"]*(?:""[^"]*)*"')
_THOUSANDS = re.compile(r"\d{1,3}([,.'’ \u00a0\u202f])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?")
_FRAMES = re.compile(r"(\d\d?[:;]\d\d[:;]\d\d)[:;](\d\d)")
_FRAME_RATES = (25, 30, 50, 60, 100)
_OLD_ESCAPE = re.compile(r'\\(["\\])')
_SECONDS = r"(\d{1,9}(?:\.\d{1,20})?)"
_LABEL = re.compile(rf"{_SECONDS}\t{_SECONDS}\t(?:\[\[([^\[\]]{{1,100}})\]\])?")


class Header(NamedTuple):
    line: int
    delimiter: str
    names: tuple[str, ...]

    @property
    def roles(self) -> dict[str, Column]:
        return columns(self.names)


def find_header(lines: list[str]) -> Header | None:
    for index, line in enumerate(lines[:_HEADER_LINES]):
        for delimiter in "\t,;|":
            header = Header(index, delimiter, _names(line[:2000].split(delimiter)))
            if "text" in header.roles and ("start" in header.roles or "speaker" in header.roles):
                return header
    return None


def looks_like_table(lines: list[str]) -> bool:
    """Only by the recognizers' own names, and with a time under them: prose may list them too."""
    header = find_header(lines)
    if not header or "start" not in header.roles or "text" not in header.names:
        return False
    start = header.roles["start"].name
    rows = [line for line in lines[header.line + 1 :] if line.strip(header.delimiter + '" ')]
    if not rows or not start.startswith("start"):
        return not rows and not header.line and len(header.roles) == len(header.names)
    cells = next(csv.reader([rows[0][:2000].replace("\0", "")], delimiter=header.delimiter))
    time = dict(zip(header.names, cells, strict=False)).get(start, "")
    return len(cells) > 1 and bool(re.fullmatch(r'[\s"]*-?\d[\d\WE]*', time))


def read_table(text: str) -> Source:
    lines = unify_line_ends(text).rstrip("\x1a\0").split("\n")
    header = find_header(lines)
    if header is None and _LABEL.match(text.lstrip()):
        return _read_labels(lines)
    if header is None:
        raise ParabreakError(
            "This table has no header with the columns start and text, as Whisper's TSV and "
            "whisper.cpp's CSV have, or with block_num, par_num, line_num and text, as "
            "Tesseract's has. If this is plain text, add --from text."
        )
    strays = [line for line in lines[: header.line] if not line.lower().startswith("sep=")]
    rows: list[tuple[int, dict[str, str]]] = []
    for number, cells in _rows(lines, header):
        if _names(cells) == header.names or not "".join(cells).strip():
            continue
        row, others = _named(cells, header, number)
        strays += [cell for cell in others if any(map(str.isalpha, cell))]
        if "text" in row or not any(map(str.isalpha, "".join(cells))):
            rows.append((number, row))
        else:
            strays += row.values()
    left_out(strays, "it is not in the table's text column")
    segments = _segments(rows, header.roles.get("start"))
    mark_word_parts(segments)
    return join_segments(with_speakers(segments))


def _read_labels(lines: list[str]) -> Source:
    """Audacity's labels, which have no header and count in seconds."""
    segments = []
    for line in lines:
        if row := _LABEL.match(line):
            segments.append(Segment(line[row.end() :], float(row[1]), float(row[2]), row[3]))
        elif not line.startswith("\\\t"):  # a label's range of frequencies
            segments.append(Segment(line))
    return join_segments(segments)


def _names(cells: list[str]) -> tuple[str, ...]:
    names = [cell.strip().strip("\"'").strip().lower() for cell in cells]
    while names and not names[-1]:
        names.pop()
    return tuple(names)


def _rows(lines: list[str], header: Header) -> Iterator[tuple[int, list[str]]]:
    first, body = header.line + 2, lines[header.line + 1 :]
    if header.delimiter == "\t" and not _is_quoted(lines[header.line :]):
        yield from enumerate((line.split("\t") for line in body), first)
        return
    text = "\n".join(body)
    if re.search(r'\\"[^"\n]', text):  # whisper.cpp once escaped quotation marks so
        text = _OLD_ESCAPE.sub(lambda escape: '""' if escape[1] == '"' else "\\", text)
    reader = csv.reader(
        io.StringIO(re.sub(r'(?m)(?<=") +$', "", text)),
        delimiter=header.delimiter,
        skipinitialspace=bool(re.search(rf"(?m)^\d+\{header.delimiter} ", text)),
        strict=True,
    )
    number = first
    try:
        for cells in reader:
            yield number, cells
            number = first + reader.line_num
    except csv.Error as error:
        raise LineError(
            number, f"This row is broken ({error}). Check its quotation marks."
        ) from None


def _is_quoted(lines: list[str]) -> bool:
    """Whisper quotes nothing, so there a quotation mark is speech. Spreadsheets do quote."""
    if any('\t"' in a and b.endswith('"') and "\t" not in b for a, b in pairwise(lines)):
        return True  # a cell of two lines
    cells = [cell for line in lines for cell in line.split("\t")]
    marked = [cell for cell in cells if '"' in cell]
    if not marked or not all(_QUOTED.fullmatch(cell) for cell in marked):
        return False
    with_commas = [cell for cell in cells if "," in cell]
    is_for_commas = len(marked) > 1 and marked == with_commas
    is_every_text = len(marked) >= max(sum(bool(line.strip()) for line in lines) - 1, 2)
    return is_for_commas or is_every_text or any('""' in cell for cell in marked)


def _named(cells: list[str], header: Header, line: int) -> tuple[dict[str, str], list[str]]:
    """The cells of the known columns, and the others."""
    n_cells = max((n for n, cell in enumerate(cells, 1) if cell.strip()), default=0)
    places = {header.names.index(column.name): role for role, column in header.roles.items()}
    if (n_more := n_cells - len(header.names)) > 0:  # a delimiter in unquoted speech
        at = header.names.index(header.roles["text"].name)
        end = at + n_more + 1
        if end < n_cells:
            warn_here(f"Line {line} has more cells than the header. They were added to its text.")
        cells = [*cells[:at], header.delimiter.join(cells[at:end]), *cells[end:]]
    row = {places[index]: cell for index, cell in enumerate(cells) if index in places}
    return row, [cell for index, cell in enumerate(cells) if index not in places]


def _segments(rows: list[tuple[int, dict[str, str]]], starts: Column | None) -> list[Segment]:
    cells = [row.get(name, "").strip() for _, row in rows for name in _TIMES]
    unit = starts.per_second if starts else None
    # 9,000 milliseconds and 9.000 seconds come to the same, unless the header names the unit.
    groups = [_THOUSANDS.fullmatch(cell) for cell in cells if cell and not cell.isdigit()]
    is_grouped = unit != 1 and all(found and not found[2] for found in groups)
    # A time code does not say how many frames a second has.
    n_frames = max((int(code[2]) for cell in cells if (code := _FRAMES.fullmatch(cell))), default=0)
    rate = next(rate for rate in _FRAME_RATES if rate > n_frames)
    segments = []
    for line, row in rows:
        start, end, length = (_number(row.get(name, ""), is_grouped, rate, line) for name in _TIMES)
        if end is None and start is not None and length:
            end = start + length
        speaker = " ".join(row.get("speaker", "").strip("?").split()) or None
        segments.append(Segment(row.get("text", ""), start, end, speaker))
    if any(":" in cell or ";" in cell for cell in cells):
        unit = 1
    unit = unit or units_per_second([(s.start, s.end, s.text) for s in segments], default=1000)
    for each in segments:
        each.start, each.end = seconds(each.start, unit), seconds(each.end, unit)
    return segments


def _number(cell: str, is_grouped: bool, frame_rate: int, line: int) -> float | None:
    cell = digits = cell.strip()
    if cell.lower() in ("", "nan"):
        return None
    groups = _THOUSANDS.fullmatch(cell)
    if code := _FRAMES.fullmatch(cell):
        digits = code[1].replace(";", ":") + f"{int(code[2]) / frame_rate:.3f}"[1:]
    elif groups and (is_grouped or groups[2] or groups[1] not in ".,"):
        digits = cell.replace(groups[1], "")
    value = max(float(digits), 0.0) if PLAIN_NUMBER.fullmatch(digits) else parse_clock(digits)
    if value is None or value > limits.MAX_SECONDS:
        raise LineError(
            line, f"{excerpt(cell)} is not a time. Give milliseconds, such as 62500, or 0:01:02.5."
        )
    return value
