"""What every reader gives: a text, and what its file says about it."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from operator import itemgetter
from typing import Literal, NamedTuple

from .hints import Hints
from .layout import Layout

Kind = Literal["prose", "heading", "item", "quote", "verse", "code", "table", "caption", "footnote"]

_START_CHAR = itemgetter(0)


class Timing(NamedTuple):
    """When a word or a whole caption is spoken."""

    start_char: int
    end_char: int
    start: float
    end: float | None

    def at(self, char: int) -> float | None:
        """The time at an offset, as if the characters were spoken at an even pace."""
        if char <= self.start_char:
            return self.start
        if char >= self.end_char or self.end is None:
            return self.end
        share = (char - self.start_char) / (self.end_char - self.start_char)
        return round(self.start + share * (self.end - self.start), 3)


class Turn(NamedTuple):
    """Where another voice starts. Captions may mark that without giving a name."""

    start_char: int
    speaker: str | None


class Label(NamedTuple):
    """A name or a time that left the text on a guess. Every output gives it back, in its place."""

    start_char: int
    """Of the words that it stood before."""
    text: str
    """As the file has it."""


class PageStart(NamedTuple):
    start_char: int
    number: int
    """From 1, as a viewer counts."""


class Block(NamedTuple):
    """A part of the text whose kind the reader knows. Only prose may be split."""

    start_char: int
    end_char: int
    kind: Kind = "prose"
    level: int | None = None
    """A heading's, from 1."""
    depth: int = 0
    """How many lists an item's own list lies in."""

    @property
    def is_prose(self) -> bool:
        return self.kind == "prose"


@dataclass(frozen=True)
class Source:
    text: str
    lang: str | None = None
    """The language that the file claims."""
    name: str | None = None
    title: str | None = None
    """What the file calls itself."""
    author: str | None = None
    is_markdown: bool = False
    """Whether the text still holds its markup. Any other text is literal."""
    timings: Sequence[Timing] = field(default=(), repr=False)
    word_times: bool = field(default=False, repr=False)
    turns: Sequence[Turn] = field(default=(), repr=False)
    labels: Sequence[Label] = field(default=(), repr=False)
    blocks: Sequence[Block] = field(default=(), repr=False)
    """None at all, or in order with only whitespace between them.

    An item's text starts with its bullet or number, if it has one. A table has a row on each line
    and a tab between cells. Verse and code keep their lines.
    """
    pages: Sequence[PageStart] = field(default=(), repr=False)
    names: Sequence[tuple[int, int]] = field(default=(), repr=False)
    """The spans that a glossary spelt, in order. No mark or break falls inside one."""
    layout: Layout | None = field(default=None, repr=False)

    def hints(self, keep_breaks: str = "blank_lines") -> Hints:
        breaks = [turn.start_char for turn in self.turns[1:]] + [
            block.start_char
            for before, block in pairwise(self.blocks)
            if keep_breaks != "none" or not (before.is_prose and block.is_prose)
        ]
        if self.layout and keep_breaks != "none":
            breaks += self.layout.breaks
        pauses = [
            (timing.start_char, max(timing.start - before.end, 0.0))
            for before, timing in pairwise(self.timings)
            # Words without times may stand between the two.
            if before.end is not None and not self.text[before.end_char : timing.start_char].strip()
        ]
        return Hints(
            breaks=breaks, pauses=pauses, is_timed=bool(self.timings), word_times=self.word_times
        )

    def times(self, start_char: int, end_char: int) -> tuple[float | None, float | None]:
        first = bisect_right(self.timings, start_char, key=itemgetter(1))
        last = bisect_left(self.timings, end_char, key=_START_CHAR) - 1
        if first > last:
            return None, None
        start = self.timings[first].at(start_char)
        if start is None:
            start = self.timings[first].start
        end = self.timings[last].at(end_char)
        return start, None if end is None else max(start, end)

    def speaker_at(self, char: int) -> str | None:
        index = bisect_right(self.turns, char, key=_START_CHAR)
        return self.turns[index - 1].speaker if index else None

    def page_at(self, char: int) -> int | None:
        index = bisect_right(self.pages, char, key=_START_CHAR)
        return self.pages[index - 1].number if index else None

    def block_at(self, char: int) -> Block | None:
        index = bisect_right(self.blocks, char, key=_START_CHAR)
        return self.blocks[index - 1] if index else None
