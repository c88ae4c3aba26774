"""The head of `best`: a logistic regression on a masked language model's states at each gap.

It also teaches the encoder, on the text that it was fitted to, so the slow reading is done once.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from ...atomic import atomic_write
from ...errors import ParabreakError
from ...models.bundled import archived
from ...scoring.calibration import sigmoid
from ...scoring.modernbert.body import fingerprint_of, published
from ...scoring.modernbert.masks import Masks
from ..recipe import Corpus, Recipe
from .examples import Text, cuts
from .texts import first_match, texts_of


@dataclass(frozen=True, kw_only=True)
class Options:
    words: dict[str, int]
    """To read of each text whose name matches. The first match counts."""
    layers: Sequence[int]
    penalty: float
    """On the squared weights."""


@dataclass(frozen=True)
class Head:
    masks: Masks
    texts: list[Text]
    folder: Path
    """It keeps what the base model has made of each excerpt."""

    def inputs(self, sentences: Sequence[str]) -> NDArray[np.float16]:
        masks = self.masks
        key = sha256(repr((masks.fingerprint, masks.layers, sentences)).encode()).hexdigest()
        if not (path := self.folder / f"{key[:20]}.npy").is_file():
            rows = [inputs.astype(np.float16) for _, inputs in masks.read(sentences)]
            with atomic_write(path) as file:
                np.save(file, np.concatenate(rows))
        return np.load(path)

    def probabilities(self, sentences: Sequence[str]) -> NDArray[np.floating]:
        return sigmoid(self.inputs(sentences) @ self.masks.weights + self.masks.bias)


def train_recipe(recipe: Recipe, corpora: list[Corpus], checkpoints: Path) -> bytes:
    return archived(fitted_head(recipe, corpora[0].folder.parent, checkpoints).masks.get_state())


def fitted_head(recipe: Recipe, corpora: Path, checkpoints: Path) -> Head:
    head, rows, breaks = _blank_head(recipe, corpora, checkpoints), [], []
    for cut in tqdm([each for text in head.texts for each in cuts(text)], disable=None):
        if cut.is_asked.any():
            rows.append(head.inputs(cut.sentences)[cut.is_asked])
            breaks.append(cut.targets[cut.is_asked, 0])
    inputs = np.concatenate(rows, dtype=np.float32)
    mean, scale = inputs.mean(axis=0), 1 / (inputs.std(axis=0) + 1e-3)
    inputs -= mean
    inputs *= scale
    fitted = LogisticRegression(C=1 / recipe.read_options(Options).penalty, max_iter=recipe.steps)
    fitted.fit(inputs, np.concatenate(breaks))
    weights = (fitted.coef_[0] * scale).astype(np.float32)
    bias = float(fitted.intercept_[0] - weights @ mean)
    return replace(head, masks=replace(head.masks, weights=weights, bias=bias))


def _blank_head(recipe: Recipe, corpora: Path, checkpoints: Path) -> Head:
    options = recipe.read_options(Options)
    if recipe.base is None:
        raise ParabreakError(f"The recipe {recipe.name} needs a `base`: a ModernBERT model.")
    body = published(recipe.base, recipe.revision)
    layers = sorted({min(layer, body.shape.n_layers) for layer in options.layers})
    base = recipe.base, recipe.revision, fingerprint_of(body)
    texts = [
        text._replace(words=words, seed=recipe.seed)
        for text in texts_of(recipe, corpora)
        if (words := first_match(options.words, text, 0))
    ]
    masks = Masks(*base, layers, np.zeros(0, "f"), 0, may_round=True, reads_odds=False)
    return Head(masks, texts, checkpoints)
