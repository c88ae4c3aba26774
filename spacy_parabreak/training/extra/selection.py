"""Choose extra documents that give nothing of `dev` or `test` away."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ...corpus.convert.documents import cut_into_documents
from ...corpus.documents import Document

_LEAST_WORDS, _MOST_WORDS = 80, 4000
# Shorter paragraphs recur by chance, as formulas do in a parliament.
_TELLING_LETTERS = 200
_NOT_A_LETTER = re.compile(r"[\W\d_]+")


class Known:
    """What the corpora hold already."""

    def __init__(self, train: Iterable[Document], held_out: Sequence[Document]) -> None:
        self._trained = {mark for each in train for mark in (*_marks(each), each.title) if mark}
        self._hidden = {mark for each in held_out for mark in _marks(each)}
        self._groups = {name for each in held_out for name in (each.group, each.title) if name}

    def unseen(self, documents: Iterable[Document]) -> list[Document]:
        """Without the texts in `train`, and without every group that has a text in `held_out`."""
        marked = [(document, set(_marks(document))) for document in documents]
        barred = self._groups | {each.group for each, marks in marked if marks & self._hidden}
        return [
            each
            for each, marks in marked
            if each.group not in barred and self._trained.isdisjoint({*marks, each.group})
        ]


def sample(documents: Sequence[Document], max_words: int, min_paragraphs: int) -> list[Document]:
    chosen = []
    for document in random.Random(0).sample(documents, len(documents)):
        paragraphs = cut_into_documents([list(document.paragraphs)], _MOST_WORDS)[0]
        n_words = sum(len(paragraph.split()) for paragraph in paragraphs)
        if len(paragraphs) >= min_paragraphs and _LEAST_WORDS <= n_words <= max_words:
            chosen.append(replace(document, paragraphs=tuple(paragraphs)))
            max_words -= n_words
    return chosen


def _marks(document: Document) -> Iterator[str]:
    """What identifies its long paragraphs, however their spaces and marks were cleaned."""
    for paragraph in document.paragraphs:
        letters = _NOT_A_LETTER.sub("", paragraph[: 2 * _TELLING_LETTERS])
        if len(letters) >= _TELLING_LETTERS:
            yield letters[:_TELLING_LETTERS].lower()
