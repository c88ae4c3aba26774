"""Training examples in a file, of which only the one asked for is in memory."""

import pickle
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...atomic import atomic_write
from ...features.base import Column, Columns, FeatureTable, Numbers, TokenKeys
from ...features.extractor import merged

_ADDRESS_BYTES = 8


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


def _unpacked(groups: dict[str, Any], targets: NDArray[np.float64]) -> Run:
    columns = {
        group: others | dict(zip(names, map(Numbers, matrix), strict=True))
        for group, (others, names, matrix) in groups.items()
    }
    return Run(columns, targets)


class Store:
    def __init__(self, path: Path) -> None:
        self._path, self.name = path, path.name
        with path.open("rb") as file:
            file.seek(-_ADDRESS_BYTES, 2)
            file.seek(int.from_bytes(file.read(), "little"))
            self._addresses = np.load(file)

    @staticmethod
    def write(path: Path, runs: Iterable[Run]) -> None:
        with atomic_write(path) as file:
            addresses = []
            for run in runs:
                addresses.append(file.tell())
                pickle.dump(run, file, pickle.HIGHEST_PROTOCOL)
            end = file.tell()
            np.save(file, np.array(addresses, dtype=np.int64))
            file.write(end.to_bytes(_ADDRESS_BYTES, "little"))

    def __len__(self) -> int:
        return len(self._addresses)

    def __getitem__(self, index: int) -> Run:
        with self._path.open("rb") as file:
            file.seek(self._addresses[index])
            return pickle.load(file)

    def __iter__(self) -> Iterator[Run]:
        return map(self.__getitem__, range(len(self)))


def _rows(column: Column, start: int, end: int) -> Column:
    if isinstance(column, TokenKeys):
        first, stop = (column.lengths[:edge].sum() for edge in (start, end))
        return TokenKeys(column.values[first:stop], column.lengths[start:end])
    return replace(column, values=column.values[start:end])  # type: ignore[arg-type]
