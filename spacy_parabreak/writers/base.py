"""What the writers share."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ..errors import ParabreakError
from ..readers.jsonl import Record
from ..text.outline import Outline
from ..text.source import Source

DEFAULT_CHUNK_CHARS = 2000


class Document(NamedTuple):
    outline: Outline
    record: Record | None = None
    """The line of JSON Lines that held the text."""


@dataclass(frozen=True, kw_only=True)
class Writer:
    """An output is `opening`, then each `document` with `separator` between, then `closing`."""

    suffix: ClassVar[str]
    separator: ClassVar[str] = ""
    is_binary: ClassVar[bool] = False
    has_links: ClassVar[bool] = False
    is_for_one_recording: ClassVar[bool] = False

    wrap: int | None = None
    unwrap: bool = True
    timestamps: bool = False
    speakers: bool = True
    link: str | None = None
    """The recording's address, as `checked_link` gives it."""
    title: str | None = None
    chunk_chars: int | None = None
    many: bool = False
    """Whether the output may hold more than one document."""

    def __post_init__(self) -> None:
        for name in ("wrap", "chunk_chars"):
            value = getattr(self, name)
            if value is not None and (type(value) is not int or value < 1):
                raise ParabreakError(f"{name} must be at least 1, or None, not {value!r}.")
        if self.title is not None and not isinstance(self.title, str):
            raise ParabreakError(f"title must be a string, or None, not {self.title!r}.")

    def stream(self, documents: Iterable[Document]) -> Iterator[bytes]:
        """The output, a part as soon as its document has come."""
        return map(encoded, self.parts(documents))

    def parts(self, documents: Iterable[Document]) -> Iterator[str]:
        is_open = False
        for each in documents:
            yield (self.separator if is_open else self.opening(each.outline)) + self.entry(each)
            is_open = True
        if not is_open:
            yield self.opening(Outline([], Source(""), None))
        yield self.closing()

    def opening(self, first: Outline) -> str:
        return ""

    def entry(self, document: Document) -> str:
        return self.document(document.outline)

    def document(self, outline: Outline) -> str:
        raise NotImplementedError

    def closing(self) -> str:
        return ""

    def lines(self, text: str, indent: int = 0) -> list[str]:
        """Wrapped so as to leave room for an indent, if that is asked for."""
        if self.wrap is None:
            return text.split("\n")
        width = max(self.wrap - indent, 1)
        wrapper = textwrap.TextWrapper(width, break_long_words=False, break_on_hyphens=False)
        return [short for line in text.split("\n") for short in wrapper.wrap(line)]


def require_times(outline: Outline, what: str) -> None:
    if outline and not outline.source.timings:
        name = f"{outline.source.name}: " if outline.source.name else ""
        raise ParabreakError(
            f"{name}{what} need times, and this input has none. Give captions or a timed "
            "transcript, or choose another output format."
        )


def clock(seconds: float) -> str:
    minutes, seconds = divmod(max(int(seconds), 0), 60)
    return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"


def short_clock(seconds: float) -> str:
    """As players show it: 0:05, 12:44 or 1:02:05."""
    return re.sub(r"^(00:)?0?", "", clock(seconds))


def one_line(text: str) -> str:
    return " ".join(text.split())


def encoded(output: str) -> bytes:
    """UTF-8. Half a surrogate pair, which JSON input may hold, comes out as its JSON escape."""
    return output.encode("utf-8", "backslashreplace")
