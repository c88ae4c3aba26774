"""A bundled fast model: `spacy train` on configs/default.cfg, then one model for each language."""

import io
import sys
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.training.initialize import init_nlp
from spacy.training.loop import train
from spacy.util import load_config, resolve_dot_names

from ...corpus.documents import find_split, has_split
from ...decoding.sizes import LengthPrior
from ...languages import NEUTRAL
from ...models.bundled import compact
from ...models.catalogue import CORPUS_LABELS
from ...models.predictor import Predictor
from ...models.saved import packed
from ...pipeline.loading import find_breaker
from ...scoring.base import Passage
from ...scoring.blend import Opinions
from ...scoring.calibration import ANY_DOMAIN, Calibration
from ...scoring.network.encoder import prune_vocabulary
from ..encoder.masks import fitted_head
from ..recipe import Corpus, Recipe
from .features import Reading, stored
from .lessons import write_lessons
from .reader import corpus_language

CONFIG = Path("configs", "default.cfg")
# Chosen on English `dev`. The small gain of other paragraphs keeps their number what it was.
LENGTH_PRIOR = LengthPrior(single_cost=0.03, steps=[(250, -0.02), (400, 0.2)])
# A language keeps the shared rows that so many runs of its own text use.
_LEAST_RUNS = 6
_DEV_WORDS = 40_000
# Chosen on `dev` of unseen sources. With less restraint, the network learns its text by heart.
_MUCH_TEXT = {
    "corpora.train.vary": True,
    "corpora.train.extra": True,
    "components.paragraph_breaker.model.token_dropout": 0.35,
    "training.dropout": 0.1,
    "training.patience": 0,
    "training.batcher.size": 12_000,
    "training.optimizer.L2": 0.5,
    "training.optimizer.use_averages": False,
}
_NOTHING: dict[str, Any] = {"folder": None, "split": "dev", "labels": {}}


@dataclass(frozen=True, kw_only=True)
class Options:
    languages: list[str]
    """Those that get a model. `xx` is one model for all the corpora."""
    config: dict[str, Any] = field(default_factory=dict)
    """Settings of the config, as `spacy train` takes them."""
    evenness: float = 0.5
    """See `Calibration`."""
    threshold: float | None = None
    """For text without a domain, in place of the one that the corpora's `dev` gives."""
    teacher: str | None = None
    """The recipe of a masked language model's head, for a model of the same one language."""


def train_recipe(recipe: Recipe, corpora: list[Corpus], checkpoints: Path) -> bytes:
    lessons = None
    if name := recipe.read_options(Options).teacher:
        teacher, lessons = Recipe.read(name), checkpoints / "lessons"
        head = fitted_head(teacher, corpora[0].folder.parent, checkpoints.with_name(teacher.name))
        write_lessons(head.texts, head.probabilities, lessons)
    return archived(predictors(trained(recipe, corpora, lessons), recipe, corpora))


def trained(recipe: Recipe, corpora: list[Corpus], lessons: Path | None) -> Language:
    overrides = {
        **_MUCH_TEXT,
        "paths.corpus": str(corpora[0].folder.parent),
        "nlp.lang": NEUTRAL,
        "system.seed": recipe.seed,
        "training.max_steps": recipe.steps,
        "training.eval_frequency": recipe.steps,
        "training.before_to_disk": None,
        "initialize.components.paragraph_breaker.word_table": None,
        "corpora.train.labels": {each.folder.name: label(each) for each in corpora},
        "corpora.train.lessons": lessons and str(lessons),
        **recipe.read_options(Options).config,
    }
    config = load_config(CONFIG, overrides=overrides)
    # Each language has its own tables, so `dev` is read below and not by this one pipeline.
    config["corpora"]["dev"] = {"@readers": "spacy_parabreak.Corpus.v1", **_NOTHING}
    return train(init_nlp(config), stdout=sys.stdout)[0]


def predictors(nlp: Language, recipe: Recipe, corpora: list[Corpus]) -> Iterator[Predictor]:
    options = recipe.read_options(Options)
    shared, languages = find_breaker(nlp).predictor, options.languages
    [reader] = resolve_dot_names(nlp.config.interpolate(), ["corpora.train"])
    stores = list(reader.stores(nlp))
    served = [each for each in corpora if {each.lang, NEUTRAL} & {*languages}]
    calibration = _calibration(shared, served, options)
    for lang in languages:
        own = [(domain, store) for each, domain, store in stores if lang in (each, NEUTRAL)]
        learner = shared.learner.copy()
        if len(languages) > 1:
            tables = (run.table(domain) for domain, store in own for run in store)
            prune_vocabulary(learner.layers[0], tables, _LEAST_RUNS)
        predictor = Predictor(
            corpus_language(corpora[0].folder.with_name(lang), shared.extractor),
            shared.extractor,
            learner,
            domains={domain: domain for domain, _ in own},
            length_prior=LENGTH_PRIOR,
        )
        predictor.blend = replace(predictor.blend, calibration=calibration)
        yield predictor


def archived(predictors: Iterator[Predictor]) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for predictor in predictors:
            # A member without a date makes the same weights the same bytes.
            member = zipfile.ZipInfo(predictor.language.lang)
            state = packed(compact(predictor.get_state()))
            archive.writestr(member, state, zipfile.ZIP_DEFLATED, 9)
    return content.getvalue()


def label(corpus: Corpus) -> str:
    """`en-talk` is learnt as speech, and `en-fiction-chains` as fiction."""
    kind = corpus.domain.partition("-")[0]
    return CORPUS_LABELS.get(kind, kind)


def _calibration(predictor: Predictor, corpora: list[Corpus], options: Options) -> Calibration:
    held_out: Opinions = defaultdict(list)
    reading, extractor = Reading(whole=True, max_words=_DEV_WORDS), predictor.extractor
    for corpus in (each for each in corpora if has_split(each.folder, "dev")):
        language = corpus_language(corpus.folder, extractor)
        for run in stored(find_split(corpus.folder, "dev"), reading, extractor, language):
            for told in (label(corpus), None):
                opinions = predictor.blend.opinions(Passage(run.table(told), list))
                held_out[corpus.folder.name, told].append((opinions[:, 1:], run.targets[1:] > 0.5))
    fitted = predictor.blend.fitted(held_out).calibration
    chosen = {ANY_DOMAIN: options.threshold} if options.threshold else {}
    return replace(fitted, thresholds=fitted.thresholds | chosen, evenness=options.evenness)
