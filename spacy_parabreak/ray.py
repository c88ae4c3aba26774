"""Paragraphs for a whole archive, with Ray Data. It needs the `ray` extra."""

from .integrations.ray import add_paragraphs, split_archive

__all__ = ["add_paragraphs", "split_archive"]
