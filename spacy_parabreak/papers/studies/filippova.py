"""The comparison of systems in Filippova & Strube (2006)."""

from collections.abc import Iterator

from ...evaluation.outcome import Outcome
from .corpus import Corpus
from .feature_sets import CONNECTIVES, FILIPPOVA, FILIPPOVA_SELECTED, SPORLEDER_REBUILT
from .selection import remove_greedily
from .workbench import LEARNERS, MEMORY, Options, Row, Workbench, difference


def learners(corpus: Corpus, options: Options) -> Iterator[Row]:
    """Table 4. Each row is tested against the first paper's features under the same learner."""
    bench = Workbench(corpus, SPORLEDER_REBUILT + FILIPPOVA, options)
    cohesion = bench.columns(FILIPPOVA)
    removed = [row["feature"] for row in remove_greedily(bench, MEMORY, cohesion)][1:]
    connectives = bench.columns(CONNECTIVES)
    for learner in LEARNERS:
        sets = {
            "sporleder": bench.columns(SPORLEDER_REBUILT),
            "filippova": cohesion,
            "filippova without connectives": [c for c in cohesion if c not in connectives],
        }
        if learner == MEMORY:
            sets["selected in the paper"] = bench.columns(FILIPPOVA_SELECTED)
            sets["selected on dev"] = [column for column in cohesion if column not in removed]
        first_paper: dict[str, Outcome] = {}
        for name, columns in sets.items():
            fitted = bench.fit(learner, columns)
            for split in (corpus.dev, corpus.test):
                row, outcome = bench.trial(fitted, split)
                if split.name in first_paper:
                    row |= difference(outcome, "sporleder", first_paper[split.name], options)
                first_paper.setdefault(split.name, outcome)
                yield {"system": name, "split": split.name, **row, "features": columns}
