"""The tokens themselves, for the network to embed."""

import numpy as np

from ..sentences import Sentences
from .base import Columns, FeatureGroup, TokenKeys
from .lexicon import Flag, Words


class Tokens(FeatureGroup):
    """Each token's lower-case form, prefix, suffix and shape."""

    def extract(self, sentences: Sentences) -> Columns:
        words = sentences.view(Words)
        keys = np.column_stack(
            [words.records[name] for name in ("form", "prefix", "suffix", "shape")]
        )
        return {"token_forms": TokenKeys(keys, words.lengths)}


class TokenShapes(FeatureGroup):
    """What of a token means the same in any language: its shape, or the mark that it is."""

    def extract(self, sentences: Sentences) -> Columns:
        words = sentences.view(Words)
        marks = np.where(words.has(Flag.WORD), 0, words.records["form"])
        keys = np.column_stack([marks, words.records["shape"]])
        return {"token_shapes": TokenKeys(keys, words.lengths)}
