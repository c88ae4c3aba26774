"""Averages over a window, which keep a statistic local in a text of any length."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def running_mean(values: ArrayLike, reach: int) -> NDArray[np.float64]:
    """The mean of each value and the `reach` values on either side of it."""
    totals = np.concatenate([[0.0], np.cumsum(values, dtype=np.float64)])
    index = np.arange(len(totals) - 1)
    low, high = np.maximum(index - reach, 0), np.minimum(index + reach + 1, len(index))
    return (totals[high] - totals[low]) / (high - low)
