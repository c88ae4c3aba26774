"""The setting `like`: how far to shift a model for it to break as often as an author does."""

from ..settings import Settings
from .decoder import decode
from .gaps import Gaps
from .sizes import LengthPrior, Sizes

_LARGEST_SHIFT = 10.0
_HALVINGS = 14


def fit_shift(gaps: Gaps, n_paragraphs: int, prior: LengthPrior | None) -> float:
    """The middle of the shifts of the log-odds that give the text so many paragraphs."""
    sizes = Sizes(gaps.text, gaps.starts)
    wanted = min(n_paragraphs, len(gaps.starts))

    def least_shift(count: int) -> float:
        low, high = -_LARGEST_SHIFT, _LARGEST_SHIFT
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            made = decode(gaps.shifted(middle), sizes, Settings(), prior).sum()
            low, high = (low, middle) if made >= count else (middle, high)
        return high

    return (least_shift(wanted) + least_shift(wanted + 1)) / 2
