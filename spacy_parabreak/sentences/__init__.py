"""From a Doc to the sentences between which a paragraph may start."""

from .units import Sentences

__all__ = ["Sentences"]
