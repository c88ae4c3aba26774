"""Readers for three collections whose formats `parabreak convert` does not know."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

from ...corpus.convert.prose import is_prose, tidy
from ...corpus.documents import Document

_ARTICLE = re.compile(r'<doc id="(\d+)"[^>]* title="([^"]*)">\n[^\n]*\n(.*?)</doc>', re.DOTALL)
_ENDS_A_SENTENCE = re.compile(r"""[.!?][)"'“”]*$""")
_SPEAKER_NOTES = re.compile(r"^(?:[^.]{0,80}\. ?- |- )?(?:\([A-Z]{2}\) ?)?")
_SPACE_AT_MARK = re.compile(r" (?=[,.;:!?)]|'s\b)|(?<=\() ")


def wiki_articles(path: Path) -> Iterator[Document]:
    """A file that WikiExtractor wrote. Lines that only lead into a removed list are dropped."""
    for page, title, body in _ARTICLE.findall(path.read_text("utf-8")):
        lines = (tidy(line) for line in body.split("\n"))
        paragraphs = [line for line in lines if _ENDS_A_SENTENCE.search(line) and _is_long(line)]
        title = html.unescape(title)
        yield Document(page, tuple(paragraphs), title, title)


def europarl_speeches(path: Path) -> Iterator[Document]:
    """A chapter of Europarl, in a folder named after its sitting."""
    for number, speech in enumerate(re.split("<SPEAKER[^>]*>", path.read_text("utf-8"))[1:]):
        blocks = (tidy(block) for block in _SPEAKER_NOTES.sub("", speech.strip()).split("<P>"))
        paragraphs = [block for block in blocks if _ENDS_A_SENTENCE.search(block)]
        spoken = tuple(paragraph for paragraph in paragraphs if paragraph[0] not in "(<")
        yield Document(f"{path.stem}-{number}", spoken, path.parent.name)


def slate_article(path: Path) -> Iterator[Document]:
    """Plain text from the Open American National Corpus, with spaces where markup stood."""
    blocks = re.split(r"\n\s*\n", path.read_text("utf-8", "replace"))
    mended = (_SPACE_AT_MARK.sub("", tidy(block)) for block in blocks)
    paragraphs = [block for block in mended if is_prose(block) and _is_long(block)]
    name = f"slate-{path.stem}"
    # A block that stops in mid-sentence shows that this file's blank lines are not paragraphs.
    if all(_ENDS_A_SENTENCE.search(block) or block.endswith(":") for block in paragraphs):
        yield Document(name, tuple(paragraphs), name)


def _is_long(line: str) -> bool:
    return line.count(" ") >= 3
