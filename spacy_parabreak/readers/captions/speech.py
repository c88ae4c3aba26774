"""From what the captions show to what is said: each word once, with its time and its voice."""

import re
from collections.abc import Iterator
from itertools import groupby

from ...text.source import Source
from ..segments import Segment, Word, join_segments
from ..speakers import with_speakers
from .cue import Cue, Run
from .rolling import without_rolling

# Subtitle editors also break a line before the hyphen of a compound and inside a number.
_BREAK_IN_NUMBER = re.compile(r"(?<=\d) ?\n(?=[,.]\d)|(?<=\w) ?\n(?=,\s)")
_BREAK_BEFORE_HYPHEN = re.compile(r"(?<=\w) ?\n(?=-([^\W\d_]))")
_DIALOGUE = re.compile(r"\s*[-–—]")


def spoken(cues: list[Cue], lang: str | None = None) -> Source:
    segments = [segment for cue in without_rolling(cues) for segment in _segments(cue)]
    return join_segments(with_speakers(segments), lang)


def _segments(cue: Cue) -> Iterator[Segment]:
    """A segment for each voice in the cue. They share its time by their length."""
    voices = _voices(cue.runs)
    texts = ["".join(run.text for run in runs) for _, runs in voices]
    n_chars = max(sum(len(text.strip()) for text in texts), 1)
    start = cue.start
    for (speaker, runs), text in zip(voices, texts, strict=True):
        end = None
        if start is not None and cue.start is not None and cue.end is not None:
            end = round(start + (cue.end - cue.start) * len(text.strip()) / n_chars, 3)
        yield Segment(_mended(text), start, end, speaker, _words(runs, start))
        start = start if end is None else end


def _voices(runs: list[Run]) -> list[tuple[str | None, list[Run]]]:
    voices: list[tuple[str | None, list[Run]]] = []
    for run in runs:
        if not voices or (run.speaker != voices[-1][0] and run.text.strip()):
            voices.append((run.speaker, []))
        voices[-1][1].append(run)
    return voices


def _words(runs: list[Run], start: float | None) -> list[Word]:
    if all(run.start is None for run in runs):
        return []
    words: list[Word] = []
    for (begin, end), same in groupby(runs, key=lambda run: (run.start, run.end)):
        text = "".join(run.text for run in same).strip()
        begin = start if begin is None and not words else begin
        if text and begin is not None:
            words.append(Word(text, begin, end))
    return words


def _mended(text: str) -> str:
    text = _BREAK_IN_NUMBER.sub("", text)
    if _DIALOGUE.match(text):
        return text
    return _BREAK_BEFORE_HYPHEN.sub(lambda gap: "" if gap[1].islower() else gap[0], text)
