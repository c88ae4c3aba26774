"""From corpora to the file of a word model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

import numpy as np

from ...corpus.documents import find_split
from ...errors import ParabreakError
from ...scoring.quantisation import quantised
from ...scoring.words import inputs
from ...scoring.words.model import WordModel
from ...scoring.words.network import Floats, random_weights, weight_shapes
from ..recipe import Corpus, Recipe
from .cache import Cache, Material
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
    start: str | None = None
    """The file of a word model of these sizes to go on from."""
    bfloat16: bool = False
    """Over twice as fast, where PyTorch is installed and the CPU has this type."""


def train_recipe(recipe: Recipe, corpora: list[Corpus], folder: Path) -> bytes:
    try:
        options = Options(**recipe.options)
    except TypeError as error:
        raise ParabreakError(f"The recipe {recipe.name} has a wrong option: {error}.") from None
    materials = [
        Material(path, lang, None if domain in options.spoken else domain)
        for path, lang, domain in corpora
    ]
    return train_word_model(materials, options, recipe.steps, recipe.seed, folder).to_bytes()


def train_word_model(
    corpora: Sequence[Material], options: Options, steps: int, seed: int, folder: Path
) -> WordModel:
    """`folder` holds the cache and the checkpoint, under names that change with their causes."""
    held_out = _held_out(corpora)
    start_bytes = _read_start(options.start)
    start = WordModel.from_bytes(start_bytes) if start_bytes else None
    known = [key for key in start.vocabulary if not key.startswith("#")] if start else []
    gap = sum(options.dilations)
    texts = [_digest(find_split(each.folder, "train").read_bytes()) for each in corpora]
    name = _digest(
        repr([texts, [each[1:] for each in corpora], options.n_keys, known, gap]).encode()
    )
    cache = Cache.open(folder / f"cache-{name}", corpora, options.n_keys, known, gap)
    run = _digest(repr([name, options, steps, seed]).encode() + start_bytes)
    table, *weights = train(
        _first_weights(cache.keys, options, start, seed),
        options.dilations,
        cache,
        repeats=[1 if each.mark else options.spoken_repeats for each in corpora],
        steps=steps,
        seed=seed,
        checkpoint=folder / f"checkpoint-{run}",
        bfloat16=options.bfloat16,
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


def _read_start(path: str | None) -> bytes:
    if path and not Path(path).is_file():
        raise ParabreakError(f"The recipe starts from {path}. Run it in the root of a checkout.")
    return Path(path).read_bytes() if path else b""


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def _first_weights(
    keys: Sequence[str], options: Options, start: WordModel | None, seed: int
) -> list[Floats]:
    random = np.random.default_rng(seed)
    table_shape, *shapes = weight_shapes(
        n_rows=inputs.N_FIXED_ROWS + len(keys),
        embed_width=options.embed_width,
        width=options.width,
        n_layers=len(options.dilations),
    )
    table = random.standard_normal(table_shape, dtype=np.float32) * (0.003 if start else 0.03)
    table[inputs.NOTHING] = 0
    weights = random_weights(shapes, random)
    if start:
        old_table, *old_weights = start.weights
        if [each.shape for each in old_weights[:-2]] != shapes[:-2]:
            raise ParabreakError(f"{options.start} has other sizes than the recipe's options.")
        table[: inputs.N_FIXED_ROWS] = old_table[: inputs.N_FIXED_ROWS]
        for row, key in enumerate(keys, inputs.N_FIXED_ROWS):
            if key in start.vocabulary:
                table[row] = old_table[start.vocabulary[key]]
        for new, old in zip(weights, old_weights, strict=True):
            new[: len(old)] = old
    return [table, *weights]
