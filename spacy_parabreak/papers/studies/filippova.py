"""The studies of Filippova & Strube (2006). Selection uses `dev` alone."""

from collections.abc import Iterator, Mapping, Sequence

from tqdm import tqdm

from ...evaluation.outcome import Outcome
from .corpus import Corpus
from .feature_sets import CONNECTIVES, FILIPPOVA, FILIPPOVA_SELECTED, SPORLEDER, STARTING_SET
from .workbench import LEARNERS, MEMORY, Options, Row, Workbench


def learners(corpus: Corpus, options: Options) -> Iterator[Row]:
    """Table 4. Each row is tested against the first paper's features under the same learner."""
    bench = Workbench(corpus, SPORLEDER + FILIPPOVA, options)
    cohesion = bench.columns(FILIPPOVA)
    removed = [row["feature"] for row in _remove_greedily(bench, MEMORY, cohesion)][1:]
    connectives = bench.columns(CONNECTIVES)
    for learner in LEARNERS:
        sets = {
            "sporleder": bench.columns(SPORLEDER),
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
                    row |= bench.difference(outcome, "sporleder", first_paper[split.name])
                first_paper.setdefault(split.name, outcome)
                yield {"system": name, "split": split.name, **row, "features": columns}


def backward_selection(corpus: Corpus, options: Options) -> Iterator[Row]:
    """Table 2: remove the feature whose loss helps most, for as long as one helps."""
    bench = Workbench(corpus, options.features or FILIPPOVA, options)
    return _remove_greedily(bench, options.learner or MEMORY, bench.train.names)


def forward_selection(corpus: Corpus, options: Options) -> Iterator[Row]:
    """Table 3: to position and the first two words, add the feature that helps most, until all."""
    bench = Workbench(corpus, [*STARTING_SET, *(options.features or FILIPPOVA)], options)
    learner = options.learner or MEMORY
    chosen = bench.columns(STARTING_SET)
    f1 = _dev_f1(bench, learner, chosen)
    yield {"step": 0, "feature": ", ".join(chosen), "f1": f1}
    for step in range(1, len(bench.train.names) - len(chosen) + 1)[: options.steps]:
        sets = {name: [*chosen, name] for name in bench.train.names if name not in chosen}
        row = _best_of(bench, learner, sets, f1)
        yield {"step": step, **row}
        chosen, f1 = sets[row["feature"]], row["f1"]


def _remove_greedily(bench: Workbench, learner: str, columns: Sequence[str]) -> Iterator[Row]:
    f1 = _dev_f1(bench, learner, columns)
    yield {"step": 0, "feature": "all", "f1": f1}
    for step in range(1, len(columns))[: bench.options.steps]:
        sets = {name: [other for other in columns if other != name] for name in columns}
        row = _best_of(bench, learner, sets, f1)
        if row["gain"] <= 0:
            return
        yield {"step": step, **row}
        columns, f1 = sets[row["feature"]], row["f1"]


def _best_of(
    bench: Workbench, learner: str, sets: Mapping[str, Sequence[str]], f1_before: float
) -> Row:
    names = tqdm(sets, desc="candidates", disable=None, leave=False)
    scores = {name: _dev_f1(bench, learner, sets[name]) for name in names}
    best = max(scores, key=scores.__getitem__)
    gains = {name: f1 - f1_before for name, f1 in scores.items()}
    return {"feature": best, "f1": scores[best], "gain": gains[best], "candidates": gains}


def _dev_f1(bench: Workbench, learner: str, columns: Sequence[str]) -> float:
    return bench.f1(bench.outcome(bench.fit(learner, columns), bench.corpus.dev))
