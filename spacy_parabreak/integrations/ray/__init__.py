"""Paragraphs for a whole archive, with Ray Data. It needs the `ray` extra."""

from ..extras import require_extra

require_extra("ray", "ray", "pyarrow", "pandas")

from .archive import split_archive  # noqa: E402
from .stage import add_paragraphs  # noqa: E402

__all__ = ["add_paragraphs", "split_archive"]
