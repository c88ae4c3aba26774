"""How well the layout of text from a PDF gives the author's paragraphs back.

python benchmarks/layout.py CORPORA WORK_FOLDER

It typesets documents in several styles, extracts their text in several ways, and reads it as
`parabreak split --drop-page-headers` does. It needs poppler's pdftotext, reportlab and pypdf.
"""

import subprocess
from collections import defaultdict
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import NamedTuple
from xml.sax.saxutils import escape

import typer

from spacy_parabreak import read, split
from spacy_parabreak.corpus.documents import find_split, read_corpus

CORPORA = ("en-essay", "en-textbook")
EXTRACTORS = ("pdftotext", "pdftotext -layout", "pypdf", "pypdf, no form feeds")
FEWEST_WORDS, MOST_WORDS = 900, 2000
TITLE = "Collected Papers on Sundry Matters"


class Style(NamedTuple):
    is_indented: bool
    is_justified: bool
    font: str
    size: float
    page: tuple[int, int]
    margin: int
    furniture: str


STYLES = {
    "indented, justified": Style(True, True, "Times-Roman", 10.5, (420, 595), 50, "book"),
    "indented, ragged": Style(True, False, "Helvetica", 11, (612, 792), 72, "head and foot"),
    "spaced, justified": Style(False, True, "Helvetica", 10, (595, 842), 90, "number"),
    "spaced, ragged": Style(False, False, "Times-Roman", 12, (612, 792), 72, "head and foot"),
}


def main(corpora: Path, work: Path, part: str = "test", documents: int = 12) -> None:
    """`documents` is the number from each corpus in each style."""
    work.mkdir(parents=True, exist_ok=True)
    counts: dict[tuple[str, str], list[tuple[int, int, int]]] = defaultdict(list)
    n_kept_furniture = n_lost_body = 0
    for corpus in CORPORA:
        texts = sample(corpora / corpus, part)
        for number, (name, style) in enumerate(STYLES.items()):
            for index in range(number * documents, (number + 1) * documents):
                paragraphs = texts[index % len(texts)]
                pdf = work / f"{corpus}-{part}-{number}-{index % len(texts)}.pdf"
                for extractor in EXTRACTORS:
                    text = extracted(pdf, paragraphs, style, extractor)
                    found = split(read(text, drop_page_headers=True), "en")
                    n_kept_furniture += len(letters(found)) > len(letters(paragraphs))
                    n_lost_body += not is_within(letters(paragraphs), letters(found))
                    for row in (name, corpus, "all"):
                        counts[row, extractor].append(compared(paragraphs, found))
    print(f"| F1 | {' | '.join(EXTRACTORS)} |\n|---|{'---|' * len(EXTRACTORS)}")
    for row in (*STYLES, *CORPORA, "all"):
        print(f"| {row} | {' | '.join(f1(counts[row, each]) for each in EXTRACTORS)} |")
    n_breaks = sum(true for *_, true in counts["all", EXTRACTORS[0]])
    n_texts = len(counts["all", EXTRACTORS[0]]) * len(EXTRACTORS)
    print(f"\n{n_breaks} true breaks. Of {n_texts} texts, {n_kept_furniture} kept some furniture,")
    print(f"and {n_lost_body} lost a letter or a digit of the body.")


def sample(folder: Path, part: str) -> list[list[str]]:
    """The opening of each document that PDF's standard fonts can set, in a fixed random order."""
    texts = []
    for document in read_corpus(find_split(folder, part)):
        ends = accumulate(len(paragraph.split()) for paragraph in document.paragraphs)
        opening = list(document.paragraphs[: sum(end <= MOST_WORDS for end in ends)])
        text = "".join(opening)
        is_long = len(opening) >= 5 and len(" ".join(opening).split()) >= FEWEST_WORDS
        if is_long and text.encode("cp1252", "ignore").decode("cp1252") == text:
            texts.append(opening)
    Random(0).shuffle(texts)
    return texts


def extracted(pdf: Path, paragraphs: list[str], style: Style, extractor: str) -> Path:
    path = pdf.with_suffix(f".{extractor.replace(' ', '').replace(',', '-')}.txt")
    if not pdf.exists():
        typeset(paragraphs, style, pdf)
    if path.exists():
        return path
    if extractor.startswith("pypdf"):
        from pypdf import PdfReader

        between = "\f" if extractor == "pypdf" else "\n"
        path.write_text(between.join(page.extract_text() for page in PdfReader(pdf).pages), "utf-8")
    else:
        subprocess.run([*extractor.split(), pdf, path], check=True)
    return path


def typeset(paragraphs: list[str], style: Style, path: Path) -> None:
    from reportlab.lib.enums import TA_JUSTIFY, TA_LEFT
    from reportlab.lib.styles import ParagraphStyle
    from reportlab.platypus import Paragraph, SimpleDocTemplate

    (width, height), margin = style.page, style.margin

    def add_furniture(canvas, _) -> None:
        number = canvas.getPageNumber()
        top, bottom = height - margin / 2, margin / 2
        canvas.setFont(style.font, 9)
        if style.furniture == "book" and number > 1:
            canvas.drawCentredString(width / 2, top, "CHAPTER ONE" if number % 2 else TITLE.upper())
            canvas.drawString(width - margin if number % 2 else margin, top, str(number + 40))
        elif style.furniture == "head and foot":
            canvas.drawString(margin, top, TITLE)
            canvas.drawRightString(width - margin, bottom, f"Page {number}")
        elif style.furniture == "number":
            canvas.drawCentredString(width / 2, bottom, str(number))

    body = ParagraphStyle(
        "body",
        fontName=style.font,
        fontSize=style.size,
        leading=1.25 * style.size,
        alignment=TA_JUSTIFY if style.is_justified else TA_LEFT,
        firstLineIndent=1.5 * style.size * style.is_indented,
        spaceAfter=0 if style.is_indented else 0.7 * style.size,
    )
    margins = {f"{side}Margin": margin for side in ("left", "right", "top", "bottom")}
    SimpleDocTemplate(str(path), pagesize=style.page, **margins).build(
        [Paragraph(escape(paragraph), body) for paragraph in paragraphs],
        onFirstPage=add_furniture,
        onLaterPages=add_furniture,
    )


def letters(paragraphs: list[str]) -> str:
    return "".join(filter(str.isalnum, "".join(paragraphs)))


def is_within(part: str, whole: str) -> bool:
    rest = iter(whole)
    return all(character in rest for character in part)


def compared(true: list[str], found: list[str]) -> tuple[int, int, int]:
    """A break is known by the letters on both sides, so a head left in spoils only its own."""
    wanted, made = (breaks(paragraphs) for paragraphs in (true, found))
    return len(wanted & made), len(made), len(wanted)


def breaks(paragraphs: list[str]) -> set[tuple[str, str]]:
    text = letters(paragraphs)
    offsets = accumulate(len(letters([paragraph])) for paragraph in paragraphs[:-1])
    return {(text[max(at - 15, 0) : at], text[at : at + 15]) for at in offsets}


def f1(counts: list[tuple[int, int, int]]) -> str:
    correct, made, true = map(sum, zip(*counts, strict=True))
    return f"{200 * correct / (made + true):.1f}"


if __name__ == "__main__":
    typer.run(main)
