"""A text splitter for LangChain. It needs the `langchain` extra."""

from .integrations.langchain import ParagraphTextSplitter

__all__ = ["ParagraphTextSplitter"]
