"""What `segment` returns and the writers take."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .source import Kind, Source


@dataclass(frozen=True)
class Paragraph:
    """A slice of the input. What is not known is None."""

    text: str
    start_char: int
    end_char: int
    probability: float | None = None
    """That a paragraph starts here. It is 1 for the first, and for breaks that the input had."""
    start: float | None = None
    """In seconds, as is `end`."""
    end: float | None = None
    speaker: str | None = None
    kind: Kind = "prose"
    level: int | None = None
    """A heading's, from 1."""
    page: int | None = None
    """Where it starts, from 1."""

    # These are no fields, which would make them part of the output.
    _file = None  # `write` never replaces it
    _outline = None  # so that a selection of paragraphs still knows its source


@dataclass(frozen=True)
class Chapter:
    """A run of paragraphs. If the first is a heading, that is the title; any other was made."""

    title: str
    paragraphs: list[Paragraph]
    start_char: int
    end_char: int
    start: float | None = None
    end: float | None = None


class Outline(list[Paragraph]):
    """Paragraphs, with the text that their offsets index, its language and any chapters."""

    def __init__(
        self,
        paragraphs: Iterable[Paragraph],
        source: Source,
        lang: str | None,
        chapters: Sequence[Chapter] = (),
        *,
        sentences: Mapping[int, float] | None = None,
    ) -> None:
        super().__init__(paragraphs)
        self.chapters = list(chapters)
        self.title: str | None = None
        """One that was made for the whole text, along with its chapters."""
        self.source = source
        self.lang = lang
        self.sentences = sentences or {}
        """The offset of each gap, in order, and the probability of a paragraph there."""
        file = Path(source.name).absolute() if source.name else None
        for paragraph in self:
            object.__setattr__(paragraph, "_file", file)
            object.__setattr__(paragraph, "_outline", self)

    @property
    def text(self) -> str:
        return self.source.text


def source_files(paragraphs: Iterable[Paragraph | str]) -> set[Path]:
    """The files that any selection of paragraphs was read from. A string cannot tell."""
    files = {each._file for each in paragraphs if isinstance(each, Paragraph)}
    name = paragraphs.source.name if isinstance(paragraphs, Outline) else None
    return {Path(file) for file in (*files, name) if file}
