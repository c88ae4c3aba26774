"""The wording around a paragraph's start, as in "let's move on to".

Only words that are common whatever the subject are told apart. Any other stands as its class.
"""

from dataclasses import dataclass

import numpy as np

from .grammar import word_key
from .network import Floats, Integers
from .tokens import Tokens

N_KEYS = 1 << 17
_AFTER, _BEFORE = 30, 16
# What counts as the same place: the offsets from the start at which each zone begins.
_ZONES = np.searchsorted([-5, 0, 1, 3, 12], np.arange(-_BEFORE, _AFTER), side="right")
_MULTIPLIER = np.uint32(2654435761)
_PART_STARTS = (0, 2 * _BEFORE, 2 * (_BEFORE + 3))


@dataclass(frozen=True)
class Cues:
    words: dict[str, Integers]
    """By language, the sorted keys of its common words."""
    weights: Floats

    def keys(self, tokens: Tokens) -> Integers:
        """For each paragraph, those of the words and pairs of words near its start."""
        places = tokens.paragraph_edges[:-1, None] + np.arange(-_BEFORE, _AFTER + 1)
        words, common = tokens.entries["key"].take(places, mode="clip"), self.words[tokens.lang]
        is_common = np.append(common, 0)[np.searchsorted(common, words)] == words
        words = np.where(is_common, words, tokens.classes.take(places, mode="clip"))
        zones = (_ZONES + word_key(tokens.lang) // 2).astype(np.uint32)
        singles = _mixed(_mixed(zones) + words[:, :-1].astype(np.uint32))
        pairs = _mixed(singles + words[:, 1:].astype(np.uint32) + 1)
        return (np.stack([singles, pairs], axis=2) % N_KEYS).reshape(len(places), -1)

    def scores(self, tokens: Tokens) -> Floats:
        """For each paragraph: of the words before it, of its first, and of those that follow."""
        if tokens.lang not in self.words:
            return np.zeros((len(tokens.paragraph_edges) - 1, len(_PART_STARTS)))
        return by_part(self.weights[self.keys(tokens)])


def by_part(weights: Floats) -> Floats:
    return np.add.reduceat(weights, _PART_STARTS, axis=1, dtype=np.float32)


def _mixed(keys: Integers) -> Integers:
    keys = keys * _MULTIPLIER
    return keys ^ (keys >> 15)
