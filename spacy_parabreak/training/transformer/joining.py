"""Join a trained encoder with the smaller models: its share of the blend, and the calibration."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from spacy.language import Language

from ...atomic import atomic_write
from ...corpus.annotate import cache_folder
from ...corpus.documents import Document, find_split, read_corpus
from ...errors import ParabreakError
from ...features.base import FeatureTable, Numbers
from ...models.catalogue import CORPUS_LABELS
from ...models.saved import State, packed
from ...pipeline.gold import gold_breaks
from ...pipeline.loading import find_breaker, load
from ...scoring.base import ByTask, Passage, SavedScorer
from ...scoring.blend import Blend, Opinions
from ...sentences import find_sentences
from ...text.words import count_words
from ..recipe import Corpus, Recipe

T = TypeVar("T")
Folders = Iterable[tuple[Path, str | None]]
"""Corpora, each with its domain."""

_DOCUMENT_WORDS = 1000


def joined(
    scorer: SavedScorer, model: str, groups: Iterable[Sequence[Corpus]], n_words: int
) -> State:
    """How `scorer` joins a bundled model. A group shares one calibration, on `n_words` of `dev`."""
    languages: State = {}
    for corpora in groups:
        held_out: Opinions = {}
        langs = list(dict.fromkeys(corpus.lang for corpus in corpora))
        for lang in langs:
            nlp = load(lang, model=model)
            blend = remembering(find_breaker(nlp).predictor.blend.adding(scorer))
            folders = [(each.folder, label(each)) for each in corpora if each.lang == lang]
            held_out |= _opinions(nlp, blend, folders, n_words // len(corpora))
        blend = blend.fitted(held_out)
        fitted = {"shares": blend.shares, "calibration": asdict(blend.calibration)}
        languages |= dict.fromkeys(langs, fitted)
    return {"model": model, "languages": languages}


def extension_file(scorer: SavedScorer, joins: Sequence[State]) -> bytes:
    """It holds none of the models that it joins. Of those, the first that is installed is used."""
    return packed({"scorer": {"name": scorer.name, "state": scorer.get_state()}, "joins": joins})


def add_scorer(nlp: Language, scorer: SavedScorer, folders: Folders, n_words: int) -> None:
    predictor = find_breaker(nlp).predictor
    blend = predictor.blend.adding(scorer)
    predictor.blend = blend.fitted(_opinions(nlp, blend, folders, n_words))


def label(corpus: Corpus) -> str:
    return CORPUS_LABELS.get(corpus.domain, corpus.domain)


def read_options(recipe: Recipe, kind: type[T]) -> T:
    try:
        return kind(**recipe.options)
    except TypeError as error:
        raise ParabreakError(f"The options of the recipe {recipe.name}: {error}.") from None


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


def remembering(blend: Blend) -> Blend:
    """With the opinions of its encoders kept on disk, so that calibrating again costs little."""
    others: Any = tuple(map(_Remembered, blend.others))
    return replace(blend, others=others)


@dataclass(frozen=True)
class _Remembered:
    scorer: SavedScorer

    @property
    def name(self) -> str:
        return self.scorer.name

    @cached_property
    def _folder(self) -> Path:
        state = {key: value for key, value in self.scorer.get_state().items() if key != "marks"}
        digest = sha256(packed(state)).hexdigest()
        return cache_folder() / "opinions" / f"{self.name}-{digest[:16]}"

    def score(self, passage: Passage) -> ByTask:
        digest = sha256(repr((passage.texts, passage.is_bare)).encode())
        columns = passage.table.columns.items()
        numbers = {
            name: each.values.tobytes() for name, each in columns if isinstance(each, Numbers)
        }
        digest.update(repr((numbers, passage.table.domain)).encode())
        path = self._folder / f"{digest.hexdigest()[:20]}.npy"
        if not path.is_file():
            with atomic_write(path) as file:
                np.save(file, self.scorer.score(passage)["paragraph"])
        return {"paragraph": np.load(path)}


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
