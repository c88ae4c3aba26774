"""Documents as the transformer learns from them."""

import random
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language

from ...corpus.documents import Document, find_split, read_corpus
from ...features.base import FeatureTable, Numbers
from ...pipeline.gold import gold_breaks
from ...pipeline.loading import find_breaker
from ...sentences import find_sentences
from ...text.words import bare
from ..variation import varied

_BARE_SHARE = 0.05


class LabelledPassage(NamedTuple):
    texts: list[str]
    table: FeatureTable
    breaks: NDArray[np.bool_]


class TrainingText(NamedTuple):
    folder: Path
    domain: str | None
    nlp: Language
    """A fast pipeline of its language, whose sentences and features the transformer reads."""

    @property
    def path(self) -> Path:
        return find_split(self.folder, "train")

    def passages(self, seed: int) -> Iterator[LabelledPassage]:
        """In random order and varied forms, and a few once more as speech without punctuation."""
        chance = random.Random(seed)
        documents = read_corpus(self.path)
        chance.shuffle(documents)
        for passage in passages(varied(documents, self.nlp.lang or ""), self.nlp, self.domain):
            yield passage
            if chance.random() < _BARE_SHARE:
                table = FeatureTable(len(passage.texts), {}, self.domain)
                yield LabelledPassage(list(map(bare, passage.texts)), table, passage.breaks)


def passages(
    documents: Iterable[Document], nlp: Language, domain: str | None
) -> Iterator[LabelledPassage]:
    """With the numbers that the pipeline's feature groups give without annotation."""
    predictor = find_breaker(nlp).predictor
    for document in documents:
        sentences = find_sentences(nlp.tokenizer(document.text), predictor.language)
        columns = predictor.extractor.extract(sentences).items()
        table = FeatureTable(
            len(sentences), {name: c for name, c in columns if isinstance(c, Numbers)}, domain
        )
        yield LabelledPassage(
            sentences.texts(document.text), table, gold_breaks(sentences, document.starts)
        )
