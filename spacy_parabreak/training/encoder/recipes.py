"""Tune the encoder that a recipe describes, and first its teachers."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import partial
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ...corpus.documents import find_split, has_split
from ...corpus.folders import EXTRA_SPLIT
from ...errors import ParabreakError
from ...models.bundled import ENCODER_MEMBER
from ...models.catalogue import CORPUS_LABELS, DOMAINS
from ...models.saved import packed
from ...scoring.modernbert.body import published
from ...scoring.modernbert.encoder import Encoder, fingerprint_of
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
    adapter_rank: int = 0
    """Above 0, only adapters are trained and saved, and users download the base."""
    weights: dict[str, dict[str, float]] = field(default_factory=dict)
    teachers: dict[str, str] = field(default_factory=dict)
    """The recipe that teaches each text whose name matches."""


def train_recipe(recipe: Recipe, corpora: list[Corpus], checkpoints: Path) -> bytes:
    # The folder above serves all recipes, so that a teacher is trained once.
    return archived(tuned_by(recipe, corpora[0].folder.parent, checkpoints.parent / "encoders"))


def archived(encoder: Encoder) -> bytes:
    with ZipFile(content := BytesIO(), "w") as archive:
        archive.writestr(ZipInfo(ENCODER_MEMBER), packed(encoder.get_state()), ZIP_DEFLATED)
    return content.getvalue()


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
    if not texts:
        raise ParabreakError(f"{corpora} has none of the corpora of the recipe {recipe.name}.")
    return texts


def tuned_by(recipe: Recipe, corpora: Path, checkpoints: Path) -> Encoder:
    """Once it is among the checkpoints, it is only read."""
    options = recipe.read_options(Options)
    if recipe.base is None:
        raise ParabreakError(f"The recipe {recipe.name} needs a `base`: a ModernBERT encoder.")
    body = published(recipe.base, recipe.revision)
    plan = Plan(
        windows=options.windows,
        steps=recipe.steps,
        learn_rate=options.learn_rate,
        adapter_rank=options.adapter_rank,
        seed=recipe.seed,
        weights=options.weights,
    )
    teachers = {
        pattern: partial(tuned_by, Recipe.read(name), corpora, checkpoints)
        for pattern, name in options.teachers.items()
    }
    base = {"name": recipe.base, "revision": recipe.revision, "fingerprint": fingerprint_of(body)}
    return tuned(
        cut(body, options.layers),
        list(DOMAINS),
        texts_of(recipe, corpora),
        plan,
        checkpoints,
        teachers,
        base if options.adapter_rank else None,
    )
