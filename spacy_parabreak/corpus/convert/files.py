"""Find a user's files, and turn each into documents."""

import os
import re
import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from ...errors import ParabreakError
from ...readers import read
from ...readers.formats import FORMAT_OF_SUFFIX
from ...readers.located import errors_name
from ...text.source import Source
from ..documents import Document, read_corpus
from .documents import documents_of
from .prose import passages_of
from .reachable import with_reachable_breaks
from .tei import read_tei

_FORMAT_OF_SUFFIX = {
    **{
        suffix: name
        for suffix, name in FORMAT_OF_SUFFIX.items()
        if name in ("text", "markdown", "html", "docx", "epub", "pdf")
    },
    **dict.fromkeys([".xml", ".tei"], "tei"),
}
DEFAULT_MAX_WORDS = 3000
_FORMATS = "text (.txt), Markdown (.md), HTML, Word (.docx), EPUB, PDF or TEI (.xml)"
_HTML_START = re.compile(rb"<!doctype html|<html[\s>]", re.IGNORECASE)


def is_corpus_file(path: Path) -> bool:
    return path.name.lower().endswith((".jsonl", ".jsonl.gz"))


def find_files(sources: Sequence[Path]) -> list[Path]:
    """The files named, and those of a known format in the folders named, each once."""
    found: list[Path] = []
    for source in sources:
        if not source.exists():
            raise ParabreakError(f"{source} does not exist. Name a file or a folder of documents.")
        if not source.is_dir():
            found.append(source)
            continue
        inside = [
            path
            for path in sorted(source.rglob("*"))
            if path.suffix.lower() in _FORMAT_OF_SUFFIX
            and path.is_file()
            and not any(part.startswith(".") for part in path.relative_to(source).parts)
        ]
        if not inside:
            raise ParabreakError(f"{source} has no documents. They must be {_FORMATS}.")
        found += inside
    return list({path.resolve(): path for path in found}.values())


def convert_files(
    paths: Sequence[Path],
    *,
    on_error: Callable[[Exception], None],
    group_by: str = "author",
    max_words: int = DEFAULT_MAX_WORDS,
    encoding: str | None = None,
) -> list[Document]:
    """The documents of every file that can be read. A text that stands twice is kept once."""
    documents: dict[tuple[str, ...], Document] = {}
    for path, name in zip(tqdm(paths, disable=None, leave=False), _names(paths), strict=True):
        try:
            if is_corpus_file(path):
                converted = read_corpus(path)
            else:
                converted = _converted(path, name, group_by, max_words, encoding)
        except (ParabreakError, OSError) as error:
            on_error(error)
            continue
        for document in converted:
            documents.setdefault(document.paragraphs, document)
    if not documents:
        raise ParabreakError(f"No file gave any paragraphs. Documents must be {_FORMATS}.")
    return _with_unique_ids(list(documents.values()))


def _names(paths: Sequence[Path]) -> list[str]:
    """Each path from the folder that holds them all, without its suffix where that is clear."""
    whole = [Path(os.path.abspath(path)) for path in paths]  # noqa: PTH100
    root = os.path.commonpath([path.parent for path in whole])
    relative = [path.relative_to(root) for path in whole]
    stems = Counter(path.with_suffix("") for path in relative)
    return [
        (path if stems[path.with_suffix("")] > 1 else path.with_suffix("")).as_posix()
        for path in relative
    ]


def _converted(
    path: Path, name: str, group_by: str, max_words: int, encoding: str | None
) -> list[Document]:
    source, format = _read(path, encoding)
    passages = passages_of(source, is_marked_up=format == "tei")
    passages = with_reachable_breaks(passages, source.lang)
    if len(passages) < 2:
        warnings.warn(
            f"{path} is left out: it takes two paragraphs of prose to show a break.", stacklevel=2
        )
        return []
    group = {"author": source.author, "file": name, "folder": path.absolute().parent.name}[group_by]
    first_heading = next((words for _, words in passages[0].headings), None)
    title = source.title or (first_heading if source.is_markdown else None)
    return documents_of(passages, Document(name, (), group or name, title), max_words)


def _read(path: Path, encoding: str | None) -> tuple[Source, str]:
    format = _FORMAT_OF_SUFFIX.get(path.suffix.lower())
    if format is None:
        raise ParabreakError(f"{path}: unknown format. Save it as {_FORMATS}.")
    if format == "tei":
        data = path.read_bytes()
        if not _HTML_START.search(data[:1024]):
            with errors_name(str(path)):
                return read_tei(data, encoding), format
        format = "html"
    is_printed = format == "text"
    source = read(
        path, format=format, encoding=encoding, dehyphenate=is_printed, drop_page_headers=is_printed
    )
    return source, format


def _with_unique_ids(documents: list[Document]) -> list[Document]:
    seen: Counter[str] = Counter()
    for index, document in enumerate(documents):
        seen[document.id] += 1
        if seen[document.id] > 1:
            documents[index] = replace(document, id=f"{document.id}~{seen[document.id]}")
    return documents
