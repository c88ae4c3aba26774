"""From a file, or from a recognizer's segments, to a `Source`.

To add a format, write a function from its text to a `Source`, list it in `READERS`, and give its
extensions in `formats.py`. `accounting.py` states the rule that every reader keeps.
"""

import io
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..errors import ParabreakError
from ..text.source import Source
from . import captions, cleanup, limits, ocr, transcripts
from .decoding import checked_encoding, decode, unicode_encoding
from .detection import detect_format
from .formats import refuse_binary, refuse_other_files
from .located import errors_name
from .markdown import read_markdown
from .plain import read_plain, repaired
from .recognizers import read_json, read_result
from .recognizers.quirks import with_cut_characters
from .recognizers.tables import read_table
from .speakers import renamed
from .streams import Stream, format_suffix

READERS: dict[str, Callable[[str], Source]] = {
    "text": read_plain,
    "markdown": read_markdown,
    **captions.READERS,
    "json": read_json,
    "table": read_table,
    **transcripts.READERS,
    **ocr.READERS,
}


@dataclass(frozen=True, kw_only=True)
class Reader:
    """The options of `read`, checked once for any number of files."""

    format: str | None = None
    encoding: str | None = None
    rename_speakers: Mapping[str, str] | None = None
    drop_sound_tags: bool = False
    collapse_repeats: bool = False
    dehyphenate: bool = False
    drop_page_headers: bool = False

    def __post_init__(self) -> None:
        checked_encoding(self.encoding)
        if self.format is not None and self.format not in READERS:
            raise ParabreakError(
                f"format must be one of {', '.join(READERS)}, not {self.format!r}."
            )

    def read_stream(self, stream: Stream, name: str | None) -> Source:
        suffix = format_suffix(name)
        with errors_name(name):
            data = stream.read()
            refuse_other_files(data, "" if self.format else suffix)
            head = data[:8192]
            refuse_binary(
                head.decode(self.encoding or unicode_encoding(head) or "latin-1", "ignore")
            )
        text = None if self.encoding else with_cut_characters(data)
        return self.read_text(text or decode(data, self.encoding, name=name), name)

    def read_text(self, text: str, name: str | None) -> Source:
        with errors_name(name):
            source = READERS[self.format or detect_format(text, format_suffix(name))](text)
        return self.cleaned(replace(source, name=name))

    def cleaned(self, source: Source) -> Source:
        with errors_name(source.name):
            source = repaired(
                source, dehyphenate=self.dehyphenate, drop_page_headers=self.drop_page_headers
            )
        if self.drop_sound_tags:
            source = cleanup.drop_sound_tags(source)
        if self.collapse_repeats:
            source = cleanup.collapse_repeats(source)
        return renamed(source, self.rename_speakers) if self.rename_speakers else source


def read(
    source: Any,
    *,
    format: str | None = None,
    encoding: str | None = None,
    rename_speakers: Mapping[str, str] | None = None,
    drop_sound_tags: bool = False,
    collapse_repeats: bool = False,
    dehyphenate: bool = False,
    drop_page_headers: bool = False,
) -> Source:
    """Read text, Markdown, captions or a transcript, for `segment` or `split`.

    `source` is a path, an open file, a file's bytes, or what a speech recognizer returns: the
    whole result or its segments. The format and the encoding are detected unless they are given.
    The last four options change words, and so are off by default.
    """
    reader = Reader(
        format=format,
        encoding=encoding,
        rename_speakers=rename_speakers,
        drop_sound_tags=drop_sound_tags,
        collapse_repeats=collapse_repeats,
        dehyphenate=dehyphenate,
        drop_page_headers=drop_page_headers,
    )
    if isinstance(source, Source):
        return reader.cleaned(source)
    if isinstance(source, str | os.PathLike):
        name = os.fsdecode(source)
        if "\n" in name or len(name) > 4096:
            raise ParabreakError(
                "read() takes the path of a file. Give a text to segment() itself."
            )
        if format_suffix(name) in (".jsonl", ".ndjson") and format is None:
            raise ParabreakError(
                f"{name}: JSON Lines holds a document on each line. Give each text to segment(), "
                "or pass format='json' if the lines are the segments of one transcript."
            )
        with Path(name).open("rb") as file:
            return reader.read_stream(Stream(file), name)
    if isinstance(source, bytes | bytearray):
        source = io.BytesIO(source)
    if not hasattr(source, "read"):
        return reader.cleaned(read_result(source))
    file_name = source.name if isinstance(getattr(source, "name", None), str) else None
    if isinstance(source.read(0), bytes):
        return reader.read_stream(Stream(source), file_name)
    text = source.read(limits.MAX_BYTES + 1)
    if len(text) > limits.MAX_BYTES:
        raise limits.too_large()
    return reader.read_text(text.lstrip("\ufeff"), file_name)
