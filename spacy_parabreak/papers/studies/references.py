"""What the papers' systems are held against: baselines, a trained pipeline, and TiMBL itself."""

from collections.abc import Iterator

import numpy as np

from ...evaluation.evaluator import Evaluator
from ...models.catalogue import DOMAINS
from ...scoring.learner import LabelledTable
from ..baselines import BASELINES
from ..learners import memory
from ..learners.distances import with_gold_distances
from .corpus import Corpus
from .feature_sets import FILIPPOVA
from .timbl import timbl_decisions
from .workbench import Options, Row, Workbench, difference, score_row


def baselines(corpus: Corpus, options: Options) -> Iterator[Row]:
    """The others are tested against `distance`, as in Table XII of Sporleder & Lapata."""
    outcomes = {}
    for name, fit in BASELINES.items():
        decide = fit(corpus.train.texts)
        decisions = [decide(sentences) for sentences, _ in corpus.test.texts]
        outcomes[name] = corpus.test.units.outcome(decisions)
    for name, outcome in outcomes.items():
        row = {"system": name, **score_row(outcome, options)}
        if name != "distance":
            row |= difference(outcome, "distance", outcomes["distance"], options)
        yield row


def model(corpus: Corpus, options: Options) -> Iterator[Row]:
    """The bundled model, told the domain where it knows it, without and with the annotator.

    A pipeline of the user's own may need the annotator, so it runs just once.
    """
    domain = corpus.domain if options.model is None and corpus.domain in DOMAINS else None
    name = options.model or "fast"
    for annotator in dict.fromkeys([corpus.annotator if options.model else None, corpus.annotator]):
        evaluator = Evaluator(
            corpus.folder, lang=corpus.lang, domain=domain, annotator=annotator, titles=True
        )
        system = f"{name}, annotated" if annotator else name
        yield {"system": system, **score_row(evaluator.model(name), options)}


def timbl(corpus: Corpus, options: Options) -> Iterator[Row]:
    """How many of the memory-based learner's decisions on `test` are TiMBL's too."""
    bench = Workbench(corpus, options.features or FILIPPOVA, options)
    tables = [table for table, _ in bench.examples(corpus.test)]
    ours = [scores > 0 for scores in memory.log_odds(memory.Memory.of(bench.train), tables)]
    # TiMBL gets the distances that our own breaks led to, so that the instances are the same.
    seen = [with_gold_distances(LabelledTable(*pair)) for pair in zip(tables, ours, strict=True)]
    same = np.concatenate(ours) == np.concatenate(timbl_decisions(bench.train, seen))
    yield {
        "sentences": len(bench.train.labels),
        "decisions": len(same),
        "different": int((~same).sum()),
        "agreement": 100 * float(same.mean()),
    }
