"""The tokens themselves, for the network to embed."""

import numpy as np

from ..sentences import Sentences
from .base import Categories, Columns, FeatureGroup, TokenKeys
from .lexicon import Flag, Words, key

_MIXER, _PAIR = np.uint32(0x9E3779B1), np.uint32(key("pair", ""))


class TokenForms(FeatureGroup):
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


class TokenPairs(FeatureGroup):
    """Each token with the one before it, as in "for example", or a word of two characters."""

    def extract(self, sentences: Sentences) -> Columns:
        words = sentences.view(Words)
        forms = words.records["form"]
        before = np.append(np.uint32(0), forms[:-1])
        before[words.starts] = 0
        pairs = before * _MIXER + forms + _PAIR
        return {"token_pairs": TokenKeys(pairs[:, None], words.lengths)}


class Language(FeatureGroup):
    """The language's code, for a network that several languages share."""

    def extract(self, sentences: Sentences) -> Columns:
        return {"language": Categories([sentences.language.lang] * len(sentences))}
