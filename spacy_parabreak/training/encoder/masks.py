"""Make the head of `best` from its recipe: a logistic regression on windows of the corpora."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from ...atomic import atomic_write
from ...corpus.documents import find_split, read_corpus
from ...errors import ParabreakError
from ...languages import LanguageData
from ...models.bundled import archived
from ...scoring.modernbert.body import fingerprint_of, published
from ...scoring.modernbert.masks import Masks, windows
from ...sentences.splitter import Splitter
from ..recipe import Corpus, Recipe

Excerpt = tuple[list[list[int]], NDArray[np.bool_]]
"""The sentences of a window, and which of them start a paragraph."""

# An input that is scaled up needs a smaller weight, and so all but escapes the penalty.
_ODDS_SCALE = 10.0


@dataclass(frozen=True, kw_only=True)
class Options:
    excerpts: int
    """From each corpus. Each takes the base model one window."""
    layers: Sequence[int]
    penalty: float
    """On the squared weights."""


def train_recipe(recipe: Recipe, corpora: list[Corpus], checkpoints: Path) -> bytes:
    options = recipe.read_options(Options)
    if recipe.base is None:
        raise ParabreakError(f"The recipe {recipe.name} needs a `base`: a ModernBERT model.")
    body = published(recipe.base, recipe.revision)
    layers = sorted({min(layer, body.shape.n_layers) for layer in options.layers})
    masks = Masks(recipe.base, recipe.revision, fingerprint_of(body), layers, np.zeros(0, "f"), 0)
    chosen = [each for corpus in corpora for each in _excerpts(masks, corpus, options, recipe.seed)]
    # An excerpt's first gap has no text before it.
    rows = [_read(masks, each, checkpoints)[1:] for each, _ in tqdm(chosen, disable=None)]
    inputs = np.concatenate(rows, dtype=np.float32)
    mean, scale = inputs.mean(axis=0), 1 / (inputs.std(axis=0) + 1e-3)
    scale[:2] = _ODDS_SCALE
    fitted = LogisticRegression(C=1 / options.penalty, max_iter=recipe.steps)
    fitted.fit((inputs - mean) * scale, np.concatenate([breaks[1:] for _, breaks in chosen]))
    weights = (fitted.coef_[0] * scale).astype(np.float32)
    bias = float(fitted.intercept_[0] - weights @ mean)
    return archived(replace(masks, weights=weights, bias=bias, may_round=True).get_state())


def _excerpts(masks: Masks, corpus: Corpus, options: Options, seed: int) -> Iterator[Excerpt]:
    """One from each of some documents."""
    split, chance = LanguageData.load(corpus.lang).view(Splitter), random.Random(seed)
    documents = read_corpus(find_split(corpus.folder, "train"))
    for document in chance.sample(documents, min(options.excerpts, len(documents))):
        text = document.text
        starts = [0, *split(text)]
        sentences = [masks.encoded(text[start:end]) for start, end in pairwise([*starts, None])]
        read, _ = chance.choice(list(windows(list(map(len, sentences)))))
        yield sentences[read], np.isin(starts[read], document.starts)


def _read(masks: Masks, sentences: list[list[int]], folder: Path) -> NDArray[np.float16]:
    key = sha256(repr((masks.fingerprint, masks.layers, sentences)).encode()).hexdigest()
    if not (path := folder / f"{key[:20]}.npy").is_file():
        with atomic_write(path) as file:
            np.save(file, masks.head_inputs(sentences).astype(np.float16))
    return np.load(path)
