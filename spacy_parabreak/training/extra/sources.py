"""Where the extra text is. docs/corpora.md gives the credits and licences."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...corpus.convert import convert_files
from ...corpus.documents import Document
from ...errors import ParabreakError
from .formats import europarl_speeches, slate_article, wiki_articles

_LIFE_DATES = re.compile(r"[^.]{0,120}\([^)]*[*†]")


class Collection(NamedTuple):
    files: str
    """A pattern below the folder of clones, which starts with a repository's name on GitHub."""
    read: Callable[[Path], Iterable[Document]]
    max_words: int
    min_paragraphs: int = 3


def _converted(path: Path) -> list[Document]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return convert_files([path], on_error=lambda error: None)
    except ParabreakError:  # a file without prose
        return []


def _chapter(path: Path) -> Iterator[Document]:
    book = path.parents[3].name
    for document in _converted(path):
        yield replace(document, id=f"{book}/{document.id}", group=book, title=None)


def _german_articles(path: Path, *, lives: bool = False) -> Iterator[Document]:
    for article in wiki_articles(path):
        if bool(_LIFE_DATES.match(article.text)) == lives:
            yield article


def _german_lives(path: Path) -> Iterator[Document]:
    return _german_articles(path, lives=True)


_ENGLISH_WIKI = "JohanMadsen/02807_Project/Data/Dataset1/A[AB]/wiki_[0-3]*"
_SPANISH_WIKI = "RalleGr/msc-code-switching/datasets/monolingual-es/AB/wiki_0*"
_GERMAN_WIKI = "jeevanv123/german/wiki_*"

COLLECTIONS = {
    "de-biography": [Collection(_GERMAN_WIKI, _german_lives, 3_000_000)],
    "de-fiction": [Collection("COST-ELTeC/ELTeC-deu/level1/*.xml", _converted, 3_000_000)],
    "de-wiki": [Collection(_GERMAN_WIKI, _german_articles, 5_000_000)],
    "en-essay": [
        Collection("golang/website/_content/blog/*.md", _converted, 250_000),
        Collection("rust-lang/blog.rust-lang.org/content/*.md", _converted, 250_000),
        *(
            Collection(f"standardebooks/{book}/src/epub/text/{chapters}.xhtml", _chapter, 100_000)
            for book, chapters in {
                "bertrand-russell_the-problems-of-philosophy": "chapter-*",
                "g-k-chesterton_heretics": "chapter-*",
                "jane-addams_democracy-and-social-ethics": "chapter-*",
                "john-maynard-keynes_the-economic-consequences-of-the-peace": "chapter-*",
                "w-e-b-du-bois_the-souls-of-black-folk": "of-*",
            }.items()
        ),
    ],
    "en-fiction": [Collection("COST-ELTeC/ELTeC-eng/level1/*.xml", _converted, 2_000_000)],
    "en-news": [Collection("parrt/msds501/data/slate/*/*.txt", slate_article, 3_000_000)],
    "en-parliament": [Collection("ufal/europarlmin/*/*/ep-*.txt", europarl_speeches, 3_000_000, 2)],
    "en-wiki": [Collection(_ENGLISH_WIKI, wiki_articles, 4_000_000)],
    "es-wiki": [Collection(_SPANISH_WIKI, wiki_articles, 600_000)],
    "ko-wiki": [Collection("97danielj/WordEmbedding/text/AB/wiki_[01]*", wiki_articles, 500_000)],
}
