"""JSON and JSON Lines."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict, fields
from typing import Any

from ..readers.jsonl import Record
from ..readers.located import warn
from ..text.outline import Chapter, Outline, Paragraph
from .base import Document, Writer
from .labels import LabelledText, guessed_labels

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

    def document(self, outline: Outline) -> str:
        labelled = _labelled(outline, self)
        document = {
            "text": labelled.text,
            "lang": outline.lang,
            "paragraphs": [_paragraph(each, labelled) for each in outline],
        }
        if outline.chapters:
            document["chapters"] = [_chapter(each, labelled) for each in outline.chapters]
        return json.dumps(document, ensure_ascii=False, indent=2)

    def closing(self) -> str:
        return "\n]\n" if self.many else "\n"


class JsonLinesWriter(Writer):
    suffix = ".jsonl"

    def entry(self, document: Document) -> str:
        outline, record = document
        labelled = _labelled(outline, self)
        added: dict[str, Any] = {"paragraphs": [_text(each, labelled) for each in outline]}
        if outline.chapters:
            added["chapters"] = [_chapter(each, labelled) for each in outline.chapters]
        if record is not None:
            return with_fields(record, added)
        name = {"id": outline.source.name} if outline.source.name else {}
        return json_line({**name, "text": labelled.text, **added}) + "\n"


def with_fields(record: Record, added: dict[str, Any]) -> str:
    """The line is kept as it was written: writing its values anew could round numbers."""
    line = record.line[record.line.index("{") : record.line.rindex("}") + 1]
    if _UNESCAPED.search(line):
        line = _STRING.sub(lambda string: string[0].translate(_ESCAPES), line)
    for key, value in added.items():
        if key in record.fields:
            if record.fields[key] == value:
                continue
            line = json_line(kept_as(key, record.fields)).join(_around_key(line, key))
        line = f"{line[:-1]}, {json_line(key)}: {json_line(value)}}}"
    return line + "\n"


def kept_as(key: str, taken: Any) -> str:
    """Another name for a field of the user's that is in the way."""
    name = f"old_{key}"
    while name in taken:
        name = f"old_{name}"
    warn(None, f'The input has "{key}" of its own, which are kept as "{name}".')
    return name


def json_line(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False).translate(_LINE_SEPARATORS)


def _around_key(line: str, wanted: str) -> Iterator[str]:
    """The parts of an object that lie before, between and after the uses of one key."""
    done, end = 0, 1
    while (found := _VALUE_OR_END.search(line, end)) and found[0] != "}":
        key, end = _DECODER.raw_decode(line, found.start())
        if key == wanted:
            yield line[done : found.start()]
            done = end
        _, end = _DECODER.raw_decode(line, next(_VALUE_OR_END.finditer(line, end)).start())
    yield line[done:]


def _labelled(outline: Outline, writer: Writer) -> LabelledText:
    return LabelledText(outline.text, guessed_labels(outline.source, speakers=writer.speakers))


def _offsets(part: Paragraph | Chapter, labelled: LabelledText) -> dict[str, int]:
    return {name: labelled.forward(getattr(part, name)) for name in ("start_char", "end_char")}


def _text(paragraph: Paragraph, labelled: LabelledText) -> str:
    return labelled.text[slice(*_offsets(paragraph, labelled).values())]


def _paragraph(paragraph: Paragraph, labelled: LabelledText) -> dict[str, Any]:
    return asdict(paragraph) | {"text": _text(paragraph, labelled)} | _offsets(paragraph, labelled)


def _chapter(chapter: Chapter, labelled: LabelledText) -> dict[str, Any]:
    names = (each.name for each in fields(chapter) if each.name != "paragraphs")
    return {name: getattr(chapter, name) for name in names} | _offsets(chapter, labelled)
