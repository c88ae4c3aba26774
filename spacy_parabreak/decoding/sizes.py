"""How long a text's sentences are, and what a model holds against very long or short paragraphs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from ..text.cuts import Integers, earliest_starts
from ..text.words import count_words


class Sizes:
    """Each is counted at its first use."""

    def __init__(self, text: str, starts: Integers) -> None:
        self._text = text
        self.char_starts = starts

    @cached_property
    def n_words(self) -> Integers:
        return np.array(list(map(count_words, self._sentences)), dtype=np.int64)

    @cached_property
    def char_ends(self) -> Integers:
        lengths = [len(sentence.rstrip()) for sentence in self._sentences]
        return self.char_starts + np.array(lengths, dtype=np.int64)

    def earliest_starts(
        self, *, max_words: int | None = None, max_chars: int | None = None
    ) -> Integers:
        """For each sentence, the first from which a paragraph that ends with it fits, or itself."""
        earliest = np.zeros(len(self.char_starts), dtype=np.int64)
        if max_words is not None:
            ends = self.n_words.cumsum()
            earliest = earliest_starts(ends - self.n_words, ends, max_words)
        if max_chars is not None:
            fitting = earliest_starts(self.char_starts, self.char_ends, max_chars)
            earliest = np.maximum(earliest, fitting)
        return earliest

    @cached_property
    def _sentences(self) -> list[str]:
        return [self._text[a:b] for a, b in pairwise([*self.char_starts.tolist(), None])]


@dataclass(frozen=True)
class LengthPrior:
    """A model's taste, which holds unless the user says how many paragraphs to make.

    Costs are in the unit of a break's gain, which is its probability less the threshold.
    """

    single_cost: float
    """That of a paragraph of one sentence."""
    steps: Sequence[tuple[int, float]]
    """Pairs of a number of words and the cost of a paragraph of up to so many, in rising order.
    Only a single sentence may be longer than the last."""
