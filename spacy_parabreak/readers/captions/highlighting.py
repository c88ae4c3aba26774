"""Whisper's --highlight_words shows a caption again for each word, with that one underlined.

parakeet-mlx makes the word bold in WebVTT, and other programs colour it.
"""

import re

from ...text.words import UNSPACED
from .cue import MarkedCue

_UNDERLINED = re.compile(r"<(?:u|b|font color=[^<>]{1,20})>([^<]*)</(?:u|b|font)>")
_LONE_SPACE = re.compile(r"(?<! ) (?! )")
_LONGEST_GAP_SECONDS = 1.0

_Showing = tuple[MarkedCue, re.Match[str] | None]


def without_highlighting(cues: list[MarkedCue]) -> list[MarkedCue]:
    marks = [_UNDERLINED.search(cue.payload) for cue in cues]
    if sum(map(bool, marks)) < len(cues) / 3:
        return cues
    captions: list[list[_Showing]] = []
    shown, position, end = None, -1, 0.0
    for cue, mark in zip(cues, marks, strict=True):
        # WhisperX spaces out Chinese and Japanese, but only while a character is underlined.
        letters = "".join(_UNDERLINED.sub(r"\1", cue.payload).split())
        is_later = (cue.start or 0.0) - end > _LONGEST_GAP_SECONDS
        if letters != shown or is_later or (mark and mark.start() <= position):
            captions.append([])
            shown, position = letters, -1
        captions[-1].append((cue, mark))
        position, end = mark.start() if mark else position, cue.end or 0.0
    return [cue for showings in captions for cue in _merged(showings)]


def _merged(showings: list[_Showing]) -> list[MarkedCue]:
    """One cue with a time before and after each word that was underlined."""
    cues = [cue for cue, _ in showings]
    marked = [(index, mark) for index, (_, mark) in enumerate(showings) if mark]
    last = marked[-1][0] if marked else 0
    # A line that is said again with emphasis is no highlighting.
    if not last or (len(marked) == 1 and not marked[0][1][0].startswith("<u>")):
        return cues
    text = _UNDERLINED.sub(r"\1", marked[0][1].string)
    is_spaced_out = UNSPACED.search(text) and all(len(mark[1]) == 1 for _, mark in marked)
    parts: list[str] = []
    done = 0
    for index, mark in marked:
        if mark.start() < done or not text.startswith(mark[1], mark.start()):
            continue
        gap = text[done : mark.start()]
        parts += [gap, _time_tag(cues[index].start), mark[1], _time_tag(cues[index].end)]
        done = mark.start() + len(mark[1])
    payload = "".join([*parts, text[done:]])
    payload = _LONE_SPACE.sub("", payload) if is_spaced_out else payload
    # A plain showing fills a pause before a word, so one after the last word is said again.
    return [MarkedCue(cues[0].start, cues[last].end, payload), *cues[last + 1 :]]


def _time_tag(seconds: float | None) -> str:
    if seconds is None:
        return ""
    return f"<{int(seconds // 3600)}:{int(seconds // 60 % 60):02}:{seconds % 60:06.3f}>"
