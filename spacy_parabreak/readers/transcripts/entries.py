"""What all transcripts in text come down to: entries, each opened by a time, a name or both."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ...text.source import Source
from ..clock import parse_clock
from ..located import warn_here
from ..segments import Segment, join_segments
from ..speakers import with_speakers

TIME = r"\d{1,3}:[0-5]\d(?::[0-5]\d)?(?:[.,]\d{1,3})?"
_ITEM = re.compile(r"(?:[*•]|\d\d?[.)]) ")


@dataclass
class Entry:
    start: float | None = None
    end: float | None = None
    speaker: str | None = None
    lines: list[str] = field(default_factory=list)
    """An empty one stands for a blank line."""
    label: str = ""
    """The time and the name, as the file has them."""
    new_paragraph: bool = False

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.lines))

    @property
    def blocks(self) -> list[str]:
        """A blank line or a list's item is a break that the writer made."""
        lines = ("\n" + line if _ITEM.match(line) else line for line in self.lines)
        return [block for block in "\n".join(lines).split("\n\n") if block.strip()]


@dataclass
class Transcript:
    before: list[str]
    """The lines above the first entry. They stay in the text."""
    entries: list[Entry]
    header: Sequence[str] = ()
    """The title, date and so on that the tool wrote there. They go, and a warning quotes them."""
    is_signed: bool = False
    """Whether the tool left something that gives it away."""
    has_labels: bool = False
    """Whether speakers may be marked in the text, as they are in captions."""
    lang: str | None = None

    def source(self) -> Source:
        if header := " / ".join(filter(None, self.header)):
            warn_here(f'The header was left out: "{header}". In a text file, --from text keeps it.')
        spoken = list(self._spoken())
        voices = {segment.speaker for segment in spoken if segment.text} | {None}
        if silent := sorted({str(e.speaker) for e in self.entries if e.speaker not in voices}):
            warn_here(
                f"These names have no words after them and were left out: {'; '.join(silent)}"
            )
        return self._joined(with_speakers(spoken) if self.has_labels else spoken)

    def labelled_source(self) -> Source:
        """For a guess: the labels are kept, and so are the breaks that stand before them."""
        for entry, after in pairwise(self.entries):
            after.new_paragraph |= bool(after.speaker) or bool(entry.text and not entry.lines[-1])
        return self._joined(list(self._spoken(keeps_labels=True)))

    def _joined(self, spoken: list[Segment]) -> Source:
        opening = [Segment(block, new_turn=True) for block in Entry(lines=self.before).blocks]
        if opening and spoken:
            spoken[0].new_turn = True
        return join_segments(opening + spoken, self.lang)

    def _spoken(self, *, keeps_labels: bool = False) -> Iterator[Segment]:
        speaker = None
        for entry in self.entries:
            speaker = entry.speaker or speaker
            blocks = entry.blocks or [""]
            for index, text in enumerate(blocks):
                yield Segment(
                    text,
                    entry.start,
                    entry.end if index == len(blocks) - 1 else None,
                    speaker,
                    new_turn=entry.new_paragraph or index > 0,
                    label=entry.label if keeps_labels and not index else "",
                )


class Style(NamedTuple):
    parse: Callable[[list[str]], Transcript]
    fits: Callable[[Transcript], bool] | None
    """Whether to guess that a file without the tool's signature is one."""
    example: str


Marks = dict[int, Entry]
"""The entry that each marked line opens, by the line's index."""


def find_marks(
    lines: list[str], pattern: re.Pattern[str], seconds: Callable[[str], float | None] = parse_clock
) -> Marks:
    """The pattern may have the groups `start`, `end`, `speaker` and `text`."""
    marks = {}
    for index, line in enumerate(lines):
        if match := pattern.fullmatch(line):
            found = match.groupdict()
            start, end = (
                seconds(time) if (time := found.get(key)) else None for key in ("start", "end")
            )
            text = found.get("text") or ""
            marks[index] = Entry(start, end, found.get("speaker"), [text], label_of(line, text))
    return marks


def label_of(line: str, text: str) -> str:
    return line.removesuffix(text) if text else line + "\n"


def in_order(marks: Marks) -> Marks:
    """Without the times that are out of step with both neighbours, which somebody said."""
    indices = list(marks)
    starts = [entry.start or 0.0 for entry in marks.values()]
    kept: Marks = {}
    before = 0.0
    for index, start, after in zip(indices, starts, [*starts[1:], float("inf")], strict=False):
        if before <= start <= after or after < before or not kept:
            kept[index], before = marks[index], start
    return kept


def cut_at(lines: list[str], marks: Marks) -> Transcript:
    edges = [*marks, len(lines)]
    for start, end in pairwise(edges):
        marks[start].lines += lines[start + 1 : end]
    return Transcript(lines[: edges[0]], list(marks.values()))


def share_times(parts: list[Entry], start: float | None, end: float | None) -> None:
    """Spread one stretch of time over the entries, as if they were spoken at an even pace."""
    total, done = sum(len(part.text) for part in parts) or 1, 0
    for part in parts:
        if part.start is None:
            is_known = start is not None and end is not None and end > start
            part.start = round(start + (end - start) * done / total, 3) if is_known else start  # type: ignore[operator]
        done += len(part.text)
