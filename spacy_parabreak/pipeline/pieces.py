"""Read a long text in overlapping pieces, and join their gaps so that no seam shows."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from operator import itemgetter

import numpy as np

from ..decoding.scored import ScoredGaps
from ..text.hints import Hints

# The network's view reaches about 70 sentences to either side of a gap.
MARGIN = 12_000


Scorer = Callable[[str, Hints], ScoredGaps]


def score_in_pieces(text: str, hints: Hints, score: Scorer, length: int) -> ScoredGaps:
    """`score` sees at most `length` characters at once, which must be several times `MARGIN`."""
    return ScoredGaps._make(
        map(np.concatenate, zip(*_middles(text, hints, score, length), strict=True))
    )


def _middles(text: str, hints: Hints, score: Scorer, length: int) -> Iterator[ScoredGaps]:
    def read(start: int) -> ScoredGaps:
        end = start + length
        gaps = score(text[start:end], _hints_between(hints, start, end))
        return gaps._replace(starts=gaps.starts + start)

    current, done = read(0), 0
    for start in range(length - 2 * MARGIN, len(text) - 2 * MARGIN, length - 2 * MARGIN):
        following = read(start)
        seam = _seam(current, following, start + MARGIN)
        yield current.between(done, seam)
        current, done = following, seam
    yield current.between(done, len(text))


def _seam(before: ScoredGaps, after: ScoredGaps, middle: int) -> int:
    """A gap that both pieces have: without punctuation, their sentences may differ."""
    shared = np.intersect1d(before.starts, after.starts[1:])
    return int(shared[np.abs(shared - middle).argmin()]) if len(shared) else middle


def _hints_between(hints: Hints, start: int, end: int) -> Hints:
    def moved(offsets: Sequence[int]) -> list[int]:
        inside = offsets[bisect_left(offsets, start) : bisect_left(offsets, end)]
        return [offset - start for offset in inside]

    first, last = (bisect_left(hints.pauses, edge, key=itemgetter(0)) for edge in (start, end))
    return replace(
        hints,
        breaks=moved(hints.breaks),
        sentence_starts=None if hints.sentence_starts is None else moved(hints.sentence_starts),
        pauses=[(offset - start, seconds) for offset, seconds in hints.pauses[first:last]],
    )
