"""The component's side of training: from spaCy examples to what a learner is fitted on."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc
from spacy.training import Example

from ..features.base import Annotation, Columns, FeatureTable, Labelled
from ..models.predictor import Predictor
from ..scoring.base import Passage
from ..scoring.blend import Opinions
from ..scoring.calibration import ANY_DOMAIN, sigmoid
from ..scoring.learner import LabelledTable, LogOdds
from ..scoring.network.encoder import extend_vocabulary
from ..sentences import find_sentences
from .gold import gold_breaks, gold_domain, gold_starts, training_targets

ANNOTATION_DROPOUT = 0.07


class Fitter:
    """Keeps each training Doc's features for as long as the Doc lives."""

    def __init__(self, default_domain: str | None) -> None:
        self._default_domain = default_domain
        self._tables: WeakKeyDictionary[Doc, LabelledTable] = WeakKeyDictionary()
        self._targets: WeakKeyDictionary[Doc, NDArray[np.float64]] = WeakKeyDictionary()

    def __reduce__(self) -> tuple[type, tuple[str | None]]:
        return Fitter, (self._default_domain,)

    def start(self, predictor: Predictor, train: Sequence[Example], dev: Sequence[Example]) -> None:
        """Fit the feature groups, and give the learner its first weights."""
        self._add_domains(predictor, train)
        # A reader repeats an example to give it more weight.
        train = [example for example in dict.fromkeys(train) if _has_words(example.predicted)]
        labelled = [_labelled(predictor, example) for example in train]
        held_out = [_labelled(predictor, each) for each in dev if _has_words(each.predicted)]
        columns = predictor.extractor.fit(labelled, held_out)
        for example, text, extracted in zip(train, labelled, columns, strict=True):
            self._store(predictor, example, text, extracted)
        tables = self.tables(predictor, train)
        if fit := predictor.learner.attrs.get("fit"):
            fit(predictor.learner, tables, self.tables(predictor, dev))
        else:
            predictor.learner.initialize(X=[each.table for each in tables])

    def resume(
        self, predictor: Predictor, train: Sequence[Example], dev: Sequence[Example]
    ) -> None:
        """Keep what is learnt, and make room for new domains and words."""
        if "fit" in predictor.learner.attrs:
            self.start(predictor, train, dev)  # Such a learner cannot go on from its weights.
            return
        self._add_domains(predictor, train)
        if predictor.learner.has_ref("encoder"):
            tables = [each.table for each in self.tables(predictor, train)]
            extend_vocabulary(predictor.learner.get_ref("encoder"), tables)

    def tables(self, predictor: Predictor, examples: Iterable[Example]) -> list[LabelledTable]:
        return [self._table(predictor, each) for each in examples if _has_words(each.predicted)]

    def batch(
        self, predictor: Predictor, examples: Iterable[Example]
    ) -> tuple[list[FeatureTable], list[NDArray[np.float64]]]:
        """Tables that now and then lack a kind of annotation, as some users' pipelines do."""
        tables, targets = [], []
        for example in (each for each in examples if _has_words(each.predicted)):
            table = self._table(predictor, example).table
            hidden = [kind for kind in Annotation if np.random.random() < ANNOTATION_DROPOUT]
            columns = predictor.extractor.without(table.columns, hidden)
            tables.append(replace(table, columns=columns))
            targets.append(self._targets[example.predicted])
        return tables, targets

    def calibrate(self, predictor: Predictor, examples: Sequence[Example]) -> None:
        pairs: Opinions = defaultdict(list)
        for example in (each for each in examples if _has_words(each.predicted)):
            table, breaks = self._table(predictor, example)
            read_texts = cache(partial(_sentence_texts, predictor, example.predicted))
            for told in dict.fromkeys([table.domain, None]):
                passage = Passage(replace(table, domain=told), read_texts)
                opinions = predictor.blend.opinions(passage)
                pairs[table.domain, told].append((opinions[:, 1:], breaks[1:]))
        predictor.blend = predictor.blend.fitted(pairs)

    def _table(self, predictor: Predictor, example: Example) -> LabelledTable:
        if example.predicted not in self._tables:
            labelled = _labelled(predictor, example)
            self._store(
                predictor, example, labelled, predictor.extractor.extract(labelled.sentences)
            )
        return self._tables[example.predicted]

    def _store(
        self, predictor: Predictor, example: Example, labelled: Labelled, columns: Columns
    ) -> None:
        domain = predictor.domains.get(self._domain(example) or ANY_DOMAIN)
        table = FeatureTable(len(labelled.sentences), columns, domain)
        self._tables[example.predicted] = LabelledTable(table, labelled.breaks)
        self._targets[example.predicted] = training_targets(example, *labelled)

    def _add_domains(self, predictor: Predictor, examples: Sequence[Example]) -> None:
        self._tables.clear()
        for domain in sorted(filter(None, set(map(self._domain, examples)))):
            if predictor.domains.get(domain) is None:
                predictor.domains[domain] = domain

    def _domain(self, example: Example) -> str | None:
        return gold_domain(example) or self._default_domain


def cross_entropy(
    scores: Sequence[LogOdds], breaks: Sequence[NDArray[np.bool_] | NDArray[np.float64]]
) -> tuple[float, list[LogOdds]]:
    """The mean loss of a gap, and its gradient. A document's first sentence follows no gap."""
    n_gaps = max(sum(len(each) - 1 for each in breaks), 1)
    loss = 0.0
    gradients = []
    for log_odds, truth in zip(scores, breaks, strict=True):
        loss += float((np.logaddexp(0, log_odds) - truth * log_odds)[1:].sum())
        gradient = ((sigmoid(log_odds) - truth) / n_gaps).astype(np.float32)
        gradient[0] = 0
        gradients.append(gradient)
    return loss / n_gaps, gradients


def _sentence_texts(predictor: Predictor, doc: Doc) -> list[str]:
    return find_sentences(doc, predictor.language).texts(doc.text)


def _labelled(predictor: Predictor, example: Example) -> Labelled:
    # Line ends play no part here, so one that is left in the text cannot give a break away.
    sentences = find_sentences(example.predicted, predictor.language)
    return Labelled(sentences, gold_breaks(sentences, gold_starts(example)))


def _has_words(doc: Doc) -> bool:
    return any(not token.is_space for token in doc)
