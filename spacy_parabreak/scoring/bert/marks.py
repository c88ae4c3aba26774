"""A second opinion on marks and capitals: the word model's layers, over the encoder's states."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from ..quantisation import restored
from ..words.network import HEADS, PARAGRAPH, QUESTION, Floats, forward
from ..words.reading import MarksOffer

if TYPE_CHECKING:
    from .model import Transformer

_WORDS_AT_ONCE = 4096


@dataclass(frozen=True, kw_only=True)
class MarksHead:
    lang: str
    layer: int
    """The encoder's layer that it reads."""
    weights: Sequence[Any]
    dilations: Sequence[int]
    share: float = 0.5
    """Its part in the log-odds. The word model has the rest."""
    thresholds: dict[str, float]
    """They take the place of the word model's."""

    def offer(self, transformer: "Transformer") -> MarksOffer:
        shares = np.full(len(HEADS), self.share)
        shares[[PARAGRAPH, QUESTION]] = 0
        read = partial(self.predict, transformer)
        return MarksOffer(read=read, shares=shares, thresholds=self.thresholds)

    def predict(self, transformer: "Transformer", words: Sequence[str]) -> Floats:
        weights, reach = list(map(restored, self.weights)), sum(self.dilations)
        blocks = []
        for start in range(0, len(words), _WORDS_AT_ONCE):
            low, end = max(start - reach, 0), min(start + _WORDS_AT_ONCE, len(words))
            states = transformer.word_states(words[low : end + reach], self.layer)
            log_odds = forward(np.pad(states, ((reach, reach), (0, 0))), weights, self.dilations)
            blocks.append(log_odds[reach + start - low :][: end - start])
        return np.concatenate(blocks)
