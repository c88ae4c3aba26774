"""Replace parts of a text, and keep track of where its other characters went."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import itemgetter

from .source import Source, Timing, Turn

Edit = tuple[int, int, str]
"""The start and end of what goes, and what comes in its place."""


class EditedText:
    def __init__(self, text: str, edits: Iterable[Edit]) -> None:
        """`edits` are in order and do not overlap."""
        parts = []
        # Each unchanged stretch, as its start in the old and the new text and its length.
        self._kept: list[tuple[int, int, int]] = []
        done = length = 0
        for start, end, replacement in [*edits, (len(text), len(text), "")]:
            self._kept.append((done, length, start - done))
            parts += [text[done:start], replacement]
            length += start - done + len(replacement)
            done = end
        self.text = "".join(parts)

    def forward(self, offset: int) -> int:
        old, new, length = self._kept[bisect_right(self._kept, offset, key=itemgetter(0)) - 1]
        return new + min(offset - old, length)

    def back(self, offset: int) -> int:
        old, new, length = self._kept[bisect_right(self._kept, offset, key=itemgetter(1)) - 1]
        return old + min(offset - new, length)


def edited(source: Source, edits: Iterable[Edit]) -> Source:
    """The source after the edits, less the times, turns and blocks that they leave empty."""
    result = EditedText(source.text, edits)

    def moved(start: int, end: int) -> tuple[int, int] | None:
        start, end = result.forward(start), result.forward(end)
        content = result.text[start:end]
        first = end - len(content.lstrip())
        return (first, first + len(content.strip())) if first < end else None

    turn_ends = [*(turn.start_char for turn in source.turns), len(source.text)][1:]
    return replace(
        source,
        text=result.text,
        timings=[
            Timing(*span, timing.start, timing.end)
            for timing in source.timings
            if (span := moved(timing.start_char, timing.end_char))
        ],
        turns=[
            Turn(span[0], turn.speaker)
            for turn, end in zip(source.turns, turn_ends, strict=True)
            if (span := moved(turn.start_char, end))
        ],
        blocks=[
            block._replace(start_char=span[0], end_char=span[1])
            for block in source.blocks
            if (span := moved(block.start_char, block.end_char))
        ],
        labels=[
            each._replace(start_char=result.forward(each.start_char)) for each in source.labels
        ],
        pages=[one._replace(start_char=result.forward(one.start_char)) for one in source.pages],
        names=[span for each in source.names if (span := moved(*each))],
        layout=source.layout and source.layout.moved(result.forward, result.text),
    )


def in_prose(source: Source, edits: Iterable[Edit]) -> Iterator[Edit]:
    """The edits that leave code and tables alone, and in Markdown all that is not prose."""
    for edit in edits:
        block = source.block_at(edit[0])
        if block is None:
            yield edit
            continue
        is_spared = not block.is_prose if source.is_markdown else block.kind in ("code", "table")
        if not is_spared and edit[1] <= block.end_char:
            yield edit
