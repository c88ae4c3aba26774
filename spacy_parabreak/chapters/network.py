"""The small network that every model of this package is, and the files that hold them."""

import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import srsly
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]

WEIGHTS = Path(__file__).parent / "weights"


@dataclass(frozen=True)
class Network:
    layers: list[tuple[Floats, Floats]]
    """The weights and biases of each. All but the last are rectified."""

    def __call__(self, rows: Floats) -> Floats:
        for weights, biases in self.layers[:-1]:
            rows = np.maximum(rows @ weights + biases, 0)
        weights, biases = self.layers[-1]
        return rows @ weights + biases


def as_rows(columns: list[Any], n_rows: int) -> Floats:
    """A column may be one number for all rows."""
    table = np.empty((len(columns), n_rows), dtype=np.float32)
    for index, column in enumerate(columns):
        table[index] = column
    return table.T


def packed(state: dict[str, Any]) -> bytes:
    return zlib.compress(srsly.msgpack_dumps(state), 9)


def unpacked(data: bytes) -> Any:
    return srsly.msgpack_loads(zlib.decompress(data))
