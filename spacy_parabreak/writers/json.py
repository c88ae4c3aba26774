"""JSON and JSON Lines."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from ..readers.jsonl import Record
from ..text.outline import Outline
from .base import Writer

# JSON allows these in strings, but many programs would end a line at them.
_LINE_SEPARATORS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
# Input may also have tabs and other control characters in strings, which JSON does not allow.
_ESCAPES = {code: f"\\u{code:04x}" for code in range(0x20)} | _LINE_SEPARATORS
_UNESCAPED = re.compile(f"[{''.join(map(chr, _ESCAPES))}]")
_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')
_VALUE_OR_END = re.compile(r"[^\s:,]")
_DECODER = json.JSONDecoder()


class JsonWriter(Writer):
    """An object for one document, and a list of them for many."""

    suffix = ".json"
    separator = ",\n"

    def opening(self, first: Outline) -> str:
        return "[\n" if self.many else ""

    def document(self, paragraphs: Outline) -> str:
        document = {
            "text": paragraphs.text,
            "lang": paragraphs.lang,
            "paragraphs": [asdict(paragraph) for paragraph in paragraphs],
        }
        return json.dumps(document, ensure_ascii=False, indent=2)

    def closing(self) -> str:
        return "\n]\n" if self.many else "\n"


class JsonLinesWriter(Writer):
    suffix = ".jsonl"

    def document(self, paragraphs: Outline) -> str:
        name = paragraphs.source.name
        fields = {"text": paragraphs.text, "paragraphs": [each.text for each in paragraphs]}
        return _one_line({"id": name, **fields} if name else fields) + "\n"

    def record(self, record: Record, paragraphs: Outline | None) -> str:
        """The line is kept as it was written: writing its values anew could round numbers."""
        texts = _one_line(None if paragraphs is None else [each.text for each in paragraphs])
        line = record.line[record.line.index("{") : record.line.rindex("}") + 1]
        if _UNESCAPED.search(line):
            line = _STRING.sub(lambda string: string[0].translate(_ESCAPES), line)
        if "paragraphs" in record.fields:
            return texts.join(_around_values(line, "paragraphs")) + "\n"
        return f'{line[:-1]}, "paragraphs": {texts}}}\n'


def _around_values(line: str, wanted: str) -> Iterator[str]:
    """The parts of an object that lie before, between and after the values of one key."""
    done, end = 0, 1
    while (found := _VALUE_OR_END.search(line, end)) and found[0] != "}":
        key, end = _DECODER.raw_decode(line, found.start())
        start = next(_VALUE_OR_END.finditer(line, end)).start()
        _, end = _DECODER.raw_decode(line, start)
        if key == wanted:
            yield line[done:start]
            done = end
    yield line[done:]


def _one_line(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False).translate(_LINE_SEPARATORS)
