"""How often `chunk_overlap` takes effect in the LangChain splitter.

python benchmarks/overlap.py CORPORA
"""

import sys
from itertools import pairwise
from pathlib import Path

import numpy as np

from spacy_parabreak import segment
from spacy_parabreak.corpus.documents import find_split, read_corpus
from spacy_parabreak.langchain import ParagraphTextSplitter

DOMAINS = ["news", "wiki", "fiction", "essay", "science", "legal"]
SIZES = [(600, 150), (1000, 200), (2000, 200)]
WORDS = 20_000


def first_texts(folder):
    n_words = 0
    for document in read_corpus(find_split(folder, "test")):
        yield document.text
        n_words += len(document.text.split())
        if n_words > WORDS:
            return


def joins(texts, size, overlap):
    """For each join, whether it overlaps, and whether it lies at a paragraph's end."""
    splitter = ParagraphTextSplitter(size, overlap, lang="en")
    for text in texts:
        ends = {paragraph.end_char for paragraph in segment(text, "en")}
        for before, after in pairwise(each.metadata for each in splitter.create_documents([text])):
            yield before["end_index"] > after["start_index"], before["end_index"] in ends


if __name__ == "__main__":
    corpora = {name: list(first_texts(Path(sys.argv[1], f"en-{name}"))) for name in DOMAINS}
    for size, overlap in SIZES:
        found = {name: np.array([*joins(texts, size, overlap)]) for name, texts in corpora.items()}
        pooled = np.vstack(list(found.values()))
        worst = min(found, key=lambda name: found[name][:, 0].mean())
        print(
            f"{size}, {overlap}: {len(pooled):,} joins, {pooled[:, 0].mean():.0%} with overlap "
            f"({found[worst][:, 0].mean():.0%} in {worst}), "
            f"{pooled[:, 1].mean():.0%} at a paragraph's end"
        )
