"""Who a document is about, and where it mentions that person and others."""

from .mentions import Mention, find_mentions

__all__ = ["Mention", "find_mentions"]
