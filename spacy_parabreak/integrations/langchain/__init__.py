"""A text splitter for LangChain. It needs the `langchain` extra."""

from ..extras import require_extra

require_extra("langchain", "langchain_text_splitters")

from .splitter import ParagraphTextSplitter  # noqa: E402

__all__ = ["ParagraphTextSplitter"]
