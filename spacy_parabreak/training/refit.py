"""Learn again what annotation adds to a network, and leave the rest of it as it is.

Where only part of the text is annotated, the network reads that part most often, and takes
annotation for a sign that it knows the text by heart.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language
from thinc.api import Adam, set_dropout_rate

from ..corpus.docs import labelled
from ..corpus.documents import find_split, has_split, read_corpus
from ..corpus.folders import EXTRA_SPLIT, find_corpora
from ..features.base import Annotation, FeatureTable
from ..models.catalogue import DOMAINS
from ..models.predictor import Predictor
from ..pipeline.fitting import cross_entropy
from ..pipeline.loading import find_breaker
from ..scoring.learner import LabelledTable
from ..scoring.network.encoder import embedded_rows

_WORDS_A_CORPUS = 160_000
_DOCUMENTS_A_STEP = 16


def annotated_sample(nlp: Language, corpora: Path, annotator: str) -> Iterator[LabelledTable]:
    """From the extra text where there is some, since the network has read it least."""
    predictor = find_breaker(nlp).predictor
    for folder, domain in find_corpora(corpora, nlp.lang or "", None):
        if domain not in DOMAINS:
            continue
        split = EXTRA_SPLIT if has_split(folder, EXTRA_SPLIT) else "train"
        documents = [replace(each, title=None) for each in read_corpus(find_split(folder, split))]
        random.Random(0).shuffle(documents)
        totals = np.cumsum([len(each.text.split()) for each in documents])
        sample = documents[: np.searchsorted(totals, _WORDS_A_CORPUS) + 1]
        for text, breaks in labelled(sample, nlp, predictor.language, annotator=annotator):
            columns = predictor.extractor.extract(text)
            yield LabelledTable(FeatureTable(len(text), columns, domain), breaks)


def refit_annotation(
    predictor: Predictor, sample: Sequence[LabelledTable], steps: int = 100, rate: float = 0.0004
) -> None:
    network: Any = predictor.learner
    encoder = network.get_ref("encoder")
    tables = [each.table for each in sample]
    blank = [
        replace(table, columns=predictor.extractor.without(table.columns, list(Annotation)))
        for table in tables
    ]
    is_added = np.array([name not in blank[0].columns for name in encoder.attrs["numbers"]])
    weights = {name: encoder.get_param(name).copy() for name in ("E", "W")}
    own = {
        "E": np.setdiff1d(embedded_rows(encoder, tables), embedded_rows(encoder, blank)),
        "W": (slice(None), np.flatnonzero(is_added) - len(is_added)),
    }
    for name, values in weights.items():
        values[own[name]] = 0
        encoder.set_param(name, values)
    optimizer = Adam(rate, eps=1e-4, L2=0.1)
    set_dropout_rate(network, 0.1)
    chance = random.Random(0)
    for step in range(steps):
        batch = chance.choices(sample, k=_DOCUMENTS_A_STEP)
        scores, backprop = network.begin_update([each.table for each in batch])
        backprop(cross_entropy(scores, [each.breaks for each in batch])[1])
        optimizer.learn_rate = rate * (1 - step / steps)
        for name, values in weights.items():
            gradient = encoder.get_grad(name)
            parts = (np.ascontiguousarray(array[own[name]]) for array in (values, gradient))
            values[own[name]] = optimizer((encoder.id, name), *parts)[0]
            gradient[:] = 0
    for node in network.walk():
        for name in node.grad_names:
            node.get_grad(name)[:] = 0
