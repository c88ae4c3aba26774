"""An optimizer for an embedding table, whose cost follows the rows that a step has read."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_FORGETTING = 0.001
# This much, added to each row's deviation, keeps rare words' steps small: those overfit first.
_EPSILON = 1e-4
_STEPS_BETWEEN_SWEEPS = 25


class RowOptimizer:
    """RMSprop with one deviation a row, and with weight decay. thinc's would update every row."""

    def __init__(self) -> None:
        self._gradients: list[tuple[NDArray[np.intp], Floats]] = []
        self._squares = np.zeros(0, dtype=np.float32)
        self._n_steps = 0

    def add(self, rows: NDArray[np.intp], gradient: Floats) -> None:
        self._gradients.append((rows, gradient))

    def step(self, table: Floats, learn_rate: float, weight_decay: float) -> None:
        if len(self._squares) != len(table):
            self._squares, self._n_steps = np.zeros(len(table), dtype=np.float32), 0
        while self._gradients:
            rows, gradient = self._gradients.pop()
            self._n_steps += 1
            self._squares[rows] += _FORGETTING * np.square(gradient).mean(axis=1)
            deviations = np.sqrt(self._squares[rows] / (1 - (1 - _FORGETTING) ** self._n_steps))
            table[rows] -= gradient * (learn_rate / (deviations + _EPSILON))[:, None]
            if self._n_steps % _STEPS_BETWEEN_SWEEPS == 0:
                self._squares *= (1 - _FORGETTING) ** _STEPS_BETWEEN_SWEEPS
                table *= (1 - learn_rate * weight_decay) ** _STEPS_BETWEEN_SWEEPS
