"""A fixed sample of a corpus, for work that cannot afford all of it."""

import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..text.words import count_words
from .documents import Document, read_corpus

EXCERPT_WORDS = 1500


def sample(path: Path, n_words: int | None, seed: int = 0) -> Iterator[Document]:
    """Excerpts from anywhere in the corpus. Without `n_words`, all its documents, and whole.

    A smaller sample is the start of a larger one.
    """
    documents = read_corpus(path)
    if n_words is None:
        yield from documents
        return
    excerpts = [each for document in documents for each in _excerpts(document)]
    random.Random(seed).shuffle(excerpts)
    for excerpt, size in excerpts:
        yield excerpt
        if (n_words := n_words - size) <= 0:
            return


def _excerpts(document: Document) -> Iterator[tuple[Document, int]]:
    """Runs of whole paragraphs, of about equal length, each with its number of words."""
    sizes = list(map(count_words, document.paragraphs))
    wanted = sum(sizes) / max(round(sum(sizes) / EXCERPT_WORDS), 1)
    start = size = 0
    for stop, words in enumerate(sizes, 1):
        size += words
        if size >= wanted or stop == len(sizes):
            yield _part(document, start, stop), size
            start, size = stop, 0


def _part(document: Document, start: int, stop: int) -> Document:
    sections = document.sections and tuple(
        index - start for index in document.sections if start <= index < stop
    )
    return replace(
        document,
        paragraphs=document.paragraphs[start:stop],
        speakers=document.speakers[start:stop],
        sections=sections,
        titles=(),
        chains=(),
    )
