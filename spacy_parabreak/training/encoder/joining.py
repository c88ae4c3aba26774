"""Join a trained encoder with a fast model: its share of the blend, and the calibration."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
import srsly
from spacy.language import Language

from ...corpus.documents import Document, find_split, has_split, read_corpus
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
from ...text.words import count_words
from ..recipe import Corpus, Recipe

Folders = Iterable[tuple[Path, str | None]]
"""Corpora, each with its domain."""

_DOCUMENT_WORDS = 1000


@dataclass(frozen=True, kw_only=True)
class Options:
    model: str
    """The bundled model whose scorer is joined with the others."""
    words: int
    """Of each corpus's `dev`."""
    untold: dict[str, dict[str, float]]
    """The `threshold` and `evenness` without a domain, which are chosen on unfamiliar sources.

    Each language here gets a calibration of its own, and all others share that of "xx".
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
        own = (corpus for corpus in corpora if corpus.lang == lang)
        folders = [(each.folder, CORPUS_LABELS.get(each.domain, each.domain)) for each in own]
        group = lang if lang in options.untold else NEUTRAL
        held_out[group] |= _opinions(nlp, blend, folders, options.words)
    languages = {}
    for group, opinions in held_out.items():
        fitted, untold = blend.fitted(opinions), options.untold[group]
        thresholds = fitted.calibration.thresholds | {ANY_DOMAIN: untold["threshold"]}
        calibration = replace(
            fitted.calibration, thresholds=thresholds, evenness=untold["evenness"]
        )
        languages[group] = {"shares": fitted.shares, "calibration": asdict(calibration)}
    return f"{srsly.json_dumps(languages, indent=1)}\n".encode()


def add_scorer(nlp: Language, scorer: SavedScorer, folders: Folders, n_words: int) -> None:
    predictor = find_breaker(nlp).predictor
    blend = predictor.blend.adding(scorer)
    predictor.blend = blend.fitted(_opinions(nlp, blend, folders, n_words))


def sample(folder: Path, split: str, n_words: int) -> Iterator[Document]:
    """Always the same documents. Long ones are cut at a paragraph's end, so that more fit."""
    documents = read_corpus(find_split(folder, split))
    random.Random(0).shuffle(documents)
    for document in documents:
        sizes = np.cumsum(list(map(count_words, document.paragraphs)))
        kept = int(np.searchsorted(sizes, _DOCUMENT_WORDS)) + 1
        yield replace(document, paragraphs=document.paragraphs[:kept])
        n_words -= sizes[:kept][-1]
        if n_words <= 0:
            return


def _opinions(nlp: Language, blend: Blend, folders: Folders, n_words: int) -> Opinions:
    predictor = find_breaker(nlp).predictor
    held_out: Opinions = defaultdict(list)
    for folder, domain in folders:
        for document in sample(folder, "dev", n_words):
            sentences = find_sentences(nlp.tokenizer(document.text), predictor.language)
            columns = predictor.extractor.extract(sentences)
            breaks = gold_breaks(sentences, document.starts)
            for told in dict.fromkeys([predictor.domains.get(domain or ""), None]):
                table = FeatureTable(len(sentences), columns, told)
                opinions = blend.opinions(Passage(table, sentences.texts(document.text).copy))
                held_out[folder.name, told].append((opinions[:, 1:], breaks[1:]))
    return held_out
