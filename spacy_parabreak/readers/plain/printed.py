"""The right margin of text that was taken from printed pages.

Its abstract, columns, captions and notes each have a width of their own, so a line is measured
against the nearest lines of its block that end inside a sentence.
"""

from collections.abc import Callable
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from .lines import Line
from .margin import FONTS, Floats, Measures, measured, runs_on

_FEWEST_LINES = 40
"""That end inside a sentence."""
_NEIGHBOURS = 4
"""On either side."""
_NARROWEST = 25
_WIDEST = 450
_LEAST_NOISE = 0.006
_MOST_NOISE = 0.025
_WIDEST_CAPTION = 47
_SAMPLE_LINES = 3000


def measure_printed(lines: list[Line], indents: list[int], *, has_pages: bool) -> bool:
    """Whether these are printed pages. If they are, every line gets its `room`."""
    is_running = [runs_on(a, b) and _NARROWEST <= a.columns <= _WIDEST for a, b in pairwise(lines)]
    running = np.flatnonzero(is_running)
    if len(running) < _FEWEST_LINES:
        return False
    blocks = np.array(list(accumulate(int(not line.is_attached) for line in lines)))

    def fitted(font: Callable[[str], float], count: int) -> tuple[float, Floats, Floats]:
        rows = running[running < count - 1] if running[0] < count - 1 else running[:1]
        count = max(count, rows[-1] + 2)
        return _fitted(measured(lines[:count], indents, font), rows, blocks[:count])

    font = min(FONTS, key=lambda font: fitted(font, _SAMPLE_LINES)[0])
    noise, spares, noises = fitted(font, len(lines))
    # Without form feeds, these might also be captions, which are narrow or stop short anywhere.
    is_even = noise < _MOST_NOISE and (spares[running] > 0.25).mean() < 0.05
    is_wide = np.median([lines[index].columns for index in running]) > _WIDEST_CAPTION
    if not (has_pages or (is_even and is_wide)):
        return False
    for line, spare, room in zip(lines, spares.tolist(), (spares / noises).tolist(), strict=True):
        line.spare, line.room, line.indent_odds = spare, room, 0.0
    return True


def _fitted(
    measures: Measures, running: NDArray[np.intp], blocks: NDArray[np.intp]
) -> tuple[float, Floats, Floats]:
    """The usual noise, and for each line the share that is left empty and the noise in that."""
    widths, reaches = measures
    margins = _margins(widths, running, blocks)
    # pdftotext joins a line that ends in a hyphen to the next, which makes one of twice the width.
    n_joined = np.maximum(widths / margins - 0.12, 0) // 1
    spares = 1 - (reaches / margins - n_joined)
    # A line that goes on has no room for the next word, so any that shows is noise.
    usual, high = np.quantile(spares[running], [0.5, 0.9])
    noise = max(float(high - usual) / 4, _LEAST_NOISE)
    return noise, spares - high + noise, noise * (1 + n_joined)


def _margins(widths: Floats, running: NDArray[np.intp], blocks: NDArray[np.intp]) -> Floats:
    places = np.searchsorted(running, np.arange(len(widths)))
    near = running[
        np.clip(places[:, None] + np.arange(-_NEIGHBOURS, _NEIGHBOURS), 0, len(running) - 1)
    ]
    is_own = blocks[near] == blocks[:, None]
    # A block with too few such lines is taken to be as wide as those around it.
    is_own[is_own.sum(axis=1) < 2] = True
    around = np.where(is_own, widths[near], np.nan)
    narrow = np.nanmin(around, axis=1, keepdims=True)
    n_lines = np.round(around / narrow)
    is_double = (n_lines > 1) & (np.abs(around / narrow / n_lines - 1) < 0.1)
    around = np.sort(np.where(is_double, around / n_lines, around), axis=1)
    return around[np.arange(len(widths)), is_own.sum(axis=1) // 2]
