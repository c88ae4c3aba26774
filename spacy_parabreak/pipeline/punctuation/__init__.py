"""Restore stops, commas and capitals, once the paragraphs are decided."""

from .punctuator import Punctuator

__all__ = ["Punctuator"]
