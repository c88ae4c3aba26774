"""Read a long text in overlapping pieces, and join their gaps so that no seam shows."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from operator import itemgetter

import numpy as np
from spacy.tokens import Doc

from ..decoding.gaps import Gaps
from ..sentences.units import TokenArrays
from ..text.cuts import Integers
from ..text.edits import Edit
from ..text.hints import Hints

# The network's view reaches about 70 sentences to either side of a gap.
MARGIN = 12_000
SHORTEST_PIECE = 4 * MARGIN
# Memory grows with a piece's sentences, and each of those needs a mark or a line end.
_MOST_MARKS = 14_000
_LONGEST_WORD = 200
_MARK = re.compile(r"[^\w ]")


@dataclass(frozen=True, kw_only=True)
class Annotator:
    """Makes the Docs that the engine scores."""

    annotate: Callable[[str, int], tuple[Doc, TokenArrays]]
    """From a piece and its offset in the whole text."""
    max_length: int | None
    """Of a piece, in characters. At least `SHORTEST_PIECE`, or None to read a text whole."""
    edits: Sequence[Edit] | None = None
    """From the text to that of its Doc, where the tokens are fixed beforehand."""
    token_starts: Integers | None = None
    """Those of a Doc that is to hold the result, and that can have no break elsewhere."""


def score_in_pieces(
    text: str, hints: Hints, score: Callable[[str, int, Hints], Gaps], max_length: int | None
) -> Gaps:
    def read(start: int) -> tuple[Gaps, int]:
        end = _piece_end(text, start, max_length)
        gaps = score(text[start:end], start, _hints_between(hints, start, end))
        return replace(gaps, starts=gaps.starts + start), end

    current, end = read(0)
    parts, done = [], 0
    while end < len(text):
        middle = end - MARGIN
        following, end = read(_word_start(text, middle - MARGIN))
        seam = _seam(current, following, middle)
        parts.append(_between(current, done, seam))
        current, done = following, seam
    return Gaps.joined([*parts, _between(current, done, end)], text) if parts else current


def _piece_end(text: str, start: int, max_length: int | None) -> int:
    least = start + SHORTEST_PIECE
    if max_length is None or least >= len(text):
        return len(text)
    end = min(start + max_length, len(text))
    too_many = next(islice(_MARK.finditer(text, start, end), _MOST_MARKS, None), None)
    return _word_start(text, max(too_many.start(), least) if too_many else end)


def _word_start(text: str, offset: int) -> int:
    """A Doc's own tokens are those of a piece only if that cuts no word."""
    space = text.rfind(" ", offset - _LONGEST_WORD, offset) if offset < len(text) else -1
    return offset if space < 0 else space + 1


def _between(gaps: Gaps, start: int, end: int) -> Gaps:
    return gaps.where(slice(*np.searchsorted(gaps.starts, [start, end])))


def _seam(before: Gaps, after: Gaps, middle: int) -> int:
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
        likely_breaks=moved(hints.likely_breaks),
        needed=hints.needed and [(low - start, high - start) for low, high in hints.needed],
        sentence_starts=None if hints.sentence_starts is None else moved(hints.sentence_starts),
        pauses=[(offset - start, seconds) for offset, seconds in hints.pauses[first:last]],
    )
