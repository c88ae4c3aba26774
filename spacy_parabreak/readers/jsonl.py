"""JSON Lines: one document a line, read one line at a time."""

import io
import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..errors import ParabreakError
from ..languages.detection import language_code
from ..text.source import Source
from . import limits
from .advice import refuse_other_files
from .decoding import decode, encoding_of
from .formats import FORMAT_OF_SUFFIX
from .json_values import parse_values
from .located import LineError, errors_name, excerpt
from .recognizers import is_transcript
from .streams import Stream, unpacking_errors

# Vosk's results, saved one to a line, have a "text" each but are one transcript.
_VOSK_UTTERANCE = re.compile(
    r'\{\s*(?:"text"\s*:\s*"[^"]*"\s*,\s*)?"result"\s*:\s*\[\s*\{\s*"(?:conf|word|start|end)"\s*:'
    r'|\{\s*"partial"\s*:|\{\s*"text" : "[^"]*"\s*\}$'
)
_SILENCE = re.compile(r'\{\s*"text"\s*:\s*""\s*\}$')
_MOST_SILENCES = 100
_UNDECODED = re.compile("[\udc80-\udcff]")


class Record(NamedTuple):
    number: int
    line: str
    fields: dict[str, Any]


def record_source(record: Record, key: str = "text") -> Source:
    text = record.fields.get(key)
    if isinstance(text, str):
        return Source(text, language_code(record.fields.get("lang")))
    if key in record.fields:
        raise ParabreakError(f'"{key}" must be a string, not {excerpt(text)}.')
    keys = excerpt(", ".join(record.fields))
    raise ParabreakError(f'There is no "{key}" key among {keys}. Put the text there.')


def holds_records(stream: Stream, suffix: str, *, one_is_enough: bool) -> bool:
    """Whether the stream is JSON Lines. One line may as well be a transcript in JSON."""
    named = FORMAT_OF_SUFFIX.get(suffix)
    if named == "jsonl":
        return True
    if not _lines(stream.look_ahead(1)[:400])[0].startswith("{"):
        return False
    try:
        (first,) = parse_values(_lines(stream.look_ahead(1))[0])
    except ValueError:
        return False
    if not isinstance(first.get("text"), str) and "paragraphs" not in first:
        return False
    if one_is_enough and not is_transcript(first):
        return True
    lines = _lines(stream.look_ahead(2))
    if len(lines) > 1 and all(map(_SILENCE.match, lines[:2])):
        lines = _lines(stream.look_ahead(_MOST_SILENCES))
    return len(lines) > 1 and not any(map(_VOSK_UTTERANCE.match, lines))


def _lines(head: bytes) -> list[str]:
    text = head.decode(json.detect_encoding(head), "ignore").lstrip("\ufeff")
    return [line.strip() for line in re.split(r"[\r\n]", text) if line.strip()] or [""]


def read_records(stream: Stream, encoding: str | None, name: str) -> Iterator[Record | LineError]:
    """A bad line is handed on as its error, so that the lines after it are still read."""
    head = stream.look_ahead(1)
    refuse_other_files(head, "")
    if _lines(head[:400])[0] in ("[", "{"):
        raise ParabreakError(
            "This is indented JSON, not JSON Lines. Put each document on one line, as "
            "jq -c does, or add --from json if it is one transcript."
        )
    file = io.TextIOWrapper(
        stream.reader(), encoding or json.detect_encoding(head), errors="surrogateescape"
    )
    for number, line in enumerate(_bounded_lines(file), 1):
        try:
            if line is None:
                raise limits.too_large()
            if _UNDECODED.search(line):
                data = line.encode("utf-8", "surrogateescape")
                with errors_name(name):
                    encoding = encoding or encoding_of(data)  # guessed once, for the whole file
                line = decode(data, encoding)
            if line := line.strip().strip("\ufeff\x1a"):
                yield Record(number, line, _fields(line))
        except ParabreakError as error:
            yield LineError(number, error.problem if isinstance(error, LineError) else str(error))


def _bounded_lines(file: io.TextIOWrapper) -> Iterator[str | None]:
    """The lines, with None for one that is too long."""
    try:
        with unpacking_errors():
            while line := file.readline(limits.MAX_BYTES + 1):
                is_too_long = len(line) > limits.MAX_BYTES
                yield None if is_too_long else line
                while is_too_long and line and not line.endswith("\n"):
                    line = file.readline(1 << 20)
    except UnicodeError:
        raise ParabreakError(
            f"This is not valid {file.encoding}. Name the encoding with --encoding."
        ) from None


def _fields(line: str) -> dict[str, Any]:
    values = parse_values(line)
    if len(values) != 1 or not isinstance(values[0], dict):
        raise ParabreakError('Each line must be one object, such as {"text": "..."}.')
    return values[0]
