"""Runs of sentences in a file, of which only the one asked for is in memory."""

import pickle
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ...atomic import atomic_write
from ...pipeline.runs import Run

_ADDRESS_BYTES = 8


class Entry(NamedTuple):
    address: int
    n_tokens: int
    groups: tuple[str, ...]


class Store:
    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            file.seek(-_ADDRESS_BYTES, 2)
            file.seek(int.from_bytes(file.read(), "little"))
            self.entries: list[Entry] = pickle.load(file)

    @staticmethod
    def write(path: Path, runs: Iterable[tuple[Run, int]]) -> None:
        """Each run comes with its number of tokens."""
        with atomic_write(path) as file:
            entries = []
            for run, n_tokens in runs:
                entries.append(Entry(file.tell(), n_tokens, tuple(run.groups)))
                pickle.dump(run, file, pickle.HIGHEST_PROTOCOL)
            end = file.tell()
            pickle.dump(entries, file)
            file.write(end.to_bytes(_ADDRESS_BYTES, "little"))

    def read(self, entry: Entry) -> Run:
        with self._path.open("rb") as file:
            file.seek(entry.address)
            return pickle.load(file)

    def __iter__(self) -> Iterator[Run]:
        return map(self.read, self.entries)
