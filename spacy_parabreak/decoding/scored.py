"""What the decoder reads."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..scoring.calibration import logit, sigmoid


class ScoredGaps(NamedTuple):
    """One element a sentence, for the gap before it."""

    starts: NDArray[np.int64]
    probabilities: NDArray[np.float64]
    thresholds: NDArray[np.float64]
    kept: NDArray[np.bool_]
    """The first sentence, and the breaks that the text had already."""

    def between(self, start: int, end: int) -> "ScoredGaps":
        rows = slice(*np.searchsorted(self.starts, [start, end]))
        return ScoredGaps._make(column[rows] for column in self)

    def shifted(self, log_odds: float) -> "ScoredGaps":
        if not log_odds:
            return self
        moved = sigmoid(logit(self.probabilities) + log_odds)
        return self._replace(probabilities=np.where(self.kept, 1.0, moved))
