"""Feature selection as in section 4.5 of Filippova & Strube (2006), on `dev` alone."""

from collections.abc import Iterator, Mapping, Sequence

from tqdm import tqdm

from ...evaluation.significance import f1_test
from ...text.matches import Matches
from .corpus import Corpus
from .feature_sets import FILIPPOVA, STARTING_SET
from .workbench import MEMORY, Options, Row, Workbench


def backward_selection(corpus: Corpus, options: Options) -> Iterator[Row]:
    """Table 2."""
    bench = Workbench(corpus, options.features or FILIPPOVA, options)
    return remove_greedily(bench, options.learner or MEMORY, bench.train.names)


def forward_selection(corpus: Corpus, options: Options) -> Iterator[Row]:
    """Table 3: to position and the first two words, add the feature that helps most, until all."""
    bench = Workbench(corpus, [*STARTING_SET, *(options.features or FILIPPOVA)], options)
    learner = options.learner or MEMORY
    chosen = bench.columns(STARTING_SET)
    matches = _on_dev(bench, learner, chosen)
    yield {"step": 0, "feature": ", ".join(chosen), "f1": 100 * matches.f1}
    for step in range(1, len(bench.train.names) - len(chosen) + 1)[: options.steps]:
        sets = {name: [*chosen, name] for name in bench.train.names if name not in chosen}
        row, matches = _best_of(bench, learner, sets, matches)
        yield {"step": step, **row}
        chosen = sets[row["feature"]]


def remove_greedily(bench: Workbench, learner: str, columns: Sequence[str]) -> Iterator[Row]:
    """Remove the feature whose loss helps most, for as long as it helps significantly.

    The last row has the removal that fell short as `rejected`.
    """
    matches = _on_dev(bench, learner, columns)
    row: Row = {"step": 0, "feature": "all", "f1": 100 * matches.f1}
    for step in range(1, len(columns))[: bench.options.steps]:
        sets = {name: [other for other in columns if other != name] for name in columns}
        best, matches = _best_of(bench, learner, sets, matches)
        if best["gain"] <= 0 or best["p"] > bench.options.significance:
            row["rejected"] = best
            break
        yield row
        row, columns = {"step": step, **best}, sets[best["feature"]]
    yield row


def _best_of(
    bench: Workbench, learner: str, sets: Mapping[str, Sequence[str]], before: Matches
) -> tuple[Row, Matches]:
    names = tqdm(sets, desc="candidates", disable=None, leave=False)
    tried = {name: _on_dev(bench, learner, sets[name]) for name in names}
    gains = {name: 100 * (matches.f1 - before.f1) for name, matches in tried.items()}
    best = max(gains, key=gains.__getitem__)
    row = {"feature": best, "f1": 100 * tried[best].f1, "gain": gains[best]}
    return row | {"p": f1_test(tried[best], before).p, "candidates": gains}, tried[best]


def _on_dev(bench: Workbench, learner: str, columns: Sequence[str]) -> Matches:
    return bench.matches(bench.outcome(bench.fit(learner, columns), bench.corpus.dev))
