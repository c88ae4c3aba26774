"""From paragraphs to a document. To add a format, subclass `Writer` and list it in `WRITERS`."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..atomic import atomic_write, file_identity
from ..errors import ParabreakError
from ..text.outline import Outline, Paragraph, source_files
from ..text.source import Source
from .base import Writer, encoded
from .html import HtmlWriter
from .json import JsonLinesWriter, JsonWriter
from .links import LinkingWriter, checked_link
from .markdown import MarkdownWriter
from .text import TextWriter

WRITERS: dict[str, type[Writer]] = {
    "text": TextWriter,
    "markdown": MarkdownWriter,
    "html": HtmlWriter,
    "json": JsonWriter,
    "jsonl": JsonLinesWriter,
}
_FORMAT_OF_SUFFIX = {
    **{writer.suffix: name for name, writer in WRITERS.items()},
    ".markdown": "markdown",
    ".htm": "html",
    ".ndjson": "jsonl",
}
_UNWRITTEN_SUFFIXES = {".pdf", ".doc", ".docx", ".odt", ".rtf", ".srt", ".vtt", ".csv", ".gz"}


def render(
    paragraphs: Iterable[Paragraph | str],
    to: str = "text",
    *,
    wrap: int | None = None,
    unwrap: bool = True,
    timestamps: bool = False,
    speakers: bool = True,
    link: str | None = None,
) -> str:
    """The result of `segment` or `split` as "text", "markdown", "html", "json" or "jsonl".

    With `link`, a recording's address, Markdown and HTML link each paragraph's time to its moment.
    """
    writer = make_writer(
        to, wrap=wrap, unwrap=unwrap, timestamps=timestamps, speakers=speakers, link=link
    )
    document = paragraphs if isinstance(paragraphs, Outline) else _joined(paragraphs)
    return writer.opening(document) + writer.document(document) + writer.closing()


def write(
    paragraphs: Iterable[Paragraph | str],
    path: str | os.PathLike[str],
    to: str | None = None,
    **options: Any,
) -> None:
    """Write what `render` gives to a file, in the format of its extension unless `to` names one."""
    paragraphs = paragraphs if isinstance(paragraphs, list | str) else list(paragraphs)
    existing = file_identity(path)
    if existing and existing in map(file_identity, source_files(paragraphs)):
        raise ParabreakError(f"{path} is the file that was read. Write to another.")
    output = render(paragraphs, to or format_of_path(path) or "text", **options)
    with atomic_write(path) as file:
        file.write(encoded(output))


def make_writer(to: str, *, link: str | None = None, **options: Any) -> Writer:
    if to not in WRITERS:
        raise ParabreakError(f"to must be one of {', '.join(WRITERS)}, not {to!r}.")
    address = None if link is None else checked_link(link)
    if address and issubclass(WRITERS[to], LinkingWriter):
        options = {**options, "link": address, "timestamps": True}
    return WRITERS[to](**options)


def format_of_path(path: str | os.PathLike[str]) -> str | None:
    suffix = Path(path).suffix.lower()
    if suffix in _UNWRITTEN_SUFFIXES:
        known = ", ".join(writer.suffix for writer in WRITERS.values())
        raise ParabreakError(f"{suffix} files cannot be written. End the name in one of {known}.")
    return _FORMAT_OF_SUFFIX.get(suffix)


def _joined(paragraphs: Iterable[Paragraph | str]) -> Outline:
    """Strings, or a selection of paragraphs, as a text of their own."""
    if isinstance(paragraphs, str):
        raise ParabreakError("paragraphs must be the list that segment() or split() returns.")
    placed, start = [], 0
    for each in paragraphs:
        paragraph = Paragraph(each, 0, 0) if isinstance(each, str) else each
        placed.append(replace(paragraph, start_char=start, end_char=start + len(paragraph.text)))
        start += len(paragraph.text) + 2
    return Outline(placed, Source("\n\n".join(each.text for each in placed)), None)
