"""`ParagraphTextSplitter`."""

import copy
import os
from collections.abc import Callable
from dataclasses import fields
from typing import Any

from langchain_core.documents import Document
from langchain_text_splitters import TextSplitter

from ...errors import ParabreakError
from ...pipeline.segmenter import Segmenter
from ...settings import Settings
from ...text.source import Source
from .chunks import Chunker, Span


class ParagraphTextSplitter(TextSplitter):
    """Chunks of whole paragraphs, each a slice of the text and at most `chunk_size` long.

    `lang`, `model` and the settings are those of `spacy_parabreak.split`.
    """

    def __init__(
        self,
        chunk_size: int = 4000,
        chunk_overlap: int = 0,
        length_function: Callable[[str], int] = len,
        *,
        add_start_index: bool = True,
        lang: str | None = None,
        model: str | os.PathLike[str] = "fast",
        **settings: Any,
    ) -> None:
        names = [field.name for field in fields(Settings)]
        if unknown := sorted(settings.keys() - names):
            raise ParabreakError(
                f"ParagraphTextSplitter has no argument {unknown[0]!r}. Its chunks are always "
                f"slices without outer whitespace. The settings are {', '.join(names)}."
            )
        super().__init__(
            chunk_size, chunk_overlap, length_function, add_start_index=add_start_index
        )
        self._segmenter = Segmenter(lang, model, settings)

    def split_text(self, text: str) -> list[str]:
        return [text[start:end] for start, end in self._spans(text)]

    def create_documents(
        self, texts: list[str], metadatas: list[dict[Any, Any]] | None = None
    ) -> list[Document]:
        """The base class searches the text for each chunk, which fails where a passage repeats."""
        documents = []
        for text, metadata in zip(texts, metadatas or [{}] * len(texts), strict=True):
            for start, end in self._spans(text):
                offsets = {"start_index": start, "end_index": end} if self._add_start_index else {}
                documents.append(
                    Document(text[start:end], metadata={**copy.deepcopy(metadata), **offsets})
                )
        return documents

    def _spans(self, text: str) -> list[Span]:
        if not isinstance(text, str):
            raise ParabreakError(f"text must be a string, not {type(text).__name__}.")
        if not text.strip():
            return []
        chunker = Chunker(text, self._length_function, self._chunk_size)
        return chunker.chunks(self._segmenter.decide(Source(text)), self._chunk_overlap)
