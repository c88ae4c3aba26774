"""OCR measures each line's size afresh, so lines of one type differ."""

from statistics import median

from .model import Line, Style

_SMALLER, _LARGER = 0.88, 1.2


def even_out_sizes(lines: list[Line]) -> None:
    """Give one size to all lines that may be of the page's main type."""
    if not lines:
        return
    long = [line for line in lines if len(line.text) > 25] or lines
    height = median(line.size for line in long)
    step = median(line.width / len(line.text) for line in long) or 1
    size = min(height, 2.3 * step)  # a crooked line has a high box
    for line in lines:
        # A line's height depends on its letters, and their width on its spacing. Both must differ.
        low, high = sorted([line.size / height, line.width / len(line.text) / step])
        ratio = low if low > _LARGER else high if 0 < high < _SMALLER else 1
        line.style = line.first_style = line.last_style = Style(ratio * size)
