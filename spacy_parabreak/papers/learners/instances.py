"""The training instances of a learner that is fitted in one go."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from itertools import chain, compress
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ...errors import ParabreakError
from ...features.base import Categories, Numbers, Texts, TokenKeys
from ...scoring.learner import LabelledTable
from .distances import with_gold_distances

Values = Numbers | Categories | Texts
T = TypeVar("T")


class Instances:
    """One instance a sentence, over all documents.

    A document's first sentence is no decision, so it is left out unless `first_sentences`.
    `share` keeps that part of the sentences, from the start.
    """

    def __init__(
        self,
        examples: Sequence[LabelledTable],
        *,
        first_sentences: bool = False,
        share: float = 1.0,
    ):
        self.first_sentences = first_sentences
        self._tables = [with_gold_distances(example) for example in examples]
        self._used = [first_sentences or i > 0 for t in self._tables for i in range(t.n_sentences)]
        n_kept = round(share * len(self._used))
        self._used[n_kept:] = [False] * (len(self._used) - n_kept)
        self._prepared: dict[tuple[Callable[..., Any], str], Any] = {}
        labels = chain.from_iterable(example.breaks.tolist() for example in examples)
        self.labels: NDArray[np.bool_] = np.fromiter(compress(labels, self._used), dtype=bool)
        self.names = list(dict.fromkeys(name for t in self._tables for name in t.columns))
        if self.labels.all() or not self.labels.any():
            raise ParabreakError(
                "The training text needs sentences that start a paragraph and sentences that do "
                "not, besides each document's first. Add documents of several paragraphs."
            )

    def select(self, names: Iterable[str]) -> "Instances":
        """The same instances with only these columns. Work done on a column is shared."""
        selected = copy(self)
        selected.names = list(names)
        if not selected.names:
            raise ParabreakError("The learner has no feature left to learn from. Give it one.")
        return selected

    def without(self, names: Sequence[str]) -> "Instances":
        if unknown := [name for name in names if name not in self.names]:
            raise ParabreakError(
                f"There is no feature {unknown[0]!r} to ignore. "
                f"The features are {', '.join(self.names)}."
            )
        return self.select(name for name in self.names if name not in names)

    def prepared(self, prepare: Callable[[Values], T], name: str) -> T:
        """`prepare` of the named column, computed once."""
        if (prepare, name) not in self._prepared:
            self._prepared[prepare, name] = prepare(self._join(name))
        return self._prepared[prepare, name]

    def _join(self, name: str) -> Values:
        if any(name not in table.columns for table in self._tables):
            raise ParabreakError(
                f"Only some training documents have the feature {name!r}. "
                "Annotate all of them alike, or take its group out of `optional_features`."
            )
        parts: list[Any] = [table.columns[name] for table in self._tables]
        if isinstance(parts[0], TokenKeys):
            raise ParabreakError(
                f"Only the network reads the feature {name!r}. Take its group out of `features`."
            )
        if isinstance(parts[0], Numbers):
            return Numbers(np.concatenate([part.values for part in parts])[self._used])
        values = chain.from_iterable(part.values for part in parts)
        return type(parts[0])(list(compress(values, self._used)))
