"""The component's side of training: from spaCy examples to what a learner is fitted on."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Optimizer

from ..decoding.gaps import Gaps
from ..errors import ParabreakError
from ..features.base import Annotation, Columns, FeatureTable, Labelled
from ..models.predictor import Predictor
from ..scoring.base import Passage
from ..scoring.blend import Opinions
from ..scoring.calibration import ANY_DOMAIN, sigmoid
from ..scoring.learner import LabelledTable, Learner, LogOdds
from ..scoring.network.encoder import extend_vocabulary
from ..scoring.network.row_optimizer import RowOptimizer
from ..sentences import find_sentences
from .gold import gold_breaks, gold_domain, gold_starts, has_gold
from .runs import stored_run

_ANNOTATION_DROPOUT = 0.07
_BLANK_SHARE = 0.25


class Fitter:
    """Keeps each training Doc's features for as long as the Doc lives."""

    def __init__(self, default_domain: str | None) -> None:
        self._default_domain = default_domain
        self._tables: WeakKeyDictionary[Doc, LabelledTable] = WeakKeyDictionary()
        self._rows = RowOptimizer()

    def __reduce__(self) -> tuple[type, tuple[str | None]]:
        return Fitter, (self._default_domain,)

    def start(self, predictor: Predictor, train: Sequence[Example], dev: Sequence[Example]) -> None:
        """Fit the feature groups, and give the learner its first weights."""
        self._add_domains(predictor, train)
        if runs := list(filter(None, map(stored_run, train))):
            if "fit" in predictor.learner.attrs:
                raise ParabreakError("This learner reads whole texts. Set cached to false.")
            predictor.extractor.keep({name for run in runs for name in run.groups})
            predictor.learner.initialize(X=_Tables(self, predictor, train))  # type: ignore[arg-type]
            return
        train = [example for example in train if _has_words(example.predicted)]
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
            extend_vocabulary(predictor.learner.get_ref("encoder"), _Tables(self, predictor, train))

    def tables(self, predictor: Predictor, examples: Iterable[Example]) -> list[LabelledTable]:
        return [self._table(predictor, each) for each in examples if _has_words(each.predicted)]

    def table(
        self, predictor: Predictor, example: Example, hidden: Collection[Annotation] = ()
    ) -> FeatureTable:
        if run := stored_run(example):
            domain = predictor.domains.get(self._domain(example) or ANY_DOMAIN)
            return run.read().table(domain, predictor.extractor.needing(hidden))
        table = self._table(predictor, example).table
        return replace(table, columns=predictor.extractor.without(table.columns, hidden))

    def batch(self, predictor: Predictor, examples: Iterable[Example]) -> list[FeatureTable]:
        """Tables that now and then lack some or all annotation, as users' pipelines do."""
        if predictor.learner.has_ref("encoder"):
            predictor.learner.get_ref("encoder").attrs["row_optimizer"] = self._rows
        tables = []
        for example in examples:
            dropout = 1 if np.random.random() < _BLANK_SHARE else _ANNOTATION_DROPOUT
            hidden = [kind for kind in Annotation if np.random.random() < dropout]
            tables.append(self.table(predictor, example, hidden))
        return tables

    def finish_update(self, learner: Learner, sgd: Optimizer) -> None:
        learner.finish_update(sgd)
        if learner.has_ref("encoder"):
            encoder: Any = learner.get_ref("encoder")
            self._rows.step(encoder.get_param("E"), sgd.learn_rate, sgd.L2)

    def loss(
        self, predictor: Predictor, examples: Sequence[Example], scores: Sequence[LogOdds | Gaps]
    ) -> tuple[float, list[LogOdds]]:
        """An example without paragraphs has no loss."""
        log_odds: list[Any] = []
        targets = []
        for example, found in zip(examples, scores, strict=True):
            log_odds.append(found.log_odds["paragraph"] if isinstance(found, Gaps) else found)
            if not is_usable(example):
                targets.append(np.full(len(found), np.nan))
            elif run := stored_run(example):
                targets.append(run.read().targets)
            elif isinstance(found, Gaps):
                targets.append(np.isin(found.starts, gold_starts(example)).astype(np.float64))
            else:
                targets.append(self._table(predictor, example).breaks.astype(np.float64))
        return cross_entropy(log_odds, targets)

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

    def _add_domains(self, predictor: Predictor, examples: Sequence[Example]) -> None:
        self._tables.clear()
        for domain in sorted(filter(None, set(map(self._domain, examples)))):
            if predictor.domains.get(domain) is None:
                predictor.domains[domain] = domain

    def _domain(self, example: Example) -> str | None:
        run = stored_run(example)
        return (run.domain if run else gold_domain(example)) or self._default_domain


class _Tables:
    """The examples' tables, read anew at each pass so that they are never all in memory."""

    def __init__(self, fitter: Fitter, predictor: Predictor, examples: Sequence[Example]) -> None:
        self._read = partial(fitter.table, predictor)
        self._examples = list(filter(is_usable, examples))

    def __len__(self) -> int:
        return len(self._examples)

    def __iter__(self) -> Iterator[FeatureTable]:
        return map(self._read, self._examples)


def cross_entropy(
    scores: Sequence[LogOdds], breaks: Sequence[NDArray[np.bool_] | NDArray[np.float64]]
) -> tuple[float, list[LogOdds]]:
    """The mean loss of a gap, and its gradient. A gap whose truth is NaN does not count."""
    # A document's first sentence follows no gap.
    known = [~np.isnan(each) & (np.arange(len(each)) > 0) for each in breaks]
    n_gaps = max(sum(int(each.sum()) for each in known), 1)
    loss = 0.0
    gradients = []
    for log_odds, truth, counts in zip(scores, breaks, known, strict=True):
        loss += float((np.logaddexp(0, log_odds) - truth * log_odds)[counts].sum())
        gradient = np.where(counts, sigmoid(log_odds) - truth, 0) / n_gaps
        gradients.append(gradient.astype(np.float32))
    return loss / n_gaps, gradients


def is_usable(example: Example) -> bool:
    return bool(stored_run(example)) or (has_gold(example) and _has_words(example.predicted))


def _sentence_texts(predictor: Predictor, doc: Doc) -> list[str]:
    return find_sentences(doc, predictor.language).texts(doc.text)


def _labelled(predictor: Predictor, example: Example) -> Labelled:
    # Line ends play no part here, so one that is left in the text cannot give a break away.
    sentences = find_sentences(example.predicted, predictor.language)
    return Labelled(sentences, gold_breaks(sentences, gold_starts(example)))


def _has_words(doc: Doc) -> bool:
    return any(not token.is_space for token in doc)
