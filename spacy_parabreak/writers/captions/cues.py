"""Cut speech into captions of two short lines, and give them times that do not overlap."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from ...readers.located import warn
from ...text.outline import Outline
from ...text.source import Label
from ..base import clock
from ..labels import LabelledText
from .pieces import SENTENCE, Piece, Speech

LINE_WIDTH = 42
_MIN_MS = 1000
_MAX_MS = 7000
_MS_A_CHARACTER = 50
_NOTABLE_DELAY_MS = 10_000

# Costs, on the scale of those in `pieces`.
_CUE = 2.5
_FLASH = 4.0
_TWO_SENTENCES = 4.5
_EACH_SECOND_TOO_LONG = 3.0
_EACH_SECOND_OF_SILENCE = 5.0
_EMPTINESS = 2.5
_EACH_UNEVEN_CHARACTER = 0.12


class Cue(NamedTuple):
    lines: list[str]
    start_char: int
    start: int
    """In milliseconds, as is `end`."""
    end: int


def cues(outline: Outline, labels: Sequence[Label]) -> list[Cue]:
    """None spans two paragraphs or two speakers."""
    source = outline.source
    speech = Speech(outline, LabelledText(source.text, labels))
    starts = sorted({*(each.start_char for each in outline), *(at for at, _ in source.turns)})
    found = [
        cue
        for start, end in pairwise([*starts, len(source.text)])
        for cue in _Stretch(speech.pieces(start, end)).cues()
    ]
    return _in_sequence(found, source.name)


class _Stretch:
    def __init__(self, pieces: list[Piece]) -> None:
        self._pieces = pieces
        self._ends = list(accumulate(_width(each.text) + each.is_spaced for each in pieces))
        self._starts = [end - _width(p.text) for p, end in zip(pieces, self._ends, strict=True)]

    def cues(self) -> Iterator[Cue]:
        for first, stop in pairwise(self._edges()):
            opening, last = self._pieces[first], self._pieces[stop - 1]
            times = (round(1000 * max(seconds, 0)) for seconds in (opening.start, last.end))
            yield Cue(self._lines(first, stop), opening.start_char, *times)

    def _edges(self) -> list[int]:
        """The cuts with the least cost in all."""
        pieces = self._pieces
        best = [(0.0, 0), *[(float("inf"), 0)] * len(pieces)]
        for first, opening in enumerate(pieces):
            total = best[first][0] + opening.cost + _CUE
            for last in range(first, self._line_stop(self._line_stop(first))):
                if last > first:
                    silence = pieces[last].start - pieces[last - 1].end
                    total += _EACH_SECOND_OF_SILENCE * max(silence - 1, 0)
                    total += _TWO_SENTENCES * (pieces[last].cost == SENTENCE)
                ms = 1000 * (pieces[last].end - opening.start)
                cost = total + _FLASH * (ms < _MIN_MS)
                cost += _EACH_SECOND_TOO_LONG * max(ms - _MAX_MS, 0) / 1000
                cost += _EMPTINESS * max(1 - self._size(first, last + 1) / LINE_WIDTH / 2, 0) ** 2
                if cost < best[last + 1][0]:
                    best[last + 1] = (cost, first)
        edges = [len(pieces)]
        while edges[-1]:
            edges.append(best[edges[-1]][1])
        return edges[::-1]

    def _lines(self, first: int, stop: int) -> list[str]:
        def cost(cut: int) -> float:
            unevenness = abs(self._size(first, cut) - self._size(cut, stop))
            return self._pieces[cut].cost + _EACH_UNEVEN_CHARACTER * unevenness

        edges = [first, stop]
        if (longest := self._line_stop(first)) < stop:
            cuts = (cut for cut in range(first + 1, longest + 1) if self._line_stop(cut) >= stop)
            edges.insert(1, min(cuts, key=cost))
        lines = (self._pieces[a:b] for a, b in pairwise(edges))
        return ["".join(" " * p.is_spaced + p.text for p in line).lstrip() for line in lines]

    def _line_stop(self, first: int) -> int:
        """A word that is wider than a line has one of its own."""
        if first == len(self._pieces):
            return first
        return max(bisect_right(self._ends, self._starts[first] + LINE_WIDTH, first), first + 1)

    def _size(self, first: int, stop: int) -> int:
        return self._ends[stop - 1] - self._starts[first]


def _width(text: str) -> int:
    """Chinese, Japanese and Korean characters take the room of two."""
    if text.isascii():
        return len(text)
    return len(text) + sum(unicodedata.east_asian_width(char) in "WF" for char in text)


def _in_sequence(found: list[Cue], name: str | None) -> list[Cue]:
    """Where people talk over each other, a caption waits until the one before could be read."""
    starts: list[int] = []
    free, has_warned = 0, False
    for cue in found:
        starts.append(max(cue.start, free))
        reading = _MS_A_CHARACTER * sum(map(len, cue.lines))
        free = starts[-1] + (min(cue.end - cue.start, reading) if cue.end > cue.start else reading)
        if starts[-1] - cue.start > _NOTABLE_DELAY_MS and not has_warned:
            has_warned = True
            warn(
                name,
                f"The times run backwards at {clock(cue.start / 1000)}, so some captions come "
                "late. Put the input in the order of its times.",
            )
    timed = []
    for cue, (start, following) in zip(found, pairwise([*starts, free + _MAX_MS]), strict=True):
        least = _MIN_MS if cue.end > cue.start else _MS_A_CHARACTER * sum(map(len, cue.lines))
        end = min(max(cue.end, start + max(least, _MIN_MS)), start + _MAX_MS, following)
        timed.append(cue._replace(start=start, end=end))
    return timed
