"""Predicted breaks counted against the true ones. Every F1 in the package comes from here."""

from collections.abc import Iterable, Set
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Matches(NamedTuple):
    """The measures are fractions. One with nothing to divide by is divided by 1."""

    correct: int
    predicted: int
    true: int

    @classmethod
    def of_flags(cls, predicted: NDArray[np.bool_], true: NDArray[np.bool_]) -> "Matches":
        """Each array says, for the same gaps, whether there is a break."""
        return cls(int((predicted & true).sum()), int(predicted.sum()), int(true.sum()))

    @classmethod
    def of_offsets(cls, predicted: Set[int], true: Set[int]) -> "Matches":
        return cls(len(predicted & true), len(predicted), len(true))

    @classmethod
    def total(cls, parts: Iterable["Matches"]) -> "Matches":
        """The counts of several documents, pooled."""
        return cls(*map(sum, zip((0, 0, 0), *parts, strict=True)))

    @property
    def precision(self) -> float:
        return self.correct / max(self.predicted, 1)

    @property
    def recall(self) -> float:
        return self.correct / max(self.true, 1)

    @property
    def f1(self) -> float:
        return 2 * self.correct / max(self.predicted + self.true, 1)

    @property
    def ratio(self) -> float:
        """Breaks made for each true one."""
        return self.predicted / max(self.true, 1)
