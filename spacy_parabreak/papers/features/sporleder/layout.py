"""Where a sentence stands and how long it is."""

import numpy as np

from ....features.base import Columns, Distances, FeatureGroup
from ....features.token_table import TokenTable
from ....sentences import Sentences
from ..columns import numbers


class Distance(FeatureGroup):
    """The sentences and the words since the last break."""

    def extract(self, sentences: Sentences) -> Columns:
        tokens = sentences.view(TokenTable)
        return {
            "dist_s": Distances(np.ones(len(sentences), dtype=np.float32)),
            "dist_w": Distances(tokens.count(tokens.is_word).astype(np.float32)),
        }


class Length(FeatureGroup):
    def extract(self, sentences: Sentences) -> Columns:
        tokens = sentences.view(TokenTable)
        return {"length": numbers(tokens.count(tokens.is_word))}


class Position(FeatureGroup):
    """The sentence's number, counted from one, over the number of sentences."""

    def extract(self, sentences: Sentences) -> Columns:
        return {"rel_pos": numbers(np.arange(1, len(sentences) + 1) / len(sentences))}
