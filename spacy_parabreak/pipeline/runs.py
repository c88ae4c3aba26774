"""Examples that bring their features with them, so that training holds no text in memory."""

from collections.abc import Callable, Container
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc
from spacy.training import Example

from ..features.base import Column, Columns, FeatureTable, Numbers, TokenKeys
from ..features.extractor import merged

_KEY = "spacy_parabreak.run"


class Run(NamedTuple):
    """Sentences in a row, from one document."""

    groups: dict[str, Columns]
    targets: NDArray[np.float64]
    """For each sentence, the probability to learn. Without a teacher it is 0 or 1."""

    def table(self, domain: str | None, hidden: Container[str] = ()) -> FeatureTable:
        shown = {name: each for name, each in self.groups.items() if name not in hidden}
        return FeatureTable(len(self.targets), merged(shown), domain)

    def between(self, start: int, end: int) -> "Run":
        groups = {
            group: {name: _rows(column, start, end) for name, column in columns.items()}
            for group, columns in self.groups.items()
        }
        return Run(groups, self.targets[start:end])

    def __reduce__(self) -> tuple[Any, ...]:
        """One matrix for a group's numbers reads several times as fast as an array for each."""
        groups = {}
        for group, columns in self.groups.items():
            names = [name for name, column in columns.items() if isinstance(column, Numbers)]
            others = {name: column for name, column in columns.items() if name not in names}
            groups[group] = others, names, np.array([columns[name].values for name in names])
        return _unpacked, (groups, self.targets)


class StoredRun(NamedTuple):
    read: Callable[[], Run]
    groups: tuple[str, ...]
    domain: str | None


class RunExample(Example):
    """Its Docs are empty. Its length, by which spaCy fills a batch, is that of the run's text."""

    def __init__(self, empty: Doc, run: StoredRun, n_tokens: int) -> None:
        # spaCy passes the reference on to a component, and copies the rest.
        super().__init__(empty, Doc(empty.vocab, user_data={_KEY: run}))
        self._n_tokens = n_tokens

    def __len__(self) -> int:
        return self._n_tokens


def stored_run(example: Example) -> StoredRun | None:
    return example.reference.user_data.get(_KEY)


def _unpacked(groups: dict[str, Any], targets: NDArray[np.float64]) -> Run:
    columns = {
        group: others | dict(zip(names, map(Numbers, matrix), strict=True))
        for group, (others, names, matrix) in groups.items()
    }
    return Run(columns, targets)


def _rows(column: Column, start: int, end: int) -> Column:
    if isinstance(column, TokenKeys):
        first, stop = (column.lengths[:edge].sum() for edge in (start, end))
        return TokenKeys(column.values[first:stop], column.lengths[start:end])
    return replace(column, values=column.values[start:end])  # type: ignore[arg-type]
