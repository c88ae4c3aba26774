"""What the component found in one document."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..decoding.scored import ScoredGaps
from ..features.base import Columns
from ..sentences import Sentences


@dataclass(frozen=True)
class Scores:
    """Every array has one element a sentence, for the gap before it."""

    text: str
    sentences: Sentences
    gaps: ScoredGaps
    is_firm: NDArray[np.bool_]
    """False where only a parser cut the text. No scorer reads such a gap."""
    by_words: NDArray[np.bool_]
    """The gaps in text without punctuation, which the word model scored."""
    features: dict[str, Columns]
    """The columns of each feature group, with a row for each firm gap."""
    domain: str | None
    terms: dict[str, NDArray[np.float64]]
    """What each scorer added to the log-odds, with a row for each firm gap."""

    @property
    def char_starts(self) -> NDArray[np.int64]:
        return self.gaps.starts

    @property
    def probabilities(self) -> NDArray[np.float64]:
        return self.gaps.probabilities

    @property
    def thresholds(self) -> NDArray[np.float64]:
        return self.gaps.thresholds

    @property
    def kept(self) -> NDArray[np.bool_]:
        return self.gaps.kept

    @property
    def threshold(self) -> float:
        """The threshold of most gaps."""
        ranked = np.sort(self.thresholds)
        return float(ranked[len(ranked) // 2]) if len(ranked) else 0.5


@dataclass(frozen=True)
class Analysis(Scores):
    breaks: NDArray[np.bool_]

    def paragraph_bounds(self) -> list[tuple[int, int]]:
        """Each paragraph's start and end in characters, without the whitespace around it."""
        ends = self.sentences.char_ends[np.roll(self.breaks, -1)]
        return list(zip(self.char_starts[self.breaks].tolist(), ends.tolist(), strict=True))

    def token_bounds(self) -> list[tuple[int, int]]:
        last_tokens = self.sentences.arrays.indices[self.sentences.bounds[1:] - 1]
        ends = last_tokens[np.roll(self.breaks, -1)] + 1
        return list(zip(self.sentences.starts[self.breaks].tolist(), ends.tolist(), strict=True))
