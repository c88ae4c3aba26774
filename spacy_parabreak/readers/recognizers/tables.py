"""Segments as rows: Whisper's TSV and whisper.cpp's CSV, also as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ...errors import ParabreakError
from ...text.source import Source
from ...text.words import count_words
from .. import limits
from ..accounting import left_out
from ..clock import parse_clock
from ..fields import PLAIN_NUMBER
from ..located import LineError, excerpt
from ..plain import unify_line_ends
from ..segments import Segment, join_segments
from ..speakers import with_speakers
from .quirks import mark_word_parts

_COLUMNS = ("start", "end", "speaker", "text")
_HEADER_LINES = 10
_QUOTED = re.compile(r'"[^"]*(?:""[^"]*)*"')
_THOUSANDS = re.compile(r"\d{1,3}(?:[,.'’ \u00a0\u202f]\d{3})+")
_OLD_ESCAPE = re.compile(r'\\(["\\])')
_SECONDS = r"(\d{1,9}(?:\.\d{1,20})?)"
_LABEL = re.compile(rf"{_SECONDS}\t{_SECONDS}\t(?:\[\[([^\[\]]{{1,100}})\]\])?")
# A word takes some 0.4 seconds, or 400 milliseconds.
_MOST_SECONDS_A_WORD = 12


class Header(NamedTuple):
    line: int
    delimiter: str
    names: list[str]


def find_header(lines: list[str]) -> Header | None:
    for index, line in enumerate(lines[:_HEADER_LINES]):
        for delimiter in "\t,;|":
            names = [_column(cell) for cell in line[:2000].split(delimiter)]
            if "start" in names and "text" in names:
                return Header(index, delimiter, names)
    return None


def looks_like_table(lines: list[str]) -> bool:
    """Prose may list the same names, but has no time under "start"."""
    header = find_header(lines)
    if header is None:
        return False
    rows = [line for line in lines[header.line + 1 :] if line.strip(header.delimiter + '" ')]
    if not rows:
        return header.line == 0 and set(header.names) <= set(_COLUMNS)
    cells = next(csv.reader([rows[0][:2000].replace("\0", "")], delimiter=header.delimiter))
    start = dict(zip(header.names, cells, strict=False)).get("start", "")
    return len(cells) > 1 and bool(re.fullmatch(r"[\s\"]*-?\d[\d\WE]*", start))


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
        if [_column(cell) for cell in cells] == header.names or not "".join(cells).strip():
            continue
        row, others = _named(cells, header)
        strays += [cell for cell in others if any(map(str.isalpha, cell))]
        if "text" in row or not any(map(str.isalpha, "".join(cells))):
            rows.append((number, row))
        else:
            strays += row.values()
    left_out(strays, "it is not in the table's text column")
    segments = _segments(rows)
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


def _column(cell: str) -> str:
    return re.sub(r"[ _]?(time|\(?(ms|s)\)?)$", "", cell.strip().strip("\"'").strip().lower())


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


def _named(cells: list[str], header: Header) -> tuple[dict[str, str], list[str]]:
    """The cells of the known columns, and the others."""
    last = len(header.names) - 1
    if header.names[last] == "text" and len(cells) > last:  # a delimiter in unquoted speech
        cells = [*cells[:last], header.delimiter.join(cells[last:]).rstrip(header.delimiter)]
    row, others = {}, cells[last + 1 :]
    for name, cell in zip(header.names, cells, strict=False):
        if name in _COLUMNS and name not in row:
            row[name] = cell
        else:
            others.append(cell)
    return row, others


def _segments(rows: list[tuple[int, dict[str, str]]]) -> list[Segment]:
    cells = [row.get(name, "").strip() for _, row in rows for name in ("start", "end")]
    # 9,000 milliseconds and 9.000 seconds come to the same.
    is_grouped = all(cell.isdigit() or _THOUSANDS.fullmatch(cell) for cell in cells if cell)
    segments = []
    for number, row in rows:
        start, end = (_number(row.get(name, ""), is_grouped, number) for name in ("start", "end"))
        speaker = " ".join(row.get("speaker", "").strip("?").split()) or None
        segments.append(Segment(row.get("text", ""), start, end, speaker))
    if not any(":" in cell for cell in cells) and _are_milliseconds(segments):
        for each in segments:
            each.start = each.start and round(each.start / 1000, 3)
            each.end = each.end and round(each.end / 1000, 3)
    return segments


def _number(cell: str, is_grouped: bool, line: int) -> float | None:
    cell = cell.strip()
    if cell.lower() in ("", "nan"):
        return None
    digits = re.sub(r"\D", "", cell) if is_grouped else cell
    value = max(float(digits), 0.0) if PLAIN_NUMBER.fullmatch(digits) else parse_clock(digits)
    if value is None or value > limits.MAX_SECONDS:
        raise LineError(
            line, f"{excerpt(cell)} is not a time. Give milliseconds, such as 62500, or 0:01:02.5."
        )
    return value


def _are_milliseconds(segments: list[Segment]) -> bool:
    """Both programs write whole milliseconds, but scripts write seconds under the same header."""
    if any(time % 1 for each in segments for time in (each.start, each.end) if time):
        return False
    ends = [each.end or after.start for each, after in pairwise(segments)]
    paces = [
        (end - each.start) / max(count_words(each.text), 1)
        for each, end in zip(segments, [*ends, segments[-1].end] if segments else [], strict=True)
        if end and each.start is not None and end > each.start
    ]
    return not paces or median(paces) > _MOST_SECONDS_A_WORD
