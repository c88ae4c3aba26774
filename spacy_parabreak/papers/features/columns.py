"""The ways in which the papers' groups encode their values."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from ...features.base import Categories, Numbers


def numbers(values: ArrayLike) -> Numbers:
    return Numbers(np.asarray(values, dtype=np.float32))


def flags(values: Iterable[object]) -> Categories:
    return Categories(["yes" if value else "no" for value in values])
