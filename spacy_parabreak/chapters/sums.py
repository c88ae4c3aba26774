"""Sums over spans and windows, from running totals."""

from typing import Any

import numpy as np

from .network import Floats, Integers


def totals(values: Any) -> Floats:
    """The sum of the values before each place, and then that of all."""
    result = np.zeros(len(values) + 1)
    values.cumsum(out=result[1:])
    return result


def span_sums(values: Any, starts: Integers, ends: Integers) -> Floats:
    sums = totals(values)
    return sums[ends] - sums[starts]


def window_means(values: Any, starts: Integers, widths: tuple[int, ...]) -> Floats:
    """A row for each width: of the values from each start on, or before it if that is negative."""
    sums, reaches = totals(values), np.array(widths)[:, None]
    return (sums.take(starts + reaches, mode="clip") - sums[starts]) / reaches


def centred(values: Any) -> Floats:
    return values - values.sum() / max(len(values), 1)


def shifted(values: Floats, step: int) -> Floats:
    """The value `step` places further on."""
    return values.take(np.arange(step, len(values) + step), mode="clip")
