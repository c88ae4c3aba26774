"""The training instances as integer codes, with each feature's weight."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np
import srsly
from numpy.typing import NDArray
from thinc.api import Model, deserialize_attr, serialize_attr

from ....features.base import Categories, Numbers
from ..instances import Instances, Values
from .index import Index

Symbol = str | float


@dataclass(eq=False)
class Memory:
    names: list[str]
    symbols: list[list[Symbol]]
    """Each feature's values. A value's code is its place here."""

    weights: NDArray[np.float64]
    codes: NDArray[np.int32]
    """A row a feature and a column a distinct instance."""

    votes: NDArray[np.int32]
    """How often each instance was seen inside a paragraph (row 0) and at its start (row 1)."""

    @classmethod
    def of(cls, instances: Instances) -> "Memory":
        encoded = [instances.prepared(_encode, name) for name in instances.names]
        codes = np.array([column for _, column in encoded])
        kinds = np.zeros(codes.shape[1], dtype=np.int64)
        for symbols, column in encoded:
            _, kinds = np.unique(kinds * len(symbols) + column, return_inverse=True)
        _, examples = np.unique(kinds, return_index=True)
        return cls(
            names=list(instances.names),
            symbols=[symbols for symbols, _ in encoded],
            weights=np.array([gain_ratio(column, instances.labels) for column in codes]),
            codes=np.ascontiguousarray(codes[:, examples]),
            votes=_count(kinds, instances.labels).astype(np.int32),
        )

    @classmethod
    def empty(cls) -> "Memory":
        return cls([], [], np.zeros(0), np.zeros((0, 1), np.int32), np.zeros((2, 1), np.int32))

    @cached_property
    def code_books(self) -> list[dict[Symbol, int]]:
        return [{symbol: code for code, symbol in enumerate(each)} for each in self.symbols]

    @cached_property
    def index(self) -> Index:
        return Index(self.codes, self.weights)

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}


def symbols_of(column: Values) -> list[Symbol]:
    if isinstance(column, Numbers):
        return column.values.tolist()
    if isinstance(column, Categories):
        return list(column.values)
    return [" ".join(words) for words in column.values]


def gain_ratio(codes: NDArray[np.int32], labels: NDArray[np.bool_]) -> float:
    """(H(class) − H(class | value)) / H(value)."""
    counts = _count(codes, labels)
    split_info = _entropy(counts.sum(axis=0))
    gain = _entropy(counts.sum(axis=1)) + split_info - _entropy(counts)
    return max(gain, 0.0) / split_info if split_info > 0 else 0.0


def _encode(column: Values) -> tuple[list[Symbol], NDArray[np.int32]]:
    book: dict[Symbol, int] = {}
    codes = [book.setdefault(symbol, len(book)) for symbol in symbols_of(column)]
    return list(book), np.array(codes, dtype=np.int32)


def _count(codes: NDArray[np.integer], labels: NDArray[np.bool_]) -> NDArray[np.int64]:
    size = int(codes.max()) + 1
    return np.bincount(codes + size * labels, minlength=2 * size).reshape(2, size)


def _entropy(counts: NDArray[np.int64]) -> float:
    shares = counts[counts > 0] / counts.sum()
    return float(-(shares * np.log2(shares)).sum())


@serialize_attr.register(Memory)
def _to_bytes(_: Any, memory: Memory, name: str, model: Model) -> bytes:
    return srsly.msgpack_dumps(memory.__getstate__())


@deserialize_attr.register(Memory)
def _from_bytes(_: Any, data: bytes, name: str, model: Model) -> Memory:
    return Memory(**srsly.msgpack_loads(data))
