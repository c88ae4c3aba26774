"""The corpus format: JSON Lines, plain or gzipped, with one paragraphed document a line."""

import gzip
import json
import zlib
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any

from ..errors import ParabreakError
from ..text.words import separator

LINE_SHAPE = '{"id": ..., "paragraphs": ["...", ...]}'


@dataclass(frozen=True)
class Document:
    id: str
    paragraphs: tuple[str, ...]
    group: str | None = None
    title: str | None = None
    sections: tuple[int, ...] | None = None
    """The indexes of the paragraphs that open a section, if that is known."""
    titles: tuple[str, ...] = ()
    """One for each section, or none at all."""
    speakers: tuple[str | None, ...] = ()
    """One for each paragraph, or none at all."""
    chains: Sequence[Sequence[Sequence[int]]] = field(default=(), compare=False)
    """Coreference: for each chain, the start and the end in `text` of each mention."""

    @property
    def text(self) -> str:
        """The text as a model sees it, with nothing left to give a break away."""
        return self._separator.join(self.paragraphs)

    @property
    def starts(self) -> list[int]:
        """The offset of each paragraph in `text`."""
        between = len(self._separator)
        return [0, *accumulate(len(paragraph) + between for paragraph in self.paragraphs[:-1])]

    @cached_property
    def _separator(self) -> str:
        return separator(self.paragraphs)


def read_corpus(path: str | Path) -> list[Document]:
    path = Path(path)
    try:
        data = path.read_bytes()
        if data.startswith(b"\x1f\x8b"):
            data = gzip.decompress(data)
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise ParabreakError(
            f"{path}: cannot read the corpus ({reason}). `parabreak convert` makes one."
        ) from None
    try:
        lines = data.decode("utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise ParabreakError(f"{path}: the corpus is not UTF-8. Save it as UTF-8.") from None
    documents = [
        _parse_line(line, path, number) for number, line in enumerate(lines, 1) if line.strip()
    ]
    documents = [document for document in documents if document.paragraphs]
    if not documents:
        raise ParabreakError(f"{path}: the corpus has no text. Each line must be {LINE_SHAPE}.")
    return documents


def has_split(folder: Path, split: str) -> bool:
    return any(folder.glob(f"{split}.jsonl*"))


def find_split(folder: str | Path, split: str) -> Path:
    """The `train`, `dev` or `test` file of a corpus folder."""
    for suffix in (".jsonl.gz", ".jsonl"):
        if (path := Path(folder) / f"{split}{suffix}").is_file():
            return path
    raise ParabreakError(
        f"{folder} has no {split}.jsonl or {split}.jsonl.gz. `parabreak convert` makes them."
    )


def _parse_line(line: str, path: Path, number: int) -> Document:
    try:
        row = json.loads(line)
    except (ValueError, RecursionError):
        row = None
    paragraphs = row.get("paragraphs") if isinstance(row, dict) else None
    if not isinstance(paragraphs, list) or not all(isinstance(p, str) for p in paragraphs):
        raise ParabreakError(f"{path}, line {number}: each line must be JSON like {LINE_SHAPE}.")
    kept = [index for index, paragraph in enumerate(paragraphs) if paragraph.strip()]
    lists: dict[str, list[Any]] = {k: value for k, value in row.items() if isinstance(value, list)}
    sections, titles, speakers = (lists.get(key, []) for key in ("sections", "titles", "speakers"))
    if not all(type(index) is int and 0 <= index < len(paragraphs) for index in sections):
        raise ParabreakError(f"{path}, line {number}: sections must be indexes of paragraphs.")
    try:
        chains = [[(int(a), int(b)) for a, b in chain] for chain in row.get("chains") or ()]
    except (TypeError, ValueError, OverflowError):
        raise ParabreakError(
            f"{path}, line {number}: each of chains must be a list of [start, end] offsets."
        ) from None
    return Document(
        id=str(row.get("id", number)),
        paragraphs=tuple(" ".join(paragraphs[index].split()) for index in kept),
        sections=tuple(bisect_left(kept, index) for index in sections) if sections else None,
        titles=tuple(str(each or "") for each in titles) if len(titles) == len(sections) else (),
        speakers=tuple(speakers[i] for i in kept) if len(speakers) == len(paragraphs) else (),
        chains=chains,
        group=None if row.get("group") is None else str(row["group"]),
        title=None if row.get("title") is None else str(row["title"]),
    )
