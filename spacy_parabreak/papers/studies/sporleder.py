"""The studies of Sporleder & Lapata (2006). All report on `test`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..baselines import every_nth, mean_paragraph_length
from ..learners.boosting.candidates import find_candidates
from ..learners.boosting.ensemble import Phrase
from .corpus import Corpus, Split
from .feature_sets import FIRST_WORDS, NON_SYNTACTIC, PUNCTUATION, SPORLEDER, SYNTACTIC
from .workbench import BOOSTING, Options, Row, Workbench, difference, score_row

N_CUES = 20


def single_features(corpus: Corpus, options: Options) -> Iterator[Row]:
    bench = _workbench(corpus, options)
    for column in bench.train.names:
        fitted = bench.fit(options.learner or BOOSTING, [column])
        yield {"system": column, **bench.trial(fitted, corpus.test)[0]}


def feature_sets(corpus: Corpus, options: Options) -> Iterator[Row]:
    """Each set is tested against the non-syntactic one, and that against the distance baseline."""
    bench = _workbench(corpus, options)
    step = mean_paragraph_length(corpus.train.breaks)
    spaced = corpus.test.units.outcome([every_nth(len(each), step) for each in corpus.test.breaks])
    yield {"system": "distance", **score_row(spaced, options)}
    fitted = bench.fit(options.learner or BOOSTING, bench.columns(NON_SYNTACTIC))
    row, plain = bench.trial(fitted, corpus.test)
    yield {"system": "non-syntactic", **row, **difference(plain, "distance", spaced, options)}
    if corpus.annotator:
        for name, features in (("syntactic", SYNTACTIC), ("all", SPORLEDER)):
            fitted = bench.fit(options.learner or BOOSTING, bench.columns(features))
            row, outcome = bench.trial(fitted, corpus.test)
            yield {"system": name, **row, **difference(outcome, "non-syntactic", plain, options)}


def punctuation(corpus: Corpus, options: Options) -> Iterator[Row]:
    bench = Workbench(corpus, [*(options.features or NON_SYNTACTIC), *PUNCTUATION], options)
    learner = options.learner or BOOSTING
    row, full = bench.trial(bench.fit(learner, bench.train.names), corpus.test)
    yield {"system": "with punctuation", **row}
    rest = bench.train.without(bench.columns(PUNCTUATION)).names
    row, outcome = bench.trial(bench.fit(learner, rest), corpus.test)
    yield {"system": "without", **row, **difference(outcome, "with punctuation", full, options)}


def learning_curve(corpus: Corpus, options: Options) -> Iterator[Row]:
    n_steps = options.steps or 10
    for step in range(1, n_steps + 1):
        share = options.train_share * step / n_steps
        bench = _workbench(corpus, replace(options, train_share=share))
        fitted = bench.fit(options.learner or BOOSTING, bench.train.names)
        size = {"share": share, "sentences": len(bench.train.labels)}
        yield {**size, **bench.trial(fitted, corpus.test)[0]}


def cue_words(corpus: Corpus, options: Options) -> Iterator[Row]:
    """The n-grams whose presence boosting is most confident about, with their training counts."""
    bench = Workbench(corpus, options.features or FIRST_WORDS, options)
    gains: dict[tuple[str, Phrase], float] = defaultdict(float)
    for stump in bench.boost(bench.train.names).chosen.stumps:
        if isinstance(stump.test, tuple):
            gains[stump.column, stump.test] += stump.if_true - stump.if_false
    cues = sorted((cue for cue in gains if gains[cue] > 0), key=gains.__getitem__, reverse=True)
    for column, phrase in cues[:N_CUES]:
        candidates = bench.train.prepared(find_candidates, column)
        labels = bench.train.labels[candidates.passing(candidates.tests.index(phrase))]
        yield {
            "feature": column,
            "words": " ".join(phrase),
            "log_odds": gains[column, phrase],
            "sentences": len(labels),
            "break_share": 100 * float(labels.mean()),
        }


def cross_domain(
    corpus: Corpus, options: Options, others: Sequence[tuple[str, Split]]
) -> Iterator[Row]:
    bench = _workbench(corpus, options)
    fitted = bench.fit(options.learner or BOOSTING, bench.train.names)
    for name, test in others:
        yield {"tested_on": name, **bench.trial(fitted, test)[0]}


def _workbench(corpus: Corpus, options: Options) -> Workbench:
    default = SPORLEDER if corpus.annotator else NON_SYNTACTIC
    return Workbench(corpus, options.features or default, options)
