"""From paragraphs to a document. To add a format, subclass `Writer` and list it in `WRITERS`."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypedDict, overload

from ..atomic import atomic_write, file_identity, replaces_content
from ..errors import ParabreakError
from ..text.outline import Paragraph, source_files
from .base import Document, Writer
from .captions import SubRipWriter, WebVttWriter
from .chunks import ChunksWriter
from .docx import DocxWriter
from .html import HtmlWriter
from .json import JsonLinesWriter, JsonWriter
from .links import checked_link
from .markdown import MarkdownWriter
from .selection import as_outline
from .text import TextWriter
from .youtube import YouTubeWriter

if TYPE_CHECKING:
    from typing_extensions import Unpack

WRITERS: dict[str, type[Writer]] = {
    "text": TextWriter,
    "markdown": MarkdownWriter,
    "html": HtmlWriter,
    "docx": DocxWriter,
    "srt": SubRipWriter,
    "vtt": WebVttWriter,
    "youtube": YouTubeWriter,
    "json": JsonWriter,
    "jsonl": JsonLinesWriter,
    "chunks": ChunksWriter,
}
_FORMAT_OF_SUFFIX = {
    **{writer.suffix: name for name, writer in reversed(WRITERS.items())},
    ".markdown": "markdown",
    ".htm": "html",
    ".ndjson": "jsonl",
}
_UNWRITTEN_SUFFIXES = {".pdf", ".doc", ".odt", ".rtf", ".epub", ".csv", ".gz"}

Paragraphs = Iterable[Paragraph | str]


class _RenderOptions(TypedDict, total=False):
    wrap: int | None
    unwrap: bool
    timestamps: bool
    speakers: bool
    link: str | None
    title: str | None
    chunk_chars: int | None


@overload
def render(  # type: ignore[overload-overlap]  # "docx" is a str too
    paragraphs: Paragraphs, to: Literal["docx"], **options: "Unpack[_RenderOptions]"
) -> bytes: ...
@overload
def render(
    paragraphs: Paragraphs, to: str = "text", **options: "Unpack[_RenderOptions]"
) -> str: ...
def render(
    paragraphs: Paragraphs,
    to: str = "text",
    *,
    wrap: int | None = None,
    unwrap: bool = True,
    timestamps: bool = False,
    speakers: bool = True,
    link: str | None = None,
    title: str | None = None,
    chunk_chars: int | None = None,
) -> str | bytes:
    """The result of `segment` or `split` as a string, or as bytes for "docx".

    to: "text", "markdown", "html", "docx", "srt", "vtt", "youtube", "json", "jsonl" or "chunks".
    link: a recording's address. Markdown, HTML and Word link each paragraph's time to its moment.
    title: to stand above the text, in place of the one that is found or made.
    chunk_chars: the most characters in one of the "chunks".
    """
    writer = make_writer(
        to,
        wrap=wrap,
        unwrap=unwrap,
        timestamps=timestamps,
        speakers=speakers,
        link=link,
        title=title,
        chunk_chars=chunk_chars,
    )
    documents = [Document(as_outline(paragraphs))]
    if writer.is_binary:
        return b"".join(writer.stream(documents))
    return "".join(writer.parts(documents))


def write(
    paragraphs: Paragraphs, path: str | os.PathLike[str], to: str | None = None, **options: Any
) -> None:
    """Write what `render` gives to a file, in the format of its extension unless `to` names one."""
    paragraphs = paragraphs if isinstance(paragraphs, list | str) else list(paragraphs)
    existing = file_identity(path)
    if existing and existing in map(file_identity, source_files(paragraphs)):
        raise ParabreakError(f"{path} is the file that was read. Write to another.")
    writer = make_writer(to or format_of_path(path) or "text", **options)
    outline = as_outline(paragraphs)
    if not outline.text.strip():
        refuse_to_empty(path)
    output = b"".join(writer.stream([Document(outline)]))
    with atomic_write(path) as file:
        file.write(output)


def make_writer(to: str, *, link: str | None = None, **options: Any) -> Writer:
    if to not in WRITERS:
        raise ParabreakError(f"to must be one of {', '.join(WRITERS)}, not {to!r}.")
    address = None if link is None else checked_link(link)
    if address and WRITERS[to].has_links:
        options = {**options, "link": address, "timestamps": True}
    return WRITERS[to](**options)


def format_of_path(path: str | os.PathLike[str]) -> str | None:
    suffix = Path(path).suffix.lower()
    if suffix in _UNWRITTEN_SUFFIXES:
        known = ", ".join(dict.fromkeys(writer.suffix for writer in WRITERS.values()))
        raise ParabreakError(f"{suffix} files cannot be written. End the name in one of {known}.")
    return _FORMAT_OF_SUFFIX.get(suffix)


def refuse_to_empty(path: str | os.PathLike[str]) -> None:
    """An input without text mostly comes from an earlier step that failed."""
    if replaces_content(path):
        raise ParabreakError(
            f"There is no text to write, so {path} is left as it was. Check the input, "
            "or remove that file first."
        )
