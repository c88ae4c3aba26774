"""From a Doc to the sentences between which a paragraph may start."""

from .boundaries import find_sentences
from .units import Sentences

__all__ = ["Sentences", "find_sentences"]
