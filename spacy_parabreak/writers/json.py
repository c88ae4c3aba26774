"""JSON and JSON Lines."""

import json
from dataclasses import asdict
from typing import Any

from ..readers.jsonl import Record
from ..text.paragraphs import Paragraphs
from .base import Writer

# JSON allows these in strings, but many programs would end a line at them.
_LINE_SEPARATORS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


class JsonWriter(Writer):
    """An object for one document, and a list of them for many."""

    suffix = ".json"
    separator = ",\n"

    def opening(self, first: Paragraphs) -> str:
        return "[\n" if self.many else ""

    def document(self, paragraphs: Paragraphs) -> str:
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

    def document(self, paragraphs: Paragraphs) -> str:
        name = paragraphs.source.name
        fields = {"text": paragraphs.text, "paragraphs": [each.text for each in paragraphs]}
        return _one_line({"id": name, **fields} if name else fields) + "\n"

    def record(self, record: Record, paragraphs: Paragraphs | None) -> str:
        texts = None if paragraphs is None else [each.text for each in paragraphs]
        if "paragraphs" in record.fields or not record.line.isprintable():
            return _one_line({**record.fields, "paragraphs": texts}) + "\n"
        # The line is kept as it was written: parsing it and writing it again could round numbers.
        return f'{record.line[:-1]}, "paragraphs": {_one_line(texts)}}}\n'


def _one_line(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False).translate(_LINE_SEPARATORS)
