"""The word model, which proposes and scores sentences in text without punctuation."""

from .model import WordModel
from .proposals import propose_sentences

__all__ = ["WordModel", "propose_sentences"]
