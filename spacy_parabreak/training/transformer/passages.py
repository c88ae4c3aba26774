"""Documents as the transformer learns from them."""

import random
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language

from ...corpus.documents import Document
from ...features.base import FeatureTable, Numbers
from ...pipeline.gold import gold_breaks
from ...pipeline.loading import find_breaker
from ...sentences import find_sentences
from ...text.words import bare
from ..variation import varied

_BARE_SHARE = 0.05


class Passage(NamedTuple):
    texts: list[str]
    table: FeatureTable
    breaks: NDArray[np.bool_]


def passages(documents: Iterable[Document], nlp: Language, domain: str | None) -> Iterator[Passage]:
    """With the numbers that the pipeline's feature groups give without annotation."""
    predictor = find_breaker(nlp).predictor
    for document in documents:
        sentences = find_sentences(nlp.tokenizer(document.text), predictor.language)
        columns = predictor.extractor.extract(sentences).items()
        table = FeatureTable(
            len(sentences), {name: c for name, c in columns if isinstance(c, Numbers)}, domain
        )
        yield Passage(
            sentences.texts(document.text), table, gold_breaks(sentences, document.starts)
        )


def training_passages(
    documents: Sequence[Document], nlp: Language, domain: str | None
) -> list[Passage]:
    """The documents in varied forms, and a few once more as speech without punctuation."""
    found = list(passages(varied(documents, nlp.lang or ""), nlp, domain))
    chosen = random.Random(0).sample(found, round(len(found) * _BARE_SHARE))
    return found + [
        Passage(list(map(bare, texts)), FeatureTable(len(texts), {}, domain), breaks)
        for texts, _, breaks in chosen
    ]
