"""The ways in which the papers' groups encode their values."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from .base import Categories, Numbers

ABSENT = "NA"


def numbers(values: ArrayLike) -> Numbers:
    return Numbers(np.asarray(values, dtype=np.float32))


def flags(values: Iterable[object]) -> Categories:
    return Categories(["yes" if value else "no" for value in values])


def previous(values: Sequence[str]) -> list[str]:
    """Each sentence's predecessor's value. The first sentence looks like any that lacks one."""
    return [ABSENT, *values[:-1]]
