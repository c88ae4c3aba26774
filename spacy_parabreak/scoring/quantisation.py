"""Matrices stored as bytes, with one step size for each row."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def quantised(weights: NDArray[np.float32], levels: int = 127) -> Any:
    if weights.ndim < 2:
        return weights
    step_size = np.maximum(np.abs(weights).max(axis=1, keepdims=True), 1e-9) / np.float32(levels)
    return {"steps": np.round(weights / step_size).astype(np.int8), "step_size": step_size}


def is_quantised(stored: Any) -> bool:
    return isinstance(stored, dict)


def restored(stored: Any, rows: Any = slice(None)) -> Any:
    """The weights as floats, whether or not they were quantised."""
    if not is_quantised(stored):
        return stored if stored is None else stored[rows]
    return stored["steps"][rows].astype(np.float32) * stored["step_size"][rows]
