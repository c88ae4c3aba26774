"""From what the captions show to what is said: each word once, with its time and its voice."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from ...text.source import Source
from ..plain.endings import ends_sentence
from ..segments import Segment, Word, join_segments
from ..speakers import with_speakers
from ..word_parts import mark_word_parts
from .cue import Cue, Run
from .rolling import without_rolling

# Subtitle editors also break a line before a comma, inside a number and before a hyphen.
_BEFORE_COMMA = r"(?<=\d) ?\n(?=[,.]\d)|(?<=\w) ?\n(?=,\s)"
_BEFORE_HYPHEN = r"|(?<=\w) ?\n(?=-[^\W\d_]{2})"
_DASH = re.compile(r"^[-–—]( ?\w)", re.MULTILINE)


def spoken(cues: list[Cue], lang: str | None = None) -> Source:
    segments = [segment for cue in without_rolling(cues) for segment in _segments(cue)]
    mark_word_parts(segments)
    _mend_breaks([segment for segment in segments if segment.text.strip()])
    return join_segments(with_speakers(segments), lang)


def _mend_breaks(segments: list[Segment]) -> None:
    # A hyphen may open a reply, unless replies would have capitals and this file has none.
    is_punctuated = any(ends_sentence(segment.text.rstrip()) for segment in segments)
    has_replies = any(
        not found[0].islower() for segment in segments for found in _DASH.findall(segment.text)
    )
    bad_break = re.compile(_BEFORE_COMMA + _BEFORE_HYPHEN * (is_punctuated and not has_replies))
    for segment in segments:
        segment.text = bad_break.sub("", segment.text)
    for before, segment in pairwise(segments):
        seam = f"{before.text.rstrip()[-1]}\n{segment.text.lstrip()[:3]}"
        segment.continues_word |= bool(bad_break.match(seam, 1))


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
        yield Segment(text, start, end, speaker, _words(runs, start), cue.new_turn)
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
