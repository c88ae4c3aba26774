"""Pack paragraphs into chunks of a limited length.

Every chunk is measured as it stands, since a count of tokens is not the sum of its parts' counts.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from ...pipeline.segmenter import Decisions

Span = tuple[int, int]

_WORD = re.compile(r"\S+")
_JOINER = "\u200d"


@dataclass(frozen=True)
class Chunker:
    text: str
    length: Callable[[str], int]
    size: int

    def chunks(self, found: Decisions, overlap: int) -> list[Span]:
        """Paragraphs that fit share chunks. The parts of one that does not stand alone."""
        edges = pairwise([*found.starts, len(self.text)])
        sentences = [(start, start + len(self.text[start:end].rstrip())) for start, end in edges]
        paragraphs = pairwise([*np.flatnonzero(found.breaks).tolist(), len(sentences)])
        chunks: list[Span] = []

        def whole(rows: Span) -> Span:
            return sentences[rows[0]][0], sentences[rows[1] - 1][1]

        for fits, run in groupby(paragraphs, lambda rows: self._fits(*whole(rows))):
            if fits:
                chunks += self._packed(list(map(whole, run)), overlap)
                continue
            for first, stop in run:
                chunks += self._cut(sentences[first:stop], found.probabilities[first:stop].tolist())
        return chunks

    def _fits(self, start: int, end: int, size: int | None = None) -> bool:
        return self.length(self.text[start:end]) <= (self.size if size is None else size)

    def _packed(self, units: Sequence[Span], overlap: int = 0) -> Iterator[Span]:
        """As many units a chunk as fit. It repeats whole units of the last, up to `overlap`."""
        first = new = 0
        while new < len(units):
            last = self._last_that_fits(units, first, new)
            yield units[first][0], units[last][1]
            earliest, first = first + 1, last + 1
            new = last + 1
            while (
                overlap
                and earliest < first
                and new < len(units)
                and self._fits(units[first - 1][0], units[last][1], overlap)
                and self._fits(units[first - 1][0], units[new][1])
            ):
                first -= 1

    def _last_that_fits(self, units: Sequence[Span], first: int, last: int) -> int:
        """From `last`, which is taken anyway, in steps that double and then halve."""
        step, is_growing = 1, True
        while step:
            if last + step < len(units) and self._fits(units[first][0], units[last + step][1]):
                last += step
            else:
                is_growing = False
            step = step * 2 if is_growing else step // 2
        return last

    def _cut(self, sentences: Sequence[Span], probabilities: list[float]) -> Iterator[Span]:
        """Each part ends at the likeliest gap that leaves it at least half as long as it may be."""
        first = 0
        while first < len(sentences):
            start = sentences[first][0]
            if not self._fits(*sentences[first]):
                yield from self._cut_sentence(*sentences[first])
                first += 1
                continue
            stop = self._last_that_fits(sentences, first, first) + 1
            if stop < len(sentences) and self._fits(*sentences[stop]):
                middle = (start + sentences[stop - 1][1]) / 2
                late = (
                    gap
                    for gap in range(first + 1, stop + 1)
                    if sentences[gap - 1][1] >= middle and self._fits(start, sentences[gap - 1][1])
                )
                stop = max(late, key=probabilities.__getitem__)
            yield start, sentences[stop - 1][1]
            first = stop

    def _cut_sentence(self, start: int, end: int) -> Iterator[Span]:
        """Between words, and between characters only in a word that does not fit."""
        units: list[Span] = []
        for word in _WORD.finditer(self.text, start, end):
            units += [word.span()] if self._fits(*word.span()) else self._characters(*word.span())
        return self._packed(units)

    def _characters(self, start: int, end: int) -> Iterator[Span]:
        """Accents and joined emoji stay with their base, where that fits."""
        starts = [
            at
            for at in range(start + 1, end)
            if unicodedata.category(self.text[at])[0] != "M"
            and _JOINER not in self.text[at - 1 : at + 1]
        ]
        for cluster in pairwise([start, *starts, end]):
            if self._fits(*cluster):
                yield cluster
            else:
                yield from ((at, at + 1) for at in range(*cluster))
