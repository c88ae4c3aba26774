"""The values that the network has an embedding for."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from thinc.api import Model, deserialize_attr, serialize_attr

UNKNOWN = 0
_N_SLOTS = 1 << 22
MAX_NEW_ROWS = 40_000


class Vocabulary:
    """Maps hashes to rows in one array look-up. Rare values, which only overfit, have no row."""

    def __init__(self, slots: Iterable[int] = ()) -> None:
        self.slots = np.array(slots, dtype="<u4")
        self._rows = np.zeros(_N_SLOTS, dtype=np.min_scalar_type(len(self.slots)))
        self._rows[self.slots] = np.arange(1, len(self.slots) + 1)

    def __len__(self) -> int:
        return len(self.slots) + 1

    def __reduce__(self) -> tuple[type, tuple[NDArray[np.uint32]]]:
        return Vocabulary, (self.slots,)

    def rows(self, keys: NDArray[np.uint32]) -> NDArray[np.unsignedinteger]:
        return self._rows[keys & (_N_SLOTS - 1)]

    def extended(
        self, documents: Iterable[NDArray[np.uint32]], min_count: int, room: int = MAX_NEW_ROWS
    ) -> "Vocabulary":
        """With the values that stand in `min_count` documents. A key of 0 means no value."""
        counts = count_slots(documents)
        counts[0] = counts[self.slots] = 0
        new = np.flatnonzero(counts >= min_count)
        new = new[np.argsort(-counts[new], kind="stable")[:room]]
        return Vocabulary(np.concatenate((self.slots, new)))


def count_slots(documents: Iterable[NDArray[np.uint32]]) -> NDArray[np.int32]:
    counts = np.zeros(_N_SLOTS, dtype=np.int32)
    for keys in documents:
        counts[keys & (_N_SLOTS - 1)] += 1
    return counts


@serialize_attr.register(Vocabulary)
def _serialize(_: object, value: Vocabulary, name: str, model: Model) -> bytes:
    return value.slots.tobytes()


@deserialize_attr.register(Vocabulary)
def _deserialize(_: object, value: bytes, name: str, model: Model) -> Vocabulary:
    return Vocabulary(np.frombuffer(value, dtype="<u4"))
