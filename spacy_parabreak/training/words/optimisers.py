"""Two ways to take a step. Each changes the weights and its own state in place."""

from typing import Any

import numpy as np

from ...scoring.words.network import Floats

_MOMENTUM = 0.92
_MEMORY = 0.99
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)


def orthogonal_step(weights: Floats, gradient: Floats, momentum: Floats, rate: float) -> None:
    """Muon (Jordan et al., 2024): a step of the same length in every direction of a matrix."""
    momentum *= _MOMENTUM
    momentum += gradient
    step = gradient + _MOMENTUM * momentum
    step /= np.linalg.norm(step) + 1e-12
    a, b, c = _NEWTON_SCHULZ
    for _ in range(4):
        square = step.T @ step
        step = a * step + step @ (b * square + c * square @ square)
    weights -= rate * step


def scaled_step(
    weights: Floats, gradient: Floats, squares: Floats, rate: float, rows: Any = slice(None)
) -> None:
    """RMSProp with one scale a row. `gradient` has only `rows`, so a large table costs little."""
    squares *= _MEMORY
    squares[rows] += (1 - _MEMORY) * np.square(gradient).reshape(len(gradient), -1).mean(axis=1)
    weights[rows] -= (gradient.T * (rate / (np.sqrt(squares[rows]) + 1e-10))).T
