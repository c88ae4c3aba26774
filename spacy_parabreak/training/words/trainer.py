"""From corpora to the file of a word model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

import numpy as np

from ...corpus.documents import find_split, has_split
from ...scoring.quantisation import quantised
from ...scoring.words import inputs
from ...scoring.words.model import WordModel
from ..recipe import Corpus, Recipe
from .cache import Cache, Material
from .learner import WordLearner
from .loop import train
from .thresholds import fit_thresholds

# The embeddings make up most of the file, so they get four bits.
_TABLE_LEVELS = 7


@dataclass(frozen=True, kw_only=True)
class Options:
    """The `options` of a recipe."""

    spoken: Sequence[str] = ("speech",)
    """The domains that the model is for."""
    spoken_repeats: int = 2
    """How often an epoch has them."""
    n_keys: int = 60_000
    embed_width: int = 64
    width: int = 96
    dilations: Sequence[int] = (1, 2, 1, 4, 8, 16, 2, 1)


def train_recipe(recipe: Recipe, corpora: list[Corpus], folder: Path) -> bytes:
    options = recipe.read_options(Options)
    materials = [
        Material(path, lang, None if domain in options.spoken else domain)
        for path, lang, domain in corpora
        if has_split(path, "train")
    ]
    return train_word_model(materials, options, recipe.steps, recipe.seed, folder).to_bytes()


def train_word_model(
    corpora: Sequence[Material], options: Options, steps: int, seed: int, folder: Path
) -> WordModel:
    """`folder` holds the cache and the checkpoint, under names that change with their causes."""
    held_out = _held_out(corpora)
    gap = sum(options.dilations)
    texts = [_digest(find_split(each.folder, "train").read_bytes()) for each in corpora]
    name = _digest(repr([texts, [each[1:] for each in corpora], options.n_keys, gap]).encode())
    cache = Cache.open(folder / f"cache-{name}", corpora, options.n_keys, gap)
    run = _digest(repr([name, options, steps, seed]).encode())
    np.random.seed(seed)
    learner = WordLearner(
        n_rows=inputs.N_FIXED_ROWS + len(cache.keys),
        embed_width=options.embed_width,
        width=options.width,
        dilations=options.dilations,
    )
    table, *weights = train(
        learner,
        cache,
        repeats=[1 if each.mark else options.spoken_repeats for each in corpora],
        steps=steps,
        seed=seed,
        checkpoint=folder / f"checkpoint-{run}",
    )
    stored = [quantised(table, _TABLE_LEVELS), *map(quantised, weights)]
    model = WordModel(cache.keys, stored, options.dilations, cache.languages)
    for lang, folders in held_out.items():
        thresholds = fit_thresholds(model.for_language(lang), folders)
        model.languages[lang] = replace(model.languages[lang], thresholds=thresholds)
    return model


def _held_out(corpora: Sequence[Material]) -> dict[str, list[Path]]:
    """For each language its spoken corpora, or else all. A missing `dev` is reported at once."""
    held_out = {}
    for lang in dict.fromkeys(each.lang for each in corpora):
        own = [each for each in corpora if each.lang == lang]
        held_out[lang] = [each.folder for each in [c for c in own if not c.mark] or own]
        for folder in held_out[lang]:
            find_split(folder, "dev")
    return held_out


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]
