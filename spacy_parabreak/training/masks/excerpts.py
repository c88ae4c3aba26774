"""Excerpts of the training text as the base model reads them. Each is read once, and kept."""

import random
from collections.abc import Sequence
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from ...atomic import atomic_write
from ...corpus.documents import Document, find_split, read_corpus
from ...languages import LanguageData
from ...pipeline.gold import gold_breaks
from ...pipeline.tokenizing import blank_pipeline
from ...scoring.masks.base_model import BaseModel, Reading
from ...scoring.masks.windows import WINDOW
from ...sentences import find_sentences
from ..recipe import Corpus

# About as many as fill a window.
_CHARACTERS = 3000


class Excerpt(NamedTuple):
    document: Document
    start: int
    end: int
    """The sentences that start between these offsets belong to it."""


def cached_excerpts(
    base: BaseModel,
    layers: Sequence[int],
    corpora: Sequence[Corpus],
    folder: Path,
    *,
    n_each: int,
    seed: int,
) -> list[Path]:
    """Files for `read_excerpt`: up to `n_each` from every corpus, which take turns."""
    chosen = [
        (turn, corpus.lang, excerpt)
        for corpus in corpora
        for turn, excerpt in enumerate(_shuffled_excerpts(corpus, seed)[:n_each])
    ]
    chosen.sort(key=lambda each: each[0])
    langs = {corpus.lang for corpus in corpora}
    languages = {lang: (blank_pipeline(lang), LanguageData.load(lang)) for lang in langs}
    paths = []
    for _, lang, (document, start, end) in tqdm(chosen, "excerpts", disable=None):
        key = repr((base.fingerprint, list(layers), document.paragraphs, start, end))
        paths.append(folder / f"{sha256(key.encode()).hexdigest()[:20]}.npz")
        if paths[-1].is_file():
            continue
        nlp, language = languages[lang]
        sentences = find_sentences(nlp.tokenizer(document.text), language)
        inside = slice(*np.searchsorted(sentences.char_starts, [start, end]))
        ids = list(map(base.encoding.of_sentence, sentences.texts(document.text)[inside]))
        ids = ids[: np.searchsorted(np.cumsum(list(map(len, ids))), WINDOW, side="right")]
        breaks = gold_breaks(sentences, document.starts)[inside][: len(ids)]
        reading = base.read(ids, layers)
        with atomic_write(paths[-1]) as file:
            np.savez(file, breaks=breaks, **reading._asdict())
    return paths


def read_excerpt(path: Path) -> tuple[Reading, NDArray[np.bool_]]:
    with np.load(path) as arrays:
        return Reading(arrays["odds"], arrays["states"]), arrays["breaks"]


def _shuffled_excerpts(corpus: Corpus, seed: int) -> list[Excerpt]:
    excerpts = []
    for document in read_corpus(find_split(corpus.folder, "train")):
        size = len(document.text)
        edges = np.linspace(0, size, -(-size // _CHARACTERS) + 1).astype(int).tolist()
        excerpts += [Excerpt(document, *edge) for edge in pairwise(edges)]
    random.Random(seed).shuffle(excerpts)
    return excerpts
