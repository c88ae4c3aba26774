"""Join a trained encoder with a fast model: its share of the blend, and the calibration."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import srsly
from spacy.language import Language

from ...corpus.documents import find_split, has_split
from ...corpus.sampling import sample
from ...features.base import FeatureTable
from ...languages import NEUTRAL
from ...models.bundled import read_scorer
from ...models.catalogue import CORPUS_LABELS, JOINS
from ...models.predictor import SAVED_SCORERS
from ...pipeline.gold import gold_breaks
from ...pipeline.loading import find_breaker, load
from ...scoring.base import Passage, SavedScorer
from ...scoring.blend import Blend, Opinions
from ...scoring.calibration import ANY_DOMAIN
from ...sentences import find_sentences
from ..recipe import Corpus, Recipe

Folders = Iterable[tuple[Path, str | None]]
"""Corpora, each with its domain."""


@dataclass(frozen=True, kw_only=True)
class Options:
    model: str
    """The bundled model whose scorer is joined with the others."""
    languages: dict[str, dict[str, Any]]
    """Each gets a calibration of its own, and all others share that of "xx".

    `words` are read of each corpus's `dev`. The scorers' `shares`, and the `threshold` and
    `evenness` for text without a domain, are chosen on unfamiliar sources: on the corpora, a fast
    model seems better than it is.
    """


def train_recipe(recipe: Recipe, corpora: list[Corpus], checkpoints: Path) -> bytes:
    """The file of a few numbers that stands beside an encoder's, and follows the fast models."""
    options = recipe.read_options(Options)
    held_out: dict[str, Opinions] = defaultdict(dict)
    corpora = [corpus for corpus in corpora if has_split(corpus.folder, "dev")]
    for lang in dict.fromkeys(corpus.lang for corpus in corpora):
        nlp = load(lang, model=JOINS[options.model])
        saved = read_scorer(lang, options.model)
        scorer = SAVED_SCORERS[saved["name"]](**saved["state"])
        blend = find_breaker(nlp).predictor.blend.adding(scorer)
        chosen = (corpus for corpus in corpora if corpus.lang == lang)
        folders = [(each.folder, CORPUS_LABELS.get(each.domain, each.domain)) for each in chosen]
        group = lang if lang in options.languages else NEUTRAL
        held_out[group] |= _opinions(nlp, blend, folders, options.languages[group]["words"])
    languages = {}
    for group, opinions in held_out.items():
        untold = options.languages[group]
        fitted = replace(blend, shares=tuple(untold["shares"])).calibrated(opinions)
        # A few excerpts say little of a domain's rate, so its threshold moves only halfway.
        usual, own = untold["threshold"], fitted.calibration.thresholds
        thresholds = {name: (each + usual) / 2 for name, each in own.items()} | {ANY_DOMAIN: usual}
        calibration = replace(
            fitted.calibration, thresholds=thresholds, evenness=untold["evenness"]
        )
        languages[group] = {"shares": fitted.shares, "calibration": asdict(calibration)}
    return f"{srsly.json_dumps(languages, indent=1)}\n".encode()


def add_scorer(nlp: Language, scorer: SavedScorer, folders: Folders, n_words: int) -> None:
    predictor = find_breaker(nlp).predictor
    blend = predictor.blend.adding(scorer)
    predictor.blend = blend.fitted(_opinions(nlp, blend, folders, n_words))


def _opinions(nlp: Language, blend: Blend, folders: Folders, n_words: int) -> Opinions:
    predictor = find_breaker(nlp).predictor
    held_out: Opinions = defaultdict(list)
    for folder, domain in folders:
        for document in sample(find_split(folder, "dev"), n_words):
            sentences = find_sentences(nlp.tokenizer(document.text), predictor.language)
            columns = predictor.extractor.extract(sentences)
            breaks = gold_breaks(sentences, document.starts)
            for told in dict.fromkeys([predictor.domains.get(domain or ""), None]):
                table = FeatureTable(len(sentences), columns, told)
                opinions = blend.opinions(Passage(table, sentences.texts(document.text).copy))
                held_out[folder.name, told].append((opinions[:, 1:], breaks[1:]))
    return held_out
