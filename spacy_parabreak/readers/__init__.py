"""From a file, or from a recognizer's segments, to a `Source`.

`formats.py` lists the readers, and `accounting.py` states the rule that they all keep.
"""

import io
import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..errors import ParabreakError
from ..text.source import Source
from . import cleanup, limits, transcripts
from .advice import refuse_binary, refuse_other_files
from .decoding import checked_encoding, decode, encoding_of
from .detection import HEAD_LENGTH, binary_format, detect_format, is_html
from .formats import FORMATS
from .glossary import Glossary
from .located import errors_name
from .plain import repaired
from .recognizers import read_result
from .recognizers.quirks import with_cut_characters
from .speakers import renamed
from .streams import Stream, format_suffix
from .tidy import tidied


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
    tidy: bool = False
    glossary: Sequence[str] | None = None
    lang: str | None = None
    _spellings: Glossary | None = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        checked_encoding(self.encoding)
        spellings = None if self.glossary is None else Glossary(self.glossary)
        object.__setattr__(self, "_spellings", spellings)  # the class is frozen
        if self.format is not None and self.format not in FORMATS:
            raise ParabreakError(
                f"format must be one of {', '.join(FORMATS)}, not {self.format!r}."
            )

    def read_stream(self, stream: Stream, name: str | None) -> Source:
        with errors_name(name):
            source = self._from_bytes(stream.read(), format_suffix(name))
        return self.cleaned(replace(source, name=name))

    def read_text(self, text: str, name: str | None) -> Source:
        with errors_name(name):
            source = self._from_text(text, format_suffix(name))
        return self.cleaned(replace(source, name=name))

    def _from_bytes(self, data: bytes, suffix: str) -> Source:
        if found := binary_format(data, suffix, self.format):
            return FORMATS[found].read(data)
        if len(data) > limits.MAX_BYTES:
            raise limits.too_large()
        refuse_other_files(data, "" if self.format else suffix)
        head = data[:HEAD_LENGTH]
        opening = head.decode(self.encoding or json.detect_encoding(head), "replace")
        if not self.encoding:
            if self.format == "html" if self.format else is_html(opening, suffix):
                return FORMATS["html"].read(data)  # A page names its own encoding.
            if text := with_cut_characters(data):
                return self._from_text(text, suffix)
        encoding = self.encoding or encoding_of(data)
        refuse_binary(head.decode(encoding, "replace"))
        return self._from_text(decode(data, encoding), suffix)

    def _from_text(self, text: str, suffix: str) -> Source:
        name = self.format or detect_format(text, suffix)
        if name is None and (guessed := transcripts.guess(text)):
            return guessed
        found = FORMATS[name or "text"]
        if found.magic:
            raise ParabreakError("This format is binary. Open the file with mode 'rb'.")
        # A byte order mark overrules the encoding that a page names.
        return found.read(text.encode("utf-8-sig", "replace") if found.takes_bytes else text)

    def cleaned(self, source: Source) -> Source:
        with errors_name(source.name):
            source = repaired(
                source, dehyphenate=self.dehyphenate, drop_page_headers=self.drop_page_headers
            )
        if self.drop_sound_tags:
            source = cleanup.drop_sound_tags(source)
        if self.collapse_repeats:
            source = cleanup.collapse_repeats(source)
        if self.tidy:
            source = tidied(source, self.lang)
        if self._spellings is not None:
            source = self._spellings.applied(source)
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
    tidy: bool = False,
    glossary: Sequence[str] | None = None,
    lang: str | None = None,
) -> Source:
    """Read a text, a document, captions or a transcript, for `segment` or `split`.

    `source` is a path, an open file, a file's bytes, or what a speech recognizer returns: the
    whole result or its segments. The format and the encoding are detected unless they are given.
    The options from `drop_sound_tags` to `glossary` change words, and so are off by default.
    `lang` tells `tidy` the language, which is otherwise detected.
    """
    reader = Reader(
        format=format,
        encoding=encoding,
        rename_speakers=rename_speakers,
        drop_sound_tags=drop_sound_tags,
        collapse_repeats=collapse_repeats,
        dehyphenate=dehyphenate,
        drop_page_headers=drop_page_headers,
        tidy=tidy,
        glossary=glossary,
        lang=lang,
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
