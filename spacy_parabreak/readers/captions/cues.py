"""From what a caption shows to what is said: without its markup, and each word once."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ..clock import CLOCK, parse_clock
from ..segments import Segment, Word

# Only known tags are markup: Whisper and SRT leave a spoken "<" unescaped.
_CLASSES = r"(?:\.[\w.#-]{1,80})?"
_TAG = re.compile(
    rf"</?(?:[bcius]|em|strong|ruby){_CLASSES}>|</?(?:font|span|lang){_CLASSES}(?:\s[^<>]{{0,300}})?>"
    rf"|</v>|<rt>[^<]{{0,200}}(?:</rt>)?|\{{\\[^{{}}]{{1,200}}\}}|\{{/?[biu]\}}",
    re.IGNORECASE,
)
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_VOICE = re.compile(rf"<v{_CLASSES}(?:\s([^<>]{{0,200}}))?>")
_WORD_TIME = re.compile(rf"<(?=\d+:\d\d)({CLOCK})>")
_ENTITY = re.compile(r"&#?\w{1,12};")
_HIGHLIGHT = re.compile(r"<u>([^<]*)</u>")
# YouTube holds a finished line for 10 ms before it rolls up.
_FLASH_SECONDS = 0.05


class Cue(NamedTuple):
    start: float
    end: float
    lines: list[str]


def cue_segments(cues: list[Cue]) -> list[Segment]:
    cues = _without_rolling(_without_highlighting(cues))
    return [segment for cue in cues for segment in _segments(cue)]


def _segments(cue: Cue) -> Iterator[Segment]:
    """A segment for each voice in the cue."""
    payload = _LINE_BREAK.sub("\n", "\n".join(cue.lines))
    parts = [None, *_VOICE.split(payload)]
    voices = [(name, part) for name, part in zip(parts[::2], parts[1::2], strict=True) if part]
    lengths = [len(_plain(part).strip()) for _, part in voices]
    pace = (cue.end - cue.start) / max(sum(lengths), 1)
    start = cue.start
    for (name, part), length in zip(voices, lengths, strict=True):
        end = round(start + pace * length, 3)
        speaker = " ".join(_unescape(name or "").split()) or None
        yield Segment(_plain(part), start, end, speaker, _timed_words(part, start))
        start = end


def _timed_words(payload: str, start: float) -> list[Word]:
    first, *rest = _WORD_TIME.split(payload)
    if not rest:
        return []
    starts = [start, *map(parse_clock, rest[::2])]
    texts = [_plain(text).strip() for text in [first, *rest[1::2]]]
    # A time with no word after it is the end of the word before.
    ends = [None if text else time for text, time in zip(texts[1:], starts[1:], strict=True)]
    return [
        Word(text, time, end)
        for text, time, end in zip(texts, starts, [*ends, None], strict=True)
        if text and time is not None
    ]


def _plain(payload: str) -> str:
    return _unescape(_TAG.sub("", _WORD_TIME.sub("", _VOICE.sub("", payload))))


def _unescape(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _shown(cue: Cue) -> list[str]:
    return [" ".join(words) for line in cue.lines if (words := _plain(line).split())]


def _without_rolling(cues: list[Cue]) -> list[Cue]:
    """Drop the lines that a cue carries over from the one before, if the file rolls at all."""
    if not cues:
        return cues
    shown = [_shown(cue) for cue in cues]
    overlaps = [0] + [
        _overlap(before, lines, cue)
        for (before, lines), cue in zip(pairwise(shown), cues[1:], strict=True)
    ]
    n_rolled = sum(map(bool, overlaps))
    n_tall = sum(len(lines) > 1 for lines in shown[1:])
    flashes = any(n and _is_flash(cue) for n, cue in zip(overlaps, cues, strict=True))
    has_word_times = any(_WORD_TIME.search(line) for cue in cues for line in cue.lines)
    if n_rolled < n_tall / 2 or not (n_rolled > 1 or flashes or has_word_times):
        return cues
    return [
        cue._replace(lines=[line for line in cue.lines if _plain(line).strip()][overlap:])
        for cue, overlap in zip(cues, overlaps, strict=True)
    ]


def _overlap(before: list[str], lines: list[str], cue: Cue) -> int:
    # A cue that stays on screen has a new bottom line, even when it says the same again.
    has_empty_bottom = len(cue.lines) > 1 and cue.lines[1] == " " and bool(cue.lines[0].strip())
    most = len(lines) if _is_flash(cue) or has_empty_bottom else len(lines) - 1
    return next((n for n in range(min(most, len(before), 4), 0, -1) if before[-n:] == lines[:n]), 0)


def _is_flash(cue: Cue) -> bool:
    return 0 < cue.end - cue.start <= _FLASH_SECONDS


def _without_highlighting(cues: list[Cue]) -> list[Cue]:
    """Whisper's --highlight_words shows a caption again for each word, with that one underlined."""
    marks = [_HIGHLIGHT.search("\n".join(cue.lines)) for cue in cues]
    if sum(map(bool, marks)) < len(cues) / 3:
        return cues
    runs: list[list[tuple[Cue, re.Match[str] | None]]] = []
    shown, position = None, -1
    for cue, mark in zip(cues, marks, strict=True):
        if _shown(cue) != shown or (mark and mark.start() <= position):
            runs.append([])
            shown, position = _shown(cue), -1
        runs[-1].append((cue, mark))
        position = mark.start() if mark else position
    return [cue for run in runs for cue in _merged(run)]


def _merged(run: list[tuple[Cue, re.Match[str] | None]]) -> list[Cue]:
    """One cue with a time before and after each word that was underlined in the run."""
    marked = [(cue, mark) for cue, mark in run if mark]
    if not marked:
        return [cue for cue, _ in run]
    if len(run) == 1:
        return [run[0][0]]
    text = _HIGHLIGHT.sub(r"\1", marked[0][1].string)
    parts, done = [], 0
    for cue, mark in marked:
        parts += [text[done : mark.start()], _time_tag(cue.start), mark[1], _time_tag(cue.end)]
        done = mark.start() + len(mark[1])
    return [Cue(run[0][0].start, run[-1][0].end, "".join([*parts, text[done:]]).split("\n"))]


def _time_tag(seconds: float) -> str:
    return f"<{int(seconds // 3600)}:{int(seconds // 60 % 60):02}:{seconds % 60:06.3f}>"
