"""Chunks for retrieval."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from numbers import Integral
from operator import itemgetter
from typing import Any

from ...errors import ParabreakError
from ...text.outline import Outline, Paragraph
from ..base import DEFAULT_CHUNK_CHARS, Document, Writer
from ..json import json_line
from ..labels import LabelledText, guessed_labels, merged, name_label, names, turn_labels
from ..selection import as_outline, listed
from .fitting import Limit
from .packing import Packer
from .sections import sections, units


@dataclass(frozen=True)
class Chunk:
    text: str
    """The slice from `start_char` to `end_char`, with the speakers' names put in."""
    start_char: int
    end_char: int
    headings: list[str]
    """The headings and the chapter's title above it, from the outermost."""
    pages: list[int]
    start: float | None
    """In seconds, as is `end`."""
    end: float | None
    speakers: list[str]


def chunk(
    paragraphs: Iterable[Paragraph | str],
    size: int,
    *,
    length: Callable[[str], int] = len,
    overlap: int = 0,
) -> list[Chunk]:
    """Pack the result of `segment` or `split` into chunks that end with paragraphs where they can.

    size: the most that `length` may give for a chunk's text. `length` may count tokens.
    overlap: the most that a chunk repeats of the one before, in whole paragraphs or sentences.
    """
    for name, value, least in (("size", size, 1), ("overlap", overlap, 0)):
        if not isinstance(value, Integral) or isinstance(value, bool) or value < least:
            raise ParabreakError(f"{name} must be a whole number from {least}, not {value!r}.")
    if overlap > size:
        raise ParabreakError(f"overlap must be at most size, which is {size}, not {overlap}.")
    if not callable(length):
        raise ParabreakError(f"length must be a function such as len, not {length!r}.")
    given = listed(paragraphs)
    outline = given[0]._outline if given else None
    if isinstance(paragraphs, Outline):
        outline = paragraphs
    elif outline is None or any(each._outline is not outline for each in given):
        given = outline = as_outline(given)
    return list(_chunks(outline, given, size, length, overlap, speakers=True))


class ChunksWriter(Writer):
    """A line of JSON for each chunk. Among many documents, `id` says which it is from."""

    suffix = ".jsonl"

    def entry(self, document: Document) -> str:
        outline, record = document
        origin = record.fields.get("id", record.number) if record else outline.source.name
        fields = {"id": origin} if self.many else {}
        size = self.chunk_chars or DEFAULT_CHUNK_CHARS
        found = _chunks(outline, outline, size, len, 0, speakers=self.speakers)
        return "".join(json_line(fields | asdict(each)) + "\n" for each in found)


def _chunks(
    outline: Outline,
    chosen: Sequence[Paragraph],
    size: int,
    length: Callable[[str], int],
    overlap: int,
    *,
    speakers: bool,
) -> Iterator[Chunk]:
    source = outline.source
    labels = guessed_labels(source, speakers=speakers)
    named = turn_labels(source, labels) if speakers else []
    labelled = LabelledText(source.text, merged(named, labels))

    def lead(start: int) -> str:
        """A chunk that starts inside a turn names its speaker too, unless that leaves no room."""
        at = labelled.back(start)
        name = source.speaker_at(at) if speakers else None
        opening = "".join(text for _, text in labelled.labels(at, at + 1))
        if source.is_markdown:
            opening += source.text[at : at + len(name or "") + len("**")]
        if not name or names(opening, name):
            return ""
        return name_label(name) if 2 * length(name_label(name)) <= size else ""

    limit = Limit(labelled.text, length, size, lead)
    for headings, paragraphs in sections(outline, chosen):
        for start, end in Packer(units(outline, paragraphs, labelled, limit), limit, overlap):
            span = labelled.back(start), labelled.back(end)
            yield Chunk(
                limit.shown(start, end) if limit.fits(start, end) else labelled.text[start:end],
                *span,
                list(headings),
                _values(source.pages, *span),
                *source.times(*span),
                _values(source.turns, *span) if speakers else [],
            )


def _values(changes: Sequence[tuple[int, Any]], start: int, end: int) -> list[Any]:
    """The pages or the speakers that hold in a slice."""
    first = max(bisect_right(changes, start, key=itemgetter(0)) - 1, 0)
    within = changes[first : bisect_left(changes, end, key=itemgetter(0))]
    return list(dict.fromkeys(value for _, value in within if value))
