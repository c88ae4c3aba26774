"""`ParagraphTextSplitter`."""

import copy
import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Literal

from langchain_core.documents import Document
from langchain_text_splitters import TextSplitter

from ...errors import ParabreakError
from ...models.catalogue import DEFAULT_MODEL
from ...pipeline.segmenter import Segmenter
from ...readers.markdown import looks_like_markdown, read_markdown
from ...readers.plain import read_pages
from ...text.source import Source
from ...writers.chunks import Chunk, chunk


class ParagraphTextSplitter(TextSplitter):
    """Chunks of whole paragraphs, each at most `chunk_size` long, as `spacy_parabreak.chunk` makes.

    `lang`, `model`, `punctuate` and the settings are those of `spacy_parabreak.split`. A text may
    be a string, or what `spacy_parabreak.read` returned. The arguments about separators are those
    of LangChain's splitters, and change nothing: the model finds the places to cut.
    """

    def __init__(
        self,
        chunk_size: int = 4000,
        chunk_overlap: int = 0,
        length_function: Callable[[str], int] = len,
        keep_separator: bool | Literal["start", "end"] = False,
        add_start_index: bool = True,
        strip_whitespace: bool = True,
        *,
        separator: str | None = None,
        separators: Sequence[str] | None = None,
        is_separator_regex: bool = False,
        lang: str | None = None,
        model: str | os.PathLike[str] = DEFAULT_MODEL,
        punctuate: bool = False,
        **settings: Any,
    ) -> None:
        super().__init__(
            chunk_size,
            chunk_overlap,
            length_function,
            keep_separator,
            add_start_index,
            strip_whitespace,
        )
        self._segmenter = Segmenter(lang, model, settings, punctuate)

    def split_text(self, text: str | Source) -> list[str]:
        return [each.text for each in self._chunks(_as_source(text))]

    def create_documents(
        self, texts: Sequence[str | Source], metadatas: list[dict[Any, Any]] | None = None
    ) -> list[Document]:
        """The base class searches the text for each chunk, which fails where a passage repeats."""
        documents = []
        sources = map(_as_source, texts)
        for source, given in zip(sources, metadatas or [{}] * len(texts), strict=True):
            for each in self._chunks(source):
                metadata = copy.deepcopy(given)
                if self._add_start_index:
                    metadata |= {"start_index": each.start_char, "end_index": each.end_char}
                if source.timings or source.turns:
                    metadata |= {"start": each.start, "end": each.end, "speakers": each.speakers}
                # Many vector stores refuse an empty list, and a loader may know the pages better.
                for name, value in (("headings", each.headings), ("pages", each.pages)):
                    if value:
                        metadata.setdefault(name, value)
                documents.append(Document(each.text, metadata=metadata))
        return documents

    def _chunks(self, source: Source) -> list[Chunk]:
        found = chunk(
            self._segmenter(source),
            self._chunk_size,
            length=self._length_function,
            overlap=self._chunk_overlap,
        )
        return list(map(_stripped, found)) if self._strip_whitespace else found


def _stripped(found: Chunk) -> Chunk:
    """A chunk of code may start with its indent."""
    text = found.text.lstrip()
    return replace(found, text=text, start_char=found.start_char + len(found.text) - len(text))


def _as_source(text: object) -> Source:
    """A loader's string holds a whole file, so its headings, tables and code are looked for."""
    if isinstance(text, Source):
        return text
    if not isinstance(text, str):
        raise ParabreakError(
            f"text must be a string or the result of read(), not {type(text).__name__}."
        )
    if looks_like_markdown(text):
        return read_markdown(text)
    found = read_pages(text.replace("\r\n", " \n"))
    return Source(text, blocks=found.blocks if len(found.text) == len(text) else ())
