"""The lines of a file's pages, and what could not be read."""

import threading
from dataclasses import dataclass, field

import pypdfium2.raw as pdfium
from pypdfium2 import PdfDocument, PdfiumError, PdfPage

from ...errors import ParabreakError
from .. import limits
from ..pages.headings import Contents
from ..pages.model import Page
from ..pages.scans import even_out_sizes
from .bookmarks import read_bookmarks
from .characters import read_characters
from .lines import lines_of
from .scripts import laid_flat, runs_downwards
from .spelling import are_readable

MAX_PAGES = 20_000
_PAGES_AN_OPENING = 50
"""PDFium keeps what it has parsed until the file is closed."""
_PDFIUM = threading.Lock()  # it is not safe in threads, even on different files
_LONGEST_STAMP = 300


@dataclass
class Extract:
    pages: list[Page] = field(default_factory=list)
    title: str = ""
    author: str = ""
    bookmarks: Contents = field(default_factory=dict)
    blank: list[int] = field(default_factory=list)
    pictured: set[int] = field(default_factory=set)
    """Pages with a picture and hardly any text."""
    garbled: list[int] = field(default_factory=list)
    damaged: list[int] = field(default_factory=list)
    n_characters: int = 0
    n_garbled: int = 0


def read_extract(data: bytes) -> Extract:
    with _PDFIUM, _opened(data) as document:
        n_pages = len(document)
        extract = Extract(
            title=_property(document, "Title"),
            author=_property(document, "Author"),
            bookmarks=read_bookmarks(document),
        )
    if n_pages > MAX_PAGES:
        raise ParabreakError(
            f"This PDF has more than the limit of {MAX_PAGES:,} pages. Cut it into several files."
        )
    for first in range(0, n_pages, _PAGES_AN_OPENING):
        with _PDFIUM, _opened(data) as document:
            for index in range(first, min(first + _PAGES_AN_OPENING, n_pages)):
                try:
                    page = document[index]
                    _add_page(extract, page, index + 1)
                    page.close()
                except PdfiumError:
                    extract.damaged.append(index + 1)
                if extract.n_characters > limits.MAX_BYTES:
                    raise limits.too_large()
    return extract


def _opened(data: bytes) -> PdfDocument:
    try:
        return PdfDocument(data)
    except PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise ParabreakError(
                "This PDF is locked with a password or a certificate. Save a copy without it, "
                "as `qpdf --decrypt --password=... in.pdf out.pdf` does."
            ) from None
        if b"%PDF-" not in data[:1024]:
            raise ParabreakError(
                f"This is {'not a PDF' if data else 'empty'}. Download or export it again, "
                "or name its real format with --from."
            ) from None
        raise damaged_file() from None


def damaged_file() -> ParabreakError:
    return ParabreakError(
        "This PDF is damaged or cut off. Download or export it again, "
        "or try to mend it with `qpdf in.pdf out.pdf`."
    )


def _property(document: PdfDocument, name: str) -> str:
    try:
        return " ".join(document.get_metadata_value(name).split())
    except UnicodeDecodeError:
        return ""


def _add_page(extract: Extract, page: PdfPage, number: int) -> None:
    by_turn, unmapped, is_hidden = read_characters(page)
    if runs_downwards(by_turn.get(0, [])):
        # Latin words in such lines lie on their side.
        by_turn[0] = [*map(laid_flat, by_turn[0]), *by_turn.pop(3, [])]
    turns = sorted(by_turn.values(), key=len, reverse=True)
    n_characters = sum(map(len, turns))
    n_garbled = sum(len(codes) for codes in unmapped.values() if not are_readable(codes))
    extract.n_characters += n_characters
    extract.n_garbled += n_garbled
    if n_garbled > 0.1 * n_characters:
        extract.garbled.append(number)
    found = list(filter(None, map(lines_of, turns)))
    if not found:
        extract.blank.append(number)
        return
    if n_characters < _LONGEST_STAMP and any(page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE])):
        extract.pictured.add(number)
    if is_hidden:
        even_out_sizes(found[0])
    extract.pages.append(Page(number, found[0], sideways=found[1:], is_scanned=is_hidden))
