"""What the writers share."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, NamedTuple

from ..errors import ParabreakError
from ..readers.segments import join_lines
from ..text.layout import Layout
from ..text.outline import Outline, Paragraph


class Passage(NamedTuple):
    """A paragraph as people read it."""

    time: str | None
    speaker: str | None
    text: str
    """If the writer unwraps, each line end that is left is one that the author meant."""


@dataclass(frozen=True, kw_only=True)
class Writer:
    """An output is `opening`, then each `document` with `separator` between, then `closing`."""

    suffix: ClassVar[str]
    separator: ClassVar[str] = ""

    wrap: int | None = None
    unwrap: bool = True
    timestamps: bool = False
    speakers: bool = True
    many: bool = False
    """Whether the output may hold more than one document."""

    def __post_init__(self) -> None:
        if self.wrap is not None and (type(self.wrap) is not int or self.wrap < 1):
            raise ParabreakError(f"wrap must be a width of at least 1, or None, not {self.wrap!r}.")

    def opening(self, first: Outline) -> str:
        return ""

    def document(self, paragraphs: Outline) -> str:
        raise NotImplementedError

    def closing(self) -> str:
        return ""

    def passages(self, paragraphs: Outline) -> Iterator[Passage]:
        """A speaker is named where they start, and not again."""
        before = None
        for each in paragraphs:
            time = clock(each.start) if self.timestamps and each.start is not None else None
            speaker = each.speaker if self.speakers and each.speaker != before else None
            before = each.speaker
            if self.unwrap:
                text = _unwrapped(each, paragraphs.source.layout)
            else:
                text = "\n".join(filter(str.strip, each.text.splitlines()))
            yield Passage(time, speaker, text)

    def lines(self, text: str) -> list[str]:
        if self.wrap is None:
            return text.split("\n")
        wrapper = textwrap.TextWrapper(self.wrap, break_long_words=False, break_on_hyphens=False)
        return [short for line in text.split("\n") for short in wrapper.wrap(line)]


def _unwrapped(paragraph: Paragraph, layout: Layout | None) -> str:
    """On one line, but for the line ends of verse, signatures and the like."""
    start, end = paragraph.start_char, paragraph.start_char + len(paragraph.text)
    edges = [start, *(layout.line_edges(start, end) if layout else ()), end]
    parts = (paragraph.text[first - start : last - start] for first, last in pairwise(edges))
    return "\n".join(filter(None, (join_lines(part.splitlines()) for part in parts)))


def clock(seconds: float) -> str:
    minutes, seconds = divmod(int(seconds), 60)
    return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"


def encoded(output: str) -> bytes:
    """UTF-8. Half a surrogate pair, which JSON input may hold, comes out as its JSON escape."""
    return output.encode("utf-8", "backslashreplace")
