"""Classify sentences by the votes of their nearest stored instances."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from ....features.base import Categories, Distances, FeatureTable, Numbers, Texts
from ....scoring.learner import LogOdds
from ..distances import score_left_to_right
from .index import UNSEEN, Similarities
from .store import Memory, symbols_of

# The log-odds of a tied vote, whose sign still has to carry the decision.
_TIE = 1e-3


def log_odds(memory: Memory, tables: Sequence[FeatureTable]) -> list[LogOdds]:
    if not tables:
        return []
    rows = memory.index.similarities(np.concatenate([_encode(memory, t) for t in tables]))
    others, breaks = memory.votes.sum(axis=1)
    if_tied = _TIE if breaks > others else -_TIE
    return [_score_document(memory, table, rows, if_tied) for table in tables]


def _encode(memory: Memory, table: FeatureTable) -> NDArray[np.int32]:
    """A column that the table lacks matches nothing, and nor do distances until they are known."""
    codes = np.full((table.n_sentences, len(memory.names)), UNSEEN, dtype=np.int32)
    for feature, (name, book) in enumerate(zip(memory.names, memory.code_books, strict=True)):
        if isinstance(column := table.columns.get(name), Numbers | Categories | Texts):
            codes[:, feature] = [book.get(symbol, UNSEEN) for symbol in symbols_of(column)]
    return codes


def _score_document(
    memory: Memory, table: FeatureTable, rows: Iterator[Similarities], if_tied: float
) -> LogOdds:
    sizes = {
        feature: column.values
        for feature, name in enumerate(memory.names)
        if isinstance(column := table.columns.get(name), Distances)
    }

    def score(_: int, distances: list[float]) -> float:
        similarities = next(rows)
        for feature, distance in zip(sizes, distances, strict=True):
            code = memory.code_books[feature].get(distance, UNSEEN)
            memory.index.add_match(similarities, feature, code)
        return _vote(similarities, memory.votes) or if_tied

    return score_left_to_right(table.n_sentences, list(sizes.values()), score).astype(np.float32)


def _vote(similarities: Similarities, votes: NDArray[np.int32]) -> float:
    """As in TiMBL, the second nearest distance joins a tied vote."""
    others = breaks = 0
    for _ in range(2):
        nearest = np.flatnonzero(similarities == similarities.max())
        more_others, more_breaks = votes[:, nearest].sum(axis=1).tolist()
        others, breaks = others + more_others, breaks + more_breaks
        if others != breaks:
            break
        similarities[nearest] = -1
    return math.log((breaks + 0.5) / (others + 0.5))
