"""Make a file of accurate weights from its recipe."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from fnmatch import fnmatchcase
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from ...atomic import atomic_write
from ...corpus.documents import read_corpus
from ...errors import ParabreakError
from ...models.saved import packed, unpacked
from ...pipeline.loading import load
from ...scoring.encoder import Transformer
from ..recipe import Corpus, Recipe
from .joining import extension_file, joined, label, read_options
from .loop import WINDOWS_A_STEP, fine_tune
from .marks import MarksOptions, train_marks
from .network import quantise
from .passages import TrainingText
from .pretrained import MAX_SUBWORDS, load_pretrained, pruned
from .recipe import prepared, run_folder
from .released import Release
from .shards import Shard, shuffled_windows

_VOCABULARY_CHARACTERS = 1_000_000


@dataclass(frozen=True, kw_only=True)
class Options:
    learn_rate: float = 1e-4
    frozen_layers: int = 0
    subwords: int = MAX_SUBWORDS
    weights: dict[str, float] = field(default_factory=dict)
    """A corpus's share of the steps is the root of its size, times that of the first match here."""
    start: dict[str, Any] | None = None
    """A `Release`."""
    calibration_words: int = 100_000
    """For each calibration, in equal parts from its corpora's `dev`."""
    calibrated_alone: Sequence[str] = ()
    """The other languages share one calibration."""
    marks: dict[str, Any] | None = None
    """`MarksOptions`, for a head that punctuates."""


def train_recipe(recipe: Recipe, corpora: list[Corpus], checkpoints: Path) -> bytes:
    options = read_options(recipe, Options)
    transformer = tuned(recipe, corpora, checkpoints)
    if options.marks:
        folder = checkpoints / sha256(packed(transformer.get_state())).hexdigest()[:16]
        head = train_marks(transformer, corpora, MarksOptions(**options.marks), folder, recipe.seed)
        transformer = replace(transformer, marks=asdict(head))
    groups = defaultdict(list)
    for corpus in corpora:
        groups[corpus.lang if corpus.lang in options.calibrated_alone else None].append(corpus)
    join = joined(transformer, "fast", groups.values(), options.calibration_words)
    return extension_file(transformer, [join])


def tuned(recipe: Recipe, corpora: Sequence[Corpus], checkpoints: Path) -> Transformer:
    """The quantised transformer. Once it is there, it is only read."""
    options = read_options(recipe, Options)
    if recipe.base is None:
        raise ParabreakError(f"The recipe {recipe.name} needs a `base`: a BERT or XLM-R encoder.")
    pipeline = cache(load)
    texts = [TrainingText(each.folder, label(each), pipeline(each.lang)) for each in corpora]
    settings = recipe.base, recipe.revision, recipe.seed, recipe.steps
    training = replace(options, calibration_words=0, calibrated_alone=(), marks=None)
    folder = run_folder(checkpoints, texts, *settings, training)
    result = folder / "tuned.msgpack"
    if not result.is_file():
        base = load_pretrained(recipe.base, recipe.revision)
        transformer = _train(recipe, options, base, texts, folder)
        with atomic_write(result) as file:
            file.write(packed(quantise(transformer).get_state()))
    return Transformer(**unpacked(result.read_bytes()))


def _train(
    recipe: Recipe, options: Options, base: Transformer, texts: list[TrainingText], folder: Path
) -> Transformer:
    start = pruned(base, _vocabulary_sample(texts), options.subwords)
    if options.start and (release := Release(**options.start)).width == base.config["hidden_size"]:
        start = release.on(start)
    start = prepared(start, texts)
    counts = _window_counts(texts, options.weights, recipe.steps * WINDOWS_A_STEP)
    shards = [
        Shard.cached(folder / text.folder.name, start, text.passages(recipe.seed), count)
        for text, count in zip(texts, counts, strict=True)
    ]
    return fine_tune(
        start,
        shuffled_windows(shards, counts, recipe.seed),
        folder,
        seed=recipe.seed,
        learn_rate=options.learn_rate,
        frozen_layers=options.frozen_layers,
    )


def _window_counts(texts: list[TrainingText], weights: dict[str, float], total: int) -> list[int]:
    def share(text: TrainingText) -> float:
        matches = (weights[each] for each in weights if fnmatchcase(text.folder.name, each))
        size = sum(len(document.text.encode()) for document in read_corpus(text.path))
        return next(matches, 1.0) * size**0.5

    edges = np.cumsum([0, *map(share, texts)])
    return np.diff(np.round(edges / edges[-1] * total)).astype(int).tolist()


def _vocabulary_sample(texts: list[TrainingText]) -> Iterator[str]:
    for text in texts:
        documents = [document.text for document in read_corpus(text.path)]
        yield from documents[:: sum(map(len, documents)) // _VOCABULARY_CHARACTERS + 1]
