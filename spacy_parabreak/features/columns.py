"""The ways in which several groups encode their values."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from .lexicon import key

ABSENT = "NA"
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def previous(values: Sequence[str]) -> list[str]:
    """Each sentence's predecessor's value. The first sentence looks like any that lacks one."""
    return [ABSENT, *values[:-1]]


def changes(values: list[str]) -> list[str]:
    return [f"{before}>{after}" for before, after in pairwise(["", *values])]


def joined(left: list[str], right: list[str] | NDArray[np.int64]) -> list[str]:
    return [f"{a} {b}" for a, b in zip(left, right, strict=True)]


def mixed_keys(kind: str, values: NDArray[np.integer]) -> NDArray[np.uint32]:
    mixed = (values.astype(np.uint64) + np.uint64(key(kind, ""))) * _MIXER
    return (mixed >> np.uint64(32)).astype(np.uint32)
