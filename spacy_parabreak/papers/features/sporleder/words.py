"""A sentence's words, and how many it shares with the sentence before."""

from itertools import pairwise

from ....features.base import Columns, FeatureGroup, Texts
from ....features.token_table import TokenTable
from ....sentences import Sentences
from ..columns import numbers


class FirstWords(FeatureGroup):
    """The two word features that Filippova and Strube keep."""

    def extract(self, sentences: Sentences) -> Columns:
        words = sentences.view(TokenTable).words()
        return {
            "w1": Texts([each[:1] for each in words]),
            "w2": Texts([each[:2] for each in words]),
        }


class Words(FeatureGroup):
    def extract(self, sentences: Sentences) -> Columns:
        words = sentences.view(TokenTable).words()
        return {"w3": Texts([each[:3] for each in words]), "w_all": Texts(words)}


class WordOverlap(FeatureGroup):
    """Dice's coefficient, 2|X ∩ Y| / (|X| + |Y|), over the sets of lower-case words."""

    def extract(self, sentences: Sentences) -> Columns:
        words = map(set, sentences.view(TokenTable).words("LOWER"))
        dice = [2 * len(x & y) / max(len(x) + len(y), 1) for x, y in pairwise(words)]
        return {"w_over": numbers([0, *dice])}
