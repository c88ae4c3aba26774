"""The encoder of `accurate` in pipelines of formats 1 and 2, which has BERT's architecture."""

from .model import Transformer

__all__ = ["Transformer"]
