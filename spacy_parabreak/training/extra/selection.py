"""Choose a source's documents, and give nothing of `dev` or `test` away."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from ...corpus.documents import Document
from .formats import READERS
from .prose import count_words, documents
from .sources import Origin

# Shorter paragraphs recur by chance, as formulas do in a parliament.
_TELLING_LETTERS = 120
_NOT_A_LETTER = re.compile(r"[\W\d_]+")
_MOST_WORDS_OF_A_NOVEL = 12_000


class Known:
    """What the corpora hold already."""

    def __init__(self, train: Iterable[Document], held_out: Sequence[Document]) -> None:
        self.trained = {mark for each in train for mark in marks(each.paragraphs)}
        self.hidden = {mark for each in held_out for mark in marks(each.paragraphs)}
        self.groups = {name for each in held_out for name in (each.group, each.title) if name}


def choose(source: Origin, clones: Path, known: Known) -> list[dict[str, Any]]:
    """New rows up to the source's cap. A group or file with a held-out paragraph gives none."""
    name = source.repository.replace("/", "+")
    chosen: list[dict[str, Any]] = []
    n_words = 0
    barred = set(known.groups)
    for file in source.read(clones):
        rows = []
        for text in READERS[source.reader](file):
            group = text.group or f"{name}/{file.path}"
            if not known.hidden.isdisjoint(marks(block.text for block in text.blocks)):
                barred.add(group)
            found = documents(text.blocks, source.corpus.split("-")[0], source.strip)
            rows += [{"group": group, **row} for row in found]
        limit = source.words
        if source.reader == "novel":
            limit = min(limit, n_words + _MOST_WORDS_OF_A_NOVEL)
        for number, row in random.Random(0).sample(list(enumerate(rows)), len(rows)):
            own = set(marks(row["paragraphs"]))
            if not known.hidden.isdisjoint(own):
                barred.add(row["group"])
            if n_words < limit and row["group"] not in barred and known.trained.isdisjoint(own):
                known.trained |= own
                n_words += count_words(" ".join(row["paragraphs"]))
                chosen.append({"id": f"{name}/{file.path}#{number}", **row})
        if n_words >= source.words:
            break
    return [row for row in chosen if row["group"] not in barred]


def marks(paragraphs: Iterable[str]) -> Iterator[str]:
    """What identifies long paragraphs, however their spaces and marks were cleaned."""
    for paragraph in paragraphs:
        letters = _NOT_A_LETTER.sub("", paragraph[: 3 * _TELLING_LETTERS])
        if len(letters) >= _TELLING_LETTERS:
            yield letters[:_TELLING_LETTERS].lower()
