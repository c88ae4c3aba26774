"""Lexical cohesion: which words recur, and how far apart."""

import numpy as np
from numpy.typing import NDArray

from ..sentences import Sentences
from .base import Columns, FeatureGroup, Numbers, TokenKeys
from .lexicon import Flag, Words, key

_WINDOWS = np.array([1, 2, 4, 8])
_FAR = 1 << 20
# Distances in sentences fall into the bands 1, 2 to 3, 4 to 8, 9 to 40, and further or never.
_BAND_LIMITS = np.array([1, 3, 8, 40])
_N_BANDS = len(_BAND_LIMITS) + 1
_N_WEIGHT_BANDS = 3


class Chains:
    """Links each chosen token to the nearest other sentences that have the same item."""

    def __init__(
        self, words: Words, chosen: NDArray[np.bool_], items: NDArray[np.unsignedinteger]
    ) -> None:
        self.n_sentences = len(words.starts)
        self.tokens = np.flatnonzero(chosen)
        pairs = items[self.tokens].astype(np.int64) << 31 | words.sentence[self.tokens]
        pairs, first, self.pair_of_token = np.unique(pairs, return_index=True, return_inverse=True)
        self.first_tokens = self.tokens[first]
        self.sentence = words.sentence[self.first_tokens]
        # Pairs of different items lie at least 2**30 apart, so they count as far.
        gaps = np.minimum(np.diff(pairs), _FAR)
        self.back = np.concatenate(([_FAR], gaps))[: len(pairs)]
        self.ahead = np.concatenate((gaps, [_FAR]))[: len(pairs)]
        self.back_band = np.searchsorted(_BAND_LIMITS, self.back)
        self.ahead_band = np.searchsorted(_BAND_LIMITS, self.ahead)
        self.is_seen = self.back <= _BAND_LIMITS[-1]

    def token_keys(self, words: Words, keys: NDArray[np.uint32]) -> TokenKeys:
        """One key a token, given one for each item in a sentence."""
        column = np.zeros((len(words.flags), 1), dtype=np.uint32)
        column[self.tokens, 0] = keys[self.pair_of_token]
        return TokenKeys(column, words.lengths)

    def numbers(self, name: str, weights: NDArray[np.float32]) -> Columns:
        mass = np.bincount(self.sentence, weights, self.n_sentences)
        shares = [
            self._shares(band, weights) / (mass + 1) for band in (self.back_band, self.ahead_band)
        ]
        matrix = np.vstack([self._overlaps(weights, mass) * 4, *shares]).astype(np.float32) * 2
        names = [
            *(f"{name}_overlap_{window}" for window in _WINDOWS),
            *(f"{name}_{side}_{limit}" for side in ("seen", "recurs") for limit in _BAND_LIMITS),
        ]
        return dict(zip(names, map(Numbers, matrix), strict=True))

    def _shares(self, bands: NDArray[np.intp], weights: NDArray[np.float32]) -> NDArray[np.float64]:
        """The weight of each sentence's items that stand again within each band's limit."""
        n = self.n_sentences
        totals = np.bincount(bands * n + self.sentence, weights, _N_BANDS * n)
        return np.cumsum(totals.reshape(_N_BANDS, n)[:-1], axis=0)

    def _overlaps(
        self, weights: NDArray[np.float32], mass: NDArray[np.number]
    ) -> NDArray[np.float64]:
        """The cosine of the items in the w sentences before each gap and the w after it.

        An item on both sides has exactly one link across the gap, so each link adds its weight to
        the run of gaps that have both its ends in reach.
        """
        n = self.n_sentences
        linked = np.flatnonzero(self.back < 2 * _WINDOWS[-1])
        later = self.sentence[linked]
        earlier = later - self.back[linked]
        windows = _WINDOWS[:, None]
        first = np.maximum(earlier + 1, later - windows + 1)
        stop = np.minimum(later, earlier + windows) + 1
        link_weights = (weights[linked] * (first < stop)).ravel()
        rows = np.arange(len(_WINDOWS))[:, None] * (n + 1)
        size = len(_WINDOWS) * (n + 1)
        steps = np.bincount((rows + first).ravel(), link_weights, size)
        steps -= np.bincount((rows + stop).ravel(), link_weights, size)
        shared = np.cumsum(steps.reshape(-1, n + 1), axis=1)[:, :n]
        totals = np.concatenate(([0], np.cumsum(mass)))
        gap = np.arange(n)
        before = totals[gap] - totals[np.maximum(gap - windows, 0)]
        after = totals[np.minimum(gap + windows, n)] - totals[gap]
        return shared / np.sqrt((before + 1) * (after + 1))


def band_keys(kind: str, n_classes: int) -> NDArray[np.uint32]:
    """Keys by a token's class, and the bands of the distances back and ahead to its like."""
    shape = (n_classes, _N_BANDS, _N_BANDS)
    keys = [key(kind, index) for index in range(int(np.prod(shape)))]
    return np.array(keys, dtype=np.uint32).reshape(shape)


_WORD_KEYS = band_keys("repeats", 2 * _N_WEIGHT_BANDS)


class Repetition(FeatureGroup):
    """Overlap of lemmas across each gap, weighted by their rarity."""

    def extract(self, sentences: Sentences) -> Columns:
        words = sentences.view(Words)
        chains = Chains(words, words.records["weight"] > 0, words.records["lemma"])
        weights = words.records["weight"][chains.first_tokens]
        is_name = words.has(Flag.CAPITAL | Flag.DIGITS)[chains.first_tokens]
        weight_band = np.minimum((weights * _N_WEIGHT_BANDS).astype(int), _N_WEIGHT_BANDS - 1)
        keys = _WORD_KEYS[2 * weight_band + is_name, chains.back_band, chains.ahead_band]
        return {
            "token_repeats": chains.token_keys(words, keys),
            **chains.numbers("lemma", weights),
            **chains.numbers("name", weights * is_name),
        }
