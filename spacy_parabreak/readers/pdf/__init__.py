"""PDF. PDFium gives the characters, and `readers.pages` finds what their lines make up."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from ...errors import ParabreakError
from ...text.edits import edited
from ...text.source import Source
from ..located import warn_here
from ..pages import source_of
from ..plain.hyphens import join_hyphenated
from .extract import Extract, damaged_file, read_extract

_LINE_END = re.compile("\n")
_OCR_ADVICE = "as `ocrmypdf --force-ocr in.pdf out.pdf` does"


def read_pdf(data: bytes) -> Source:
    extract = read_extract(data)
    _refuse_unreadable(extract)
    source = source_of(extract.pages, extract.bookmarks)
    _warn_of_gaps(extract)
    extract.pages.clear()  # they take far more memory than their text
    source = _unwrapped(join_hyphenated(source))
    title, author = (_if_printed(each, source) for each in (extract.title, extract.author))
    return replace(source, title=title or source.title, author=author)


def _unwrapped(source: Source) -> Source:
    """The line ends that are left in running text stood after "pre-" in "pre- and post-war"."""
    spans = (each[:2] for each in source.blocks if each.kind not in ("code", "table", "verse"))
    ends = (end for span in spans for end in _LINE_END.finditer(source.text, *span))
    return edited(source, ((*end.span(), " ") for end in ends))


def _if_printed(value: str, source: Source) -> str | None:
    """A file's properties are often its template's, or name the file that it was made from."""
    return value if _letters(value) and _letters(value) in _letters(source.text[:5000]) else None


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text)).casefold()


def _refuse_unreadable(extract: Extract) -> None:
    pages = extract.pages
    if not pages and (extract.damaged or not extract.blank):
        raise damaged_file()
    # A scanner or a library may put its stamp, as text, on each picture.
    is_stamped = len(extract.pictured) == len(pages) > 1 and (
        len({_letters(" ".join(line.text for line in page.lines)) for page in pages}) == 1
    )
    if not pages or is_stamped:
        raise ParabreakError(
            f"This PDF has no text, so it may be a scan. Run OCR on it first, {_OCR_ADVICE}."
        )
    if 2 * extract.n_garbled > extract.n_characters:
        raise ParabreakError(
            "This PDF's fonts have no character map, so its text would be gibberish. "
            f"Export it again, or run OCR on it, {_OCR_ADVICE}."
        )


def _warn_of_gaps(extract: Extract) -> None:
    bare = {page.number for page in extract.pages if page.furniture.issuperset(page.lines)}
    if blank := sorted({*extract.blank, *(bare & extract.pictured)}):
        warn_here(f"There is no text on {_named(blank)}. If that is a scan, run OCR on it.")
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
