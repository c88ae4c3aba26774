"""An optimizer for an embedding table, whose cost follows the rows that a step has read."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_FORGETTING = 0.001
# This much, added to each row's deviation, keeps rare words' steps small: those overfit first.
_EPSILON = 1e-4
_STEPS_BETWEEN_SWEEPS = 25


class RowOptimizer:
    """RMSprop with one deviation a row, and with weight decay."""

    def __init__(self, n_rows: int, weight_decay: float) -> None:
        self.learn_rate = 0.0
        self._weight_decay = weight_decay
        self._squares = np.zeros(n_rows, dtype=np.float32)
        self._n_steps = 0

    def __call__(self, table: Floats, rows: NDArray[np.intp], gradient: Floats) -> None:
        self._n_steps += 1
        self._squares[rows] += _FORGETTING * np.square(gradient).mean(axis=1)
        deviations = np.sqrt(self._squares[rows] / (1 - (1 - _FORGETTING) ** self._n_steps))
        table[rows] -= gradient * (self.learn_rate / (deviations + _EPSILON))[:, None]
        if self._n_steps % _STEPS_BETWEEN_SWEEPS == 0:
            self._squares *= (1 - _FORGETTING) ** _STEPS_BETWEEN_SWEEPS
            table *= (1 - self.learn_rate * self._weight_decay) ** _STEPS_BETWEEN_SWEEPS
