"""What the lines of a file show about its paragraphs."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from .words import count_words

_WORD_START = re.compile(r"\S")
VERY_LONG_WORDS = 400
"""Hardly any paragraph of an essay or a textbook is longer."""


@dataclass(frozen=True, kw_only=True)
class Layout:
    """Every position is the offset of a line's first word, and every list is in order."""

    breaks: Sequence[int] = ()
    """Where a paragraph starts, although no blank line may say so."""

    shows_paragraphs: bool = False
    """Whether the author's paragraphs all show, so that a sentence in mid-line starts none."""

    longest_words: int = VERY_LONG_WORDS
    """A longer paragraph is split all the same."""

    doubts: Sequence[tuple[int, float]] = ()
    """Sentences that start a line after a full one, with the log-odds that the layout adds."""

    kept_lines: Sequence[int] = ()
    """Lines of verse, addresses and signatures, which are not joined to the line above."""

    furniture: Sequence[tuple[int, int]] = ()
    """The start and end of each running head, foot and page number."""

    def moved(self, move: Callable[[int], int], text: str) -> "Layout":
        """For an edited `text`. What marked a word that is gone marks the next."""

        def word_at(offset: int) -> int:
            word = _WORD_START.search(text, move(offset))
            return word.start() if word else len(text)

        def words_at(offsets: Sequence[int]) -> list[int]:
            return [at for at in dict.fromkeys(map(word_at, offsets)) if at < len(text)]

        furniture = ((word_at(start), move(end)) for start, end in self.furniture)
        return replace(
            self,
            breaks=words_at(self.breaks),
            doubts=[(word_at(offset), log_odds) for offset, log_odds in self.doubts],
            kept_lines=words_at(self.kept_lines),
            furniture=[(start, end) for start, end in furniture if start < end],
        )

    def line_edges(self, start: int, end: int) -> list[int]:
        """The offsets between these two at which a writer keeps the line end."""
        edges = self.kept_lines[
            bisect_right(self.kept_lines, start) : bisect_left(self.kept_lines, end)
        ]
        first, last = (bisect_left(self.furniture, at, key=itemgetter(0)) for at in (start, end))
        around = (edge for span in self.furniture[first:last] for edge in span)
        return sorted({*edges, *(edge for edge in around if start < edge < end)})

    def likely_breaks(
        self, starts: NDArray[np.int64], probabilities: NDArray[np.float64]
    ) -> NDArray[np.bool_]:
        """The doubtful gaps that the model and the layout together take for breaks."""
        doubts = dict(self.doubts)
        odds = np.exp([doubts.get(start, -np.inf) for start in starts.tolist()])
        return odds * probabilities > 1 - probabilities


def in_very_long_stretch(
    text: str,
    starts: NDArray[np.int64],
    kept: NDArray[np.bool_],
    longest_words: int = VERY_LONG_WORDS,
) -> NDArray[np.bool_]:
    """For each gap, whether the kept breaks around it leave too much text for one paragraph."""
    edges = [0, *starts[kept].tolist(), len(text)]
    sizes = np.array([count_words(text[start:end]) for start, end in pairwise(edges)])
    return (sizes > longest_words)[np.cumsum(kept)]
