"""What the benchmarks share: a fixed sample of a corpus, and the files of results."""

import json
import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Any

from spacy_parabreak.corpus.documents import Document, find_split, read_corpus
from spacy_parabreak.text.words import count_words

RESULTS = Path(__file__).with_name("results")
DOCUMENT_WORDS = 1500


def sample(folder: Path, split: str, n_words: int | None) -> Iterator[Document]:
    """Always the same documents, the long ones cut short. Without `n_words`, all and whole."""
    documents = read_corpus(find_split(folder, split))
    if n_words is None:
        yield from documents
        return
    for document in random.Random(0).sample(documents, len(documents)):
        before = [0, *accumulate(map(count_words, document.paragraphs))]
        kept = sum(each < DOCUMENT_WORDS for each in before[:-1])
        yield replace(document, paragraphs=document.paragraphs[:kept])
        if (n_words := n_words - before[kept]) <= 0:
            return


def record(name: str, row: dict[str, Any], keys: tuple[str, ...] = ("model", "corpus")) -> None:
    """Put the row in results/NAME.json, in place of one that has the same `keys`."""
    path = RESULTS / f"{name}.json"
    rows = json.loads(path.read_text())["rows"] if path.is_file() else []
    by_key = {tuple(each[key] for key in keys): each for each in [*rows, row]}
    lines = ",\n".join(json.dumps(by_key[key]) for key in sorted(by_key))
    path.write_text(f'{{"rows": [\n{lines}\n]}}\n')
