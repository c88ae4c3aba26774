"""PDF. PDFium gives the characters, and `readers.pages` finds what their lines make up."""

import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

import pypdfium2.raw as pdfium
from pypdfium2 import PdfDocument, PdfiumError, PdfPage

from ...errors import ParabreakError
from ...text.edits import edited
from ...text.source import Source
from .. import limits
from ..located import warn_here
from ..pages import source_of
from ..pages.headings import Contents
from ..pages.model import Page
from ..pages.scans import even_out_sizes
from ..plain.hyphens import join_hyphenated
from .bookmarks import read_bookmarks
from .characters import read_characters
from .lines import lines_of
from .scripts import laid_flat, runs_downwards
from .spelling import are_readable

MAX_PAGES = 20_000
_PAGES_AN_OPENING = 50
"""PDFium keeps what it has parsed until the file is closed."""
_PDFIUM = threading.Lock()  # it is not safe in threads, even on different files
_LINE_END = re.compile("\n")
_OCR_ADVICE = "as `ocrmypdf --force-ocr in.pdf out.pdf` does"


@dataclass
class Extract:
    pages: list[Page] = field(default_factory=list)
    title: str = ""
    bookmarks: Contents = field(default_factory=dict)
    blank: list[int] = field(default_factory=list)
    garbled: list[int] = field(default_factory=list)
    damaged: list[int] = field(default_factory=list)
    n_characters: int = 0
    n_garbled: int = 0


def read_pdf(data: bytes) -> Source:
    with _PDFIUM:
        extract = read_extract(data)
    _report(extract)
    source = join_hyphenated(source_of(extract.pages, extract.bookmarks))
    source = _unwrapped(source)
    # The title in a file's properties is often its template's, or the name of another file.
    is_printed = _letters(extract.title) in _letters(source.text[:5000])
    return (
        replace(source, title=extract.title) if _letters(extract.title) and is_printed else source
    )


def _unwrapped(source: Source) -> Source:
    """The line ends that are left in running text stood after "pre-" in "pre- and post-war"."""
    blocks = (block for block in source.blocks if block.kind not in ("code", "table", "verse"))
    ends = (
        end for b in blocks for end in _LINE_END.finditer(source.text, b.start_char, b.end_char)
    )
    return edited(source, ((*end.span(), " ") for end in ends))


def read_extract(data: bytes) -> Extract:
    with _opened(data) as document:
        n_pages = len(document)
        extract = Extract(title=_title(document), bookmarks=read_bookmarks(document))
    if n_pages > MAX_PAGES:
        raise ParabreakError(
            f"This PDF has more than the limit of {MAX_PAGES:,} pages. Cut it into several files."
        )
    for first in range(0, n_pages, _PAGES_AN_OPENING):
        with _opened(data) as document:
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
        raise _damaged() from None


def _damaged() -> ParabreakError:
    return ParabreakError(
        "This PDF is damaged or cut off. Download or export it again, "
        "or try to mend it with `qpdf in.pdf out.pdf`."
    )


def _title(document: PdfDocument) -> str:
    try:
        return " ".join(document.get_metadata_value("Title").split())
    except UnicodeDecodeError:
        return ""


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()


def _add_page(extract: Extract, page: PdfPage, number: int) -> None:
    by_turn, unmapped, is_hidden = read_characters(page)
    turns = sorted(by_turn.values(), key=len, reverse=True)
    n_characters = sum(map(len, turns))
    n_garbled = sum(len(codes) for codes in unmapped.values() if not are_readable(codes))
    extract.n_characters += n_characters
    extract.n_garbled += n_garbled
    if n_garbled > 0.1 * n_characters:
        extract.garbled.append(number)
    turns = [list(map(laid_flat, each)) if runs_downwards(each) else each for each in turns]
    found = list(filter(None, map(lines_of, turns)))
    if not found:
        extract.blank.append(number)
        return
    if is_hidden:
        even_out_sizes(found[0])
    extract.pages.append(Page(number, found[0], sideways=found[1:], is_scanned=is_hidden))


def _report(extract: Extract) -> None:
    if not extract.pages and (extract.damaged or not extract.blank):
        raise _damaged()
    if not extract.pages:
        raise ParabreakError(
            f"This PDF has no text, so it may be a scan. Run OCR on it first, {_OCR_ADVICE}."
        )
    if 2 * extract.n_garbled > extract.n_characters:
        raise ParabreakError(
            "This PDF's fonts have no character map, so its text would be gibberish. "
            f"Export it again, or run OCR on it, {_OCR_ADVICE}."
        )
    if extract.blank:
        warn_here(f"There is no text on {_named(extract.blank)}. If that is a scan, run OCR on it.")
    if extract.garbled:
        warn_here(
            f"A font on {_named(extract.garbled)} has no character map, so some text there is "
            "gibberish. Run OCR on it."
        )
    if extract.damaged:
        warn_here(f"This PDF is damaged, and {_named(extract.damaged)} could not be read.")


def _named(numbers: Sequence[int]) -> str:
    """As in "pages 2, 5-7"."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda x: x[1] - x[0]))
    spans = (str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)
    return f"page{'s' * (len(numbers) > 1)} {', '.join(spans)}"
