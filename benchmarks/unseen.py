"""Build the unseen collection: text from sites and authors that no model trains on.

python benchmarks/unseen.py CLONES OUTPUT

CLONES holds each repository of unseen.yml at <owner>/<name>. OUTPUT gets a corpus for each source,
in two halves that share no file: choose on `dev`, and report on `test`.
"""

import re
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import groupby
from pathlib import Path

import srsly
import typer
from lxml import html
from markdown_it import MarkdownIt

HALF_WORDS = 10_000
DOCUMENT_WORDS = 3_000
MIN_PARAGRAPHS = 4
CHARACTERS_A_WORD = {"zh": 1.7, "ja": 1.7}

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
FOOTNOTE_MARK = re.compile(r"\[\^[^\]]+\](?!:)")
CONTAINERS = {"div", "section", "article"}
PASSED_OVER = {"h1", "h2", "h3", "h4", "h5", "h6", "hr", "figure", "img"}
SENTENCE_END = re.compile(r"[.!?…:。！？：][\s\"'”’“»«)\]」』）]*$")
MARKUP = re.compile(r"[*_`|<>{}\\\ufffd]|\]\(|\]\[|\[\^|https?:|www\.|&\w+;")
LIST_ITEM = re.compile(r"[#•:]|-\w|(\d[\d.]*[.)]|[a-z]\)) |\W+$")


@dataclass(frozen=True, kw_only=True)
class Source:
    kind: str
    language: str
    repository: str
    commit: str
    paths: str
    publisher: str
    licence: str
    requires: str = ""
    remove: Sequence[str] = ()
    file_words: int = 2_500  # Keeps one long text from filling a half.

    def files(self, clones: Path) -> Iterator[tuple[str, str]]:
        """Paths and contents, in an order that is fixed but unrelated to date or subject."""
        git = ["git", "-C", str(clones / self.repository)]
        listing = subprocess.check_output([*git, "ls-tree", "-rz", "--name-only", self.commit])
        paths = [path for path in listing.decode().split("\0") if re.fullmatch(self.paths, path)]
        for path in sorted(paths, key=lambda path: sha256(path.encode()).digest()):
            text = subprocess.check_output(
                [*git, "show", f"{self.commit}:{path}"], encoding="utf-8"
            )
            if re.search(self.requires, text):
                yield path, text

    def runs(self, text: str) -> Iterator[list[str]]:
        """Paragraphs that were neighbours, headings and figures aside."""
        text = FOOTNOTE_MARK.sub("", FRONT_MATTER.sub("", text))
        for pattern in self.remove:
            text = re.sub(pattern, "", text)
        page = html.fragment_fromstring(MARKDOWN.render(text), create_parent="div")
        for unbroken, run in groupby(blocks(page), key=bool):
            if unbroken:
                yield list(run)

    def n_words(self, paragraph: str) -> float:
        if self.language in CHARACTERS_A_WORD:
            return len(paragraph) / CHARACTERS_A_WORD[self.language]
        return len(paragraph.split())


def blocks(parent: html.HtmlElement) -> Iterator[str]:
    """The text of each prose paragraph, and "" for whatever else interrupts the prose."""
    for element in parent.iterchildren("*"):
        if element.tag in CONTAINERS:
            yield from ["", *blocks(element), ""]
        elif element.tag == "p":
            if (text := tidy(element.text_content())) and text != within(element, "strong|b"):
                yield text if is_prose(element, text) else ""
        elif element.tag not in PASSED_OVER:
            yield ""
        if tidy(element.tail or ""):
            yield ""


def is_prose(paragraph: html.HtmlElement, text: str) -> bool:
    # A line break may be a paragraph break or not. Captions and notes are set in italics.
    unclear = paragraph.xpath(".//br|.//img") or text == within(paragraph, "em|i|a|sup|small")
    listed = LIST_ITEM.match(text) or "\n: " in paragraph.text_content()
    if unclear or listed or text[0].islower() or MARKUP.search(text):
        return False
    return bool(SENTENCE_END.search(text))


def within(paragraph: html.HtmlElement, tags: str) -> str:
    return tidy(" ".join(child.text_content() for child in paragraph.xpath(tags)))


def tidy(text: str) -> str:
    return " ".join(re.sub("[\u00ad\u200b\ufeff]", "", text).split())


def documents(source: Source, text: str, seen: set[str]) -> Iterator[list[str]]:
    """A file's first runs, without those that repeat a long paragraph."""
    room: float = source.file_words
    for run in source.runs(text):
        while run and sum(map(source.n_words, run)) > min(room, DOCUMENT_WORDS):
            run.pop()
        long = {paragraph for paragraph in run if source.n_words(paragraph) >= 12}
        if len(run) >= MIN_PARAGRAPHS and not long & seen:
            seen |= long
            room -= sum(map(source.n_words, run))
            yield run


def build(source: Source, clones: Path, folder: Path) -> None:
    rows: dict[str, list[dict[str, object]]] = {"dev": [], "test": []}
    n_words = dict.fromkeys(rows, 0.0)
    seen: set[str] = set()
    for path, text in source.files(clones):
        half = min(n_words, key=n_words.__getitem__)
        if n_words[half] >= HALF_WORDS:
            break
        for number, paragraphs in enumerate(documents(source, text, seen)):
            rows[half].append({"id": f"{path}#{number}", "group": path, "paragraphs": paragraphs})
            n_words[half] += sum(map(source.n_words, paragraphs))
    folder.mkdir(parents=True, exist_ok=True)
    for half in rows:
        srsly.write_gzip_jsonl(folder / f"{half}.jsonl.gz", rows[half])
        print(f"{folder.name} {half}: {len(rows[half])} documents, {n_words[half]:,.0f} words")


def main(clones: Path, output: Path) -> None:
    sources = [Source(**row) for row in srsly.read_yaml(Path(__file__).with_suffix(".yml"))]
    if missing := [each.repository for each in sources if not (clones / each.repository).is_dir()]:
        raise typer.BadParameter(f"Clone these from GitHub into {clones}: {', '.join(missing)}")
    for source in sources:
        build(source, clones, output / f"{source.language}-{source.kind}")


if __name__ == "__main__":
    typer.run(main)
