"""Make the encoder of `accurate` from its recipe."""

from dataclasses import asdict, dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from ...corpus.documents import find_split, has_split
from ...corpus.folders import EXTRA_SPLIT
from ...errors import ParabreakError
from ...models.bundled import archived
from ...models.catalogue import CORPUS_LABELS, DOMAINS
from ...scoring.modernbert.body import published
from ..recipe import Corpus, Recipe
from .examples import Text
from .network import cut
from .tuning import Plan, tuned

CHAPTERS = "chapters"
"""The folder, among the corpora, of those that have their authors' sections."""


@dataclass(frozen=True, kw_only=True)
class Options:
    windows: dict[str, int]
    learn_rate: float
    layers: int | None = None
    frozen_layers: int = 0
    weights: dict[str, dict[str, float]] = field(default_factory=dict)


def train_recipe(recipe: Recipe, corpora: list[Corpus], checkpoints: Path) -> bytes:
    options = asdict(recipe.read_options(Options))
    if recipe.base is None:
        raise ParabreakError(f"The recipe {recipe.name} needs a `base`: a ModernBERT encoder.")
    body = cut(published(recipe.base, recipe.revision), options.pop("layers"))
    plan = Plan(steps=recipe.steps, seed=recipe.seed, **options)
    texts = texts_of(recipe, corpora[0].folder.parent)
    return archived(tuned(body, list(DOMAINS), texts, plan, checkpoints).get_state())


def texts_of(recipe: Recipe, corpora: Path) -> list[Text]:
    """They are named as in "en-news/train", "en-news/extra" and "en-talk/chapters"."""
    found = [(path, split, split) for path in corpora.iterdir() for split in ("train", EXTRA_SPLIT)]
    found += [(path, "train", CHAPTERS) for path in corpora.glob(f"{CHAPTERS}/*")]
    texts = []
    for folder, split, part in sorted(found):
        if has_split(folder, split) and any(fnmatchcase(folder.name, p) for p in recipe.corpora):
            lang, _, kind = folder.name.partition("-")
            label = CORPUS_LABELS.get(kind, kind)
            domain = label if label in DOMAINS else None
            texts.append(Text(find_split(folder, split), lang, domain, f"{folder.name}/{part}"))
    return texts
