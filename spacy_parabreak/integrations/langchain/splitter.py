"""`ParagraphTextSplitter`."""

import copy
import os
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any

from langchain_core.documents import Document
from langchain_text_splitters import TextSplitter

from ...errors import ParabreakError
from ...pipeline.segmenter import Segmenter
from ...text.source import Source
from .chunks import Chunker
from .fitting import Limit, Span


class ParagraphTextSplitter(TextSplitter):
    """Chunks of whole paragraphs, each a slice of the text and at most `chunk_size` long.

    `lang`, `model` and the settings are those of `spacy_parabreak.split`. A text may be a string,
    or what `spacy_parabreak.read` returned.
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
        super().__init__(
            chunk_size, chunk_overlap, length_function, add_start_index=add_start_index
        )
        self._segmenter = Segmenter(lang, model, settings)

    def split_text(self, text: str | Source) -> list[str]:
        source = _as_source(text)
        return [source.text[start:end] for start, end in self._spans(source)]

    def create_documents(
        self, texts: Sequence[str | Source], metadatas: list[dict[Any, Any]] | None = None
    ) -> list[Document]:
        """The base class searches the text for each chunk, which fails where a passage repeats."""
        documents = []
        sources = map(_as_source, texts)
        for source, given in zip(sources, metadatas or [{}] * len(texts), strict=True):
            for start, end in self._spans(source):
                metadata = copy.deepcopy(given)
                if self._add_start_index:
                    metadata |= {"start_index": start, "end_index": end}
                if source.timings or source.turns:
                    metadata |= _moment(source, start, end)
                documents.append(Document(source.text[start:end], metadata=metadata))
        return documents

    def _spans(self, source: Source) -> list[Span]:
        if not source.text.strip():
            return []
        limit = Limit(source.text, self._length_function, self._chunk_size)
        return list(Chunker(self._segmenter.decide(source), limit, self._chunk_overlap))


def _as_source(text: object) -> Source:
    if isinstance(text, Source):
        return text
    if isinstance(text, str):
        return Source(text)
    raise ParabreakError(
        f"text must be a string or the result of read(), not {type(text).__name__}."
    )


def _moment(source: Source, start_char: int, end_char: int) -> dict[str, Any]:
    """When a slice of a transcript is spoken, and by whom."""
    place = attrgetter("start_char")
    first = max(bisect_right(source.turns, start_char, key=place) - 1, 0)
    turns = source.turns[first : bisect_left(source.turns, end_char, key=place)]
    start, end = source.times(start_char, end_char)
    speakers = dict.fromkeys(turn.speaker for turn in turns if turn.speaker)
    return {"start": start, "end": end, "speakers": list(speakers)}
