"""What the component found in one document."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .features.base import Columns
from .sentences import Sentences


@dataclass(frozen=True)
class Analysis:
    """Every array has one element a sentence, for the gap before it."""

    sentences: Sentences
    is_firm: NDArray[np.bool_]
    """False where only a parser cut the text. No learner scores such a gap."""
    features: dict[str, Columns]
    """The columns of each feature group, with a row for each firm gap."""
    domain: str | None
    by_words: NDArray[np.bool_]
    """The gaps in text without punctuation, which the word model scored."""
    pause_log_odds: NDArray[np.float64]
    transformer_log_odds: NDArray[np.float64]
    """What an accurate model's transformer added."""
    probabilities: NDArray[np.float64]
    thresholds: NDArray[np.float64]
    kept: NDArray[np.bool_]
    """The first sentence, and the breaks that the text had already."""
    breaks: NDArray[np.bool_]

    @property
    def threshold(self) -> float:
        """The threshold of most gaps."""
        return (
            float(np.sort(self.thresholds)[len(self.thresholds) // 2])
            if len(self.thresholds)
            else 0.5
        )

    @property
    def char_starts(self) -> NDArray[np.int64]:
        return self.sentences.char_starts

    def paragraph_bounds(self) -> list[tuple[int, int]]:
        """Each paragraph's start and end in characters, without the whitespace around it."""
        ends = self.sentences.char_ends[np.roll(self.breaks, -1)]
        return list(zip(self.char_starts[self.breaks].tolist(), ends.tolist(), strict=True))

    def token_bounds(self) -> list[tuple[int, int]]:
        last_tokens = self.sentences.arrays.indices[self.sentences.bounds[1:] - 1]
        ends = last_tokens[np.roll(self.breaks, -1)] + 1
        return list(zip(self.sentences.starts[self.breaks].tolist(), ends.tolist(), strict=True))
