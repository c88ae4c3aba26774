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
from ..documents import Document, read_corpus
from .documents import cut_into_documents
from .markdown import convert_markdown
from .plain import convert_plain
from .source import Source
from .tei import convert_tei
from .webpage import convert_html

Converter = Callable[[bytes, str, str | None], Source]
"""Called with a file's bytes, its name, and the encoding if the user gave one."""

CONVERTERS: dict[str, Converter] = {
    ".txt": convert_plain,
    ".md": convert_markdown,
    ".markdown": convert_markdown,
    ".html": convert_html,
    ".htm": convert_html,
    ".xhtml": convert_html,
    ".xml": convert_tei,
    ".tei": convert_tei,
}
DEFAULT_MAX_WORDS = 3000
_FORMATS = "text (.txt), Markdown (.md), HTML (.html) or TEI (.xml)"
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
            if path.suffix.lower() in CONVERTERS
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
                source = _read(path, encoding)
                groups = {
                    "author": source.author,
                    "file": name,
                    "folder": path.absolute().parent.name,
                }
                converted = _documents(source, name, groups[group_by] or name, max_words)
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


def _read(path: Path, encoding: str | None) -> Source:
    converter = CONVERTERS.get(path.suffix.lower())
    if converter is None:
        raise ParabreakError(f"{path}: unknown format. Save it as {_FORMATS}.")
    data = path.read_bytes()
    if converter is convert_tei and _HTML_START.search(data[:1024]):
        converter = convert_html
    try:
        source = converter(data, str(path), encoding)
    except RecursionError:
        raise ParabreakError(f"{path}: the markup is nested too deeply. Flatten it.") from None
    if source.n_paragraphs < 2:
        warnings.warn(
            f"{path} is left out: it takes two paragraphs of prose to show a break.", stacklevel=2
        )
        return Source()
    return source


def _documents(source: Source, name: str, group: str, max_words: int) -> list[Document]:
    parts = cut_into_documents(source.sections, max_words)
    return [
        Document(f"{name}#{number}" if parts[1:] else name, tuple(part), group, source.title)
        for number, part in enumerate(parts, 1)
        if part
    ]


def _with_unique_ids(documents: list[Document]) -> list[Document]:
    seen: Counter[str] = Counter()
    for index, document in enumerate(documents):
        seen[document.id] += 1
        if seen[document.id] > 1:
            documents[index] = replace(document, id=f"{document.id}~{seen[document.id]}")
    return documents
