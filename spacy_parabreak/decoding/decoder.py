"""From a probability for each gap to the best breaks that the settings allow.

A break gains its probability less the threshold, and the decoder maximises the sum. Kept breaks,
`max_words` and `max_chars` are hard limits. Then comes the number of paragraphs, then the fewest
paragraphs below `min_sentences`, and last the gain, less the costs of the model's length prior.
Gains are integers, so that rounding cannot make a higher threshold give more paragraphs.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..settings import Settings
from ..text.cuts import Integers, Lengths, best_cuts
from .gaps import Flags, Gaps
from .sizes import LengthPrior, Sizes

SENSIBLE_PARAGRAPH_WORDS = 200
_STEPS = 1 << 20
_TIE_STEPS = 1 << 8
_SCALE = _STEPS * _TIE_STEPS
_GOLDEN_RATIO = (5**0.5 - 1) / 2
_IMPOSSIBLE = -(1 << 62)
_LARGEST_TABLE = 20_000_000


def decode(gaps: Gaps, sizes: Sizes, settings: Settings, prior: LengthPrior | None = None) -> Flags:
    """Whether each sentence starts a paragraph."""
    if not len(gaps):
        return np.zeros(0, dtype=bool)
    limits = _Limits.of(gaps, sizes, settings, None if settings.sets_density else prior)
    scores = _scores(gaps.probabilities)
    if settings.n_paragraphs is not None:
        return _exactly(settings.n_paragraphs, scores, limits)
    if settings.target_words is not None:
        return _about(max(round(sizes.n_words.sum() / settings.target_words), 1), scores, limits)
    threshold = gaps.thresholds if settings.threshold is None else settings.threshold
    thresholds = np.where(gaps.allowed, threshold, 1.0)
    cut = np.floor(thresholds * _STEPS).astype(np.int64) * _TIE_STEPS
    return _best(scores - cut, limits)


def _scores(probabilities: NDArray[np.floating]) -> Integers:
    """Probabilities as integers, whose last bits spread equal ones evenly over the text."""
    steps = np.minimum(np.floor(probabilities.astype(np.float64) * _STEPS), _STEPS - 1)
    ties = np.arange(len(steps)) * _GOLDEN_RATIO % 1 * (_TIE_STEPS - 1) + 1
    return steps.astype(np.int64) * _TIE_STEPS + ties.astype(np.int64)


@dataclass(frozen=True)
class _Limits:
    kept: Flags
    is_open: Flags
    """Whether each sentence lies in a stretch between kept breaks that the decoder may split."""
    earliest: Integers | None
    """Element j is the first sentence at which a paragraph that ends with sentence j may start.
    It is None where no setting limits a paragraph's length."""
    min_sentences: int
    prior: LengthPrior | None
    sizes: Sizes

    @classmethod
    def of(
        cls, gaps: Gaps, sizes: Sizes, settings: Settings, prior: LengthPrior | None
    ) -> "_Limits":
        kept = gaps.breaks.copy()
        kept[0] = True
        is_open = np.ones_like(kept)
        stretch_start = np.maximum.accumulate(np.where(kept, np.arange(len(kept)), 0))
        fitting = sizes.earliest_starts(max_words=settings.max_words, max_chars=settings.max_chars)
        earliest = np.maximum(stretch_start, fitting)

        def in_stretch_beyond(limit: Integers) -> Flags:
            is_long = np.logical_or.reduceat(limit > stretch_start, np.flatnonzero(kept))
            return is_long[np.cumsum(kept) - 1]

        if (kept[1:].any() or not gaps.allowed.all()) and not settings.sets_density:
            is_long = in_stretch_beyond(sizes.earliest_starts(max_words=SENSIBLE_PARAGRAPH_WORDS))
            is_open = (is_long & gaps.allowed) | in_stretch_beyond(earliest)
        is_limited = settings.max_words or settings.max_chars or settings.min_sentences > 1 or prior
        min_sentences = min(settings.min_sentences, len(kept))
        return cls(kept, is_open, earliest if is_limited else None, min_sentences, prior, sizes)

    def kinds(self, earliest: Integers) -> list[Lengths]:
        """The paragraphs that may be made, by their costs."""
        last = np.arange(len(self.kept))
        enough = last + 1 - self.min_sentences
        if self.prior is None:
            return [Lengths(earliest, last, self.short_penalty), Lengths(earliest, enough)]
        firsts = [
            np.maximum(earliest, self.sizes.earliest_starts(max_words=n))
            for n, _ in self.prior.steps
        ]
        several = np.minimum(enough, last - 1)
        kinds = [
            Lengths(first, several, round(cost * _SCALE))
            for first, (_, cost) in zip(firsts, self.prior.steps, strict=True)
        ]
        if not self.is_open.all():  # A stretch that stays whole costs nothing, however long.
            start = np.maximum.accumulate(np.where(self.kept, last, 0))
            kinds.append(Lengths(earliest, start - self.is_open))
        if self.min_sentences == 1:
            return [Lengths(last, last, round(self.prior.single_cost * _SCALE)), *kinds]
        # What the user asks for outranks the model's taste.
        too_long = Lengths(earliest, enough, self.short_penalty // 2)
        return [Lengths(earliest, last, self.short_penalty), too_long, *kinds]

    @property
    def short_penalty(self) -> int:
        """The cost of one paragraph below `min_sentences`: more than all gains together."""
        return 2 * _SCALE * len(self.kept)

    def fewest_breaks(self) -> Flags:
        breaks, end = self.kept.copy(), len(self.kept)
        while end and self.earliest is not None:
            end = int(self.earliest[end - 1])
            breaks[end] = True
        return breaks


def _best(gains: Integers, limits: _Limits) -> Flags:
    """The best breaks of any number, in linear time."""
    if limits.earliest is None:
        return limits.kept | (limits.is_open & (gains > 0))
    may_start = (limits.kept | limits.is_open).tolist()
    breaks = np.zeros(len(gains), dtype=bool)
    breaks[[0, *best_cuts(gains.tolist(), limits.kinds(limits.earliest), may_start)]] = True
    return breaks


def _about(count: int, scores: Integers, limits: _Limits) -> Flags:
    """The breaks at the threshold that comes nearest to `count` paragraphs."""
    if limits.earliest is None:
        return _exactly(count, scores, limits)
    low, high = -_SCALE, 2 * _SCALE
    nearest = _best(scores - high, limits)
    while low < high and nearest.sum() != count:
        cut = (low + high) // 2
        breaks = _best(scores - cut, limits)
        if abs(int(breaks.sum()) - count) < abs(int(nearest.sum()) - count):
            nearest = breaks
        low, high = (cut + 1, high) if breaks.sum() > count else (low, cut)
    return nearest


def _exactly(count: int, scores: Integers, limits: _Limits) -> Flags:
    """The best `count` paragraphs, or the nearest number that the hard limits allow."""
    n = len(scores)
    fewest = limits.fewest_breaks()
    count = min(max(count, int(fewest.sum())), n)
    if limits.earliest is None:
        return _topped_up(fewest, count, scores)
    if count * n > _LARGEST_TABLE:
        # A threshold that gives this count gives the best such breaks too, and in linear time.
        breaks = _about(count, scores, limits)
        return _topped_up(breaks if breaks.sum() <= count else fewest, count, scores)
    last = np.arange(n)
    near = _Windows(limits.earliest, last)
    far = _Windows(limits.earliest, last + 1 - limits.min_sentences)
    # Element i is the best total of the paragraphs so far if they end before sentence i.
    totals = np.full(n, _IMPOSSIBLE)
    totals[0] = 0
    starts = np.empty((count, n), dtype=np.min_scalar_type(n))
    for paragraph in range(count):
        value = np.where(totals > _IMPOSSIBLE // 2, totals + scores, _IMPOSSIBLE)
        near_start, near_value = near.best(value)
        far_start, far_value = far.best(value)
        near_value -= limits.short_penalty
        starts[paragraph] = np.where(far_value >= near_value, far_start, near_start)
        totals[1:] = np.maximum(far_value, near_value)[:-1]
        totals[0] = _IMPOSSIBLE
    breaks, end = np.zeros(n, dtype=bool), n
    for row in starts[::-1]:
        end = int(row[end - 1])
        breaks[end] = True
    return breaks


def _topped_up(breaks: Flags, count: int, scores: Integers) -> Flags:
    """With the likeliest other gaps, up to `count` in all."""
    result = np.zeros(len(scores), dtype=bool)
    result[np.argsort(-np.where(breaks, _SCALE + 1, scores), kind="stable")[:count]] = True
    return result


class _Windows:
    """Finds the largest value in each of many fixed windows, by doubling."""

    def __init__(self, first: Integers, last: Integers) -> None:
        self._empty = last < first
        self._first = first
        last = np.maximum(last, first)
        self._levels = np.log2(last - first + 1).astype(np.int64)
        self._second = last + 1 - (1 << self._levels)

    def best(self, values: Integers) -> tuple[Integers, Integers]:
        # Row k holds, for each position, the best of the 2**k elements from there on.
        table = np.tile(np.arange(len(values)), (self._levels.max() + 1, 1))
        for level in range(1, len(table)):
            half = 1 << (level - 1)
            left, right = table[level - 1, :-half], table[level - 1, half:]
            table[level, :-half] = np.where(values[right] > values[left], right, left)
        left, right = table[self._levels, self._first], table[self._levels, self._second]
        best = np.where(values[right] > values[left], right, left)
        return best, np.where(self._empty, _IMPOSSIBLE, values[best])
