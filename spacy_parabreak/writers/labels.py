"""Put names and times into a text, and keep track of where its offsets went."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from operator import attrgetter

from ..text.edits import EditedText
from ..text.source import Label, Source
from .base import one_line

_WORD_START = re.compile(r"\S")


class LabelledText:
    """Each label belongs to the words after it, and one at the very end to the words before."""

    def __init__(self, text: str, labels: Sequence[Label]) -> None:
        self._labels, self._end = labels, len(text.rstrip())
        self._places = [label.start_char for label in labels]
        self._added = list(accumulate((len(label.text) for label in labels), initial=0))
        self._edited = EditedText(text, [(at, at, label) for at, label in labels])
        self.text = self._edited.text

    def forward(self, offset: int) -> int:
        find = bisect_right if offset >= self._end else bisect_left
        return offset + self._added[find(self._places, offset)]

    def back(self, offset: int) -> int:
        return self._edited.back(offset)

    def is_in_label(self, offset: int) -> bool:
        return self.back(offset) == self.back(offset + 1)

    def labels(self, start: int, end: int) -> Sequence[Label]:
        """Those before the words from `start` to `end` of the original."""
        return self._labels[bisect_left(self._places, start) : bisect_left(self._places, end)]


def guessed_labels(source: Source, *, speakers: bool) -> list[Label]:
    """What the reader took out on a guess, each before a word and ending in whitespace."""
    labels, end = [], len(source.text.rstrip())
    for at, text in source.labels:
        word = _WORD_START.search(source.text, at) if at < end else None
        at = word.start() if word else end
        if not speakers and (name := source.speaker_at(at)):
            text = _without_name(text, name)
        if text := text.lstrip():
            spaced = text if text[-1].isspace() else f"{text} "
            labels.append(Label(at, spaced if word else f"\n{text.rstrip()}"))
    return labels


def turn_labels(source: Source, guessed: Sequence[Label]) -> list[Label]:
    """A name for each change of speaker that lacks one. Markdown keeps its own."""
    there: dict[int, str] = {}
    for at, text in guessed:
        there[at] = there.get(at, "") + text
    return [
        Label(at, name_label(name))
        for at, name in source.turns
        if name and not names(there.get(at, ""), name) and not source.is_markdown
    ]


def merged(first: Sequence[Label], second: Sequence[Label]) -> list[Label]:
    return sorted([*first, *second], key=attrgetter("start_char"))


def name_label(speaker: str) -> str:
    return f"{one_line(speaker)}: "


def name_pattern(speaker: str) -> str:
    return r"(?i:{})".format(r"\s+".join(map(re.escape, speaker.split())))


def names(label: str, speaker: str | None) -> bool:
    return bool(label and speaker and re.search(name_pattern(speaker), label))


def _without_name(label: str, speaker: str) -> str:
    rest = re.sub(rf"[\[(<*_]*{name_pattern(speaker)}[\])>*_:：]*[ \t]*", "", label, count=1)
    return rest if any(map(str.isalnum, rest)) else ""
