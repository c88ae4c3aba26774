"""The registry of formats. To add one, write its reader and give it a line in `FORMATS`."""

import re
from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from ..text.source import Source
from . import transcripts


class Format(NamedTuple):
    read: Callable[[Any], Source]
    suffixes: str = ""
    takes_bytes: bool = False
    """Any other reader is given the decoded text."""
    magic: bytes | None = None
    """A pattern for the start of a binary file, which settles its format."""

    def has_magic(self, data: bytes) -> bool:
        return bool(self.magic and re.match(self.magic, data, re.DOTALL))


def _lazy(path: str) -> Callable[[Any], Source]:
    """Import a reader, and the libraries that it needs, only when it is used."""
    module, _, name = path.rpartition(".")
    return lambda content: getattr(import_module(f".{module}", __package__), name)(content)


_ZIP = rb"PK\x03\x04.*?"

FORMATS = {
    "text": Format(_lazy("plain.read_plain"), ".txt .text"),
    "markdown": Format(_lazy("markdown.read_markdown"), ".md .markdown .mdown .mdx .qmd .rmd"),
    "pdf": Format(_lazy("pdf.read_pdf"), ".pdf", True, rb"\s{0,8}%PDF-\d"),
    "docx": Format(_lazy("documents.docx.read_docx"), ".docx", True, _ZIP + rb"word/document"),
    "epub": Format(_lazy("documents.epub.read_epub"), ".epub", True, _ZIP + rb"META-INF/container"),
    "html": Format(_lazy("documents.html.read_html"), ".html .htm .xhtml", True),
    "srt": Format(_lazy("captions.webvtt.read_srt"), ".srt"),
    "vtt": Format(_lazy("captions.webvtt.read_vtt"), ".vtt"),
    "sbv": Format(_lazy("captions.webvtt.read_sbv"), ".sbv"),
    "ttml": Format(_lazy("captions.ttml.read_ttml"), ".ttml .ttml2 .dfxp .itt"),
    "timedtext": Format(_lazy("captions.youtube.read_timedtext"), ".srv1 .srv2 .srv3 .ytt"),
    "ass": Format(_lazy("captions.substation.read_ass"), ".ass .ssa"),
    "lrc": Format(_lazy("captions.lrc.read_lrc"), ".lrc"),
    "json": Format(_lazy("recognizers.read_json"), ".json .json3"),
    "table": Format(_lazy("recognizers.tables.read_table"), ".tsv .csv .aud"),
    **{name: Format(read) for name, read in transcripts.READERS.items()},
    "hocr": Format(_lazy("ocr.hocr.read_hocr"), ".hocr"),
    "alto": Format(_lazy("ocr.alto.read_alto"), ".alto"),
    "page-xml": Format(_lazy("ocr.page_xml.read_page_xml")),
    "tesseract-tsv": Format(_lazy("ocr.tesseract.read_tesseract_tsv")),
}
FORMAT_OF_SUFFIX = {
    **{suffix: name for name, each in FORMATS.items() for suffix in each.suffixes.split()},
    ".xml": "xml",  # no format of its own: the root element tells
    **dict.fromkeys([".jsonl", ".ndjson"], "jsonl"),
}
DOCUMENT_SUFFIXES = {".doc", ".odt", ".rtf"}
"""Documents that are not read, but deserve advice."""
