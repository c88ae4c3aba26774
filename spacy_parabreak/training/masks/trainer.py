"""Make the best model's file from its recipe."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...errors import ParabreakError
from ...scoring.masks import Masks
from ...scoring.masks.base_model import load_base
from ..recipe import Corpus, Recipe
from ..transformer.joining import extension_file, joined, read_options
from .excerpts import cached_excerpts


@dataclass(frozen=True, kw_only=True)
class Options:
    excerpts: int
    """From each corpus. Each takes the base model one window."""
    layers: Sequence[int]
    penalty: float
    joins: Sequence[str] = ("fast",)
    """The bundled models to blend it with. The first that a user has installed is used."""
    calibration_words: int = 100_000
    """In equal parts from the corpora's `dev`."""


def train_recipe(recipe: Recipe, corpora: list[Corpus], checkpoints: Path) -> bytes:
    options = read_options(recipe, Options)
    masks = trained(recipe, corpora, checkpoints)
    joins = [joined(masks, model, [corpora], options.calibration_words) for model in options.joins]
    return extension_file(masks, joins)


def trained(recipe: Recipe, corpora: Sequence[Corpus], checkpoints: Path) -> Masks:
    options = read_options(recipe, Options)
    if recipe.base is None:
        raise ParabreakError(f"The recipe {recipe.name} needs a `base`: a ModernBERT model.")
    base = load_base(recipe.base, recipe.revision)
    from .head import fit_head  # PyTorch is now known to be there.

    layers = sorted({min(layer, base.network.config.num_hidden_layers) for layer in options.layers})
    excerpts = cached_excerpts(
        base, layers, corpora, checkpoints / "excerpts", n_each=options.excerpts, seed=recipe.seed
    )
    head = fit_head(excerpts, steps=recipe.steps, penalty=options.penalty)
    return Masks(recipe.base, recipe.revision, base.fingerprint, layers, *head)
