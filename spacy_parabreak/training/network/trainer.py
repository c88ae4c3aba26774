"""From a recipe to an archive with one fast model for each of its languages."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path

import numpy as np

from ...decoding.sizes import LengthPrior
from ...languages import NEUTRAL
from ...models.bundled import compact
from ...models.predictor import Predictor
from ...models.saved import packed
from ...scoring.base import Passage
from ...scoring.blend import Blend, Opinions
from ...scoring.calibration import Calibration
from ...scoring.learner import Learner, LearnerScorer
from ...scoring.network.encoder import prune_vocabulary
from ..recipe import Corpus, Recipe
from .examples import Examples, Source
from .loop import train_network
from .options import Options

# Chosen on English `dev`. The small gain of other paragraphs keeps their number what it was.
LENGTH_PRIOR = LengthPrior(single_cost=0.03, steps=[(250, -0.02), (400, 0.2)])
# A language keeps the shared rows that so many runs of its own text use.
_LEAST_RUNS = 6


def train_recipe(recipe: Recipe, corpora: list[Corpus], checkpoints: Path) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for predictor in predictors(recipe, corpora, checkpoints):
            # A member without a date makes the same weights the same bytes.
            member = zipfile.ZipInfo(predictor.language.lang)
            state = packed(compact(predictor.get_state()))
            archive.writestr(member, state, zipfile.ZIP_DEFLATED, 9)
    return content.getvalue()


def predictors(recipe: Recipe, corpora: list[Corpus], checkpoints: Path) -> Iterator[Predictor]:
    """One for each of the recipe's languages."""
    options = Options.of(recipe)
    examples = Examples(corpora, options)
    sources = examples.training()
    network = trained(recipe, examples, sources, checkpoints)

    @cache
    def calibration(alone: str | None) -> Calibration:
        langs = {alone} if alone else {*options.languages} - {*options.calibrated_alone}
        served = [each for each in corpora if {each.lang, NEUTRAL} & langs]
        return calibrated(network, [Source(c, examples.stored(c, "dev")) for c in served])

    for lang in options.languages:
        own = [source for source in sources if lang in (source.corpus.lang, NEUTRAL)]
        learner = network.copy()
        if len(options.languages) > 1:
            tables = (run.table(source.label) for source in own for run in source.runs)
            prune_vocabulary(learner.layers[0], tables, _LEAST_RUNS)
        labels: dict[str, str | None] = {source.label: source.label for source in own}
        predictor = Predictor(examples.language(lang), examples.extractor, learner, domains=labels)
        alone = lang if lang in options.calibrated_alone else None
        predictor.blend = replace(predictor.blend, calibration=calibration(alone))
        predictor.length_prior = LENGTH_PRIOR
        yield predictor


def trained(
    recipe: Recipe, examples: Examples, sources: Sequence[Source], checkpoints: Path
) -> Learner:
    options = {key: value for key, value in recipe.options.items() if key != "calibrated_alone"}
    identity = [recipe.seed, recipe.steps, options, [each.runs.name for each in sources]]
    return train_network(
        sources,
        examples.extractor,
        Options.of(recipe),
        seed=recipe.seed,
        steps=recipe.steps,
        checkpoint=checkpoints / sha256(repr(identity).encode()).hexdigest()[:20],
    )


def calibrated(network: Learner, dev: Sequence[Source]) -> Calibration:
    blend = Blend(LearnerScorer(network))
    held_out: Opinions = defaultdict(list)
    for source in dev:
        for run in source.runs:
            for told in (source.label, None):
                opinions = blend.opinions(Passage(run.table(told), list))
                part = opinions[:, 1:], np.asarray(run.targets[1:] > 0.5)
                held_out[source.corpus.folder.name, told].append(part)
    return blend.fitted(held_out).calibration
