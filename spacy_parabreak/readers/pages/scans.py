"""OCR measures each line's size afresh, so lines of one type differ."""

from statistics import median

from .model import Line, Style

_SAME_TYPE = 0.2


def even_out_sizes(lines: list[Line]) -> None:
    """Give one size to all lines that may be of the page's main type."""
    if not lines:
        return
    long = [line for line in lines if len(line.text) > 25] or lines
    size = median(line.size for line in long)
    step = median(line.width / len(line.text) for line in long)
    for line in lines:
        # A line's height depends on its letters, and their width on its spacing. Both must differ.
        ratios = sorted([line.size / size, line.width / len(line.text) / (step or 1)])
        is_other = ratios[0] > 1 + _SAME_TYPE or ratios[1] < 1 - _SAME_TYPE / 2
        line.style = line.first_style = line.last_style = Style(line.size if is_other else size)
