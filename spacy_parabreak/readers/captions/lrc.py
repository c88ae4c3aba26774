"""LRC, the format of timed lyrics, with or without a time before each word."""

import re
from itertools import pairwise

from ...errors import ParabreakError
from ...languages.detection import language_code
from ...text.source import Source
from .. import limits
from ..accounting import left_out
from ..plain import unify_line_ends
from .cue import Cue, MarkedCue
from .markup import parsed
from .speech import spoken

# Some editors put a colon before the hundredths.
_CLOCK = r"(?:(\d{1,3}):(?=\d\d:\d\d[.,]))?(\d{1,4}):(\d\d?)(?:[.,:](\d{1,6}))?"
_LINE_TIME = re.compile(rf"\[-?{_CLOCK}\][ \t]*")
_WORD_TIME = re.compile(rf"[<\[]{_CLOCK}[>\]]")
_SECOND_TIME = re.compile(r"[<\[]\d\d:\d\d\.\d{2,3}[>\]]")
_TAG = re.compile(
    r"\[(ti|ar|al|au|lr|by|re|ve|id|la|lang|tool|length|offset|encoding|#) ?:(.*)\]", re.IGNORECASE
)
# FFmpeg writes all of a recording's metadata so.
_OTHER_TAG = re.compile(r"\[[a-z][\w.-]{0,40}:.*\]")
_MILLISECONDS = re.compile(r"[+-]?\d{1,9}")


def looks_like_lrc(lines: list[str]) -> bool:
    """Results and logs have bracketed times too, but neither LRC's tags nor two to a line."""
    rest = [line for line in lines if not _TAG.fullmatch(line)]
    is_signed = len(rest) < len(lines) or any(_SECOND_TIME.search(line, 1) for line in rest)
    rest = [line for line in rest if not _OTHER_TAG.fullmatch(line)]
    n_timed = sum(bool(_LINE_TIME.match(line)) for line in rest)
    return is_signed and n_timed >= max(0.8 * len(rest), 1)


def read_lrc(text: str) -> Source:
    tags: dict[str, str] = {}
    entries: list[tuple[list[float], list[str]]] = [([], [])]
    for line in unify_line_ends(text).replace("\ufeff", "").split("\n"):
        line = line.strip()
        starts, position = [], 0
        while time := _LINE_TIME.match(line, position):
            starts.append(_seconds(time))
            position = time.end()
        if starts:
            entries.append((starts, [line[position:]]))
        elif tag := _TAG.fullmatch(line):
            tags[tag[1].lower()] = tag[2].strip()
        elif line:
            entries[-1][1].append(line)
    (_, opening), *timed = entries
    if opening and not timed:
        raise ParabreakError(
            "There are no captions here: no line starts like [01:02.50]. "
            "If this is plain text, add --from text."
        )
    others = [line for line in opening if _OTHER_TAG.fullmatch(line)]
    left_out(others, "it is in a tag above the first time")
    opening = [line for line in opening if not _OTHER_TAG.fullmatch(line)]
    # A refrain is written once, after all the times at which it is sung.
    size = sum(len(starts) * sum(map(len, lines)) for starts, lines in timed)
    limits.check_inflation(size, len(text))
    offset = tags.get("offset", "")
    lead = int(offset) / 1000 if _MILLISECONDS.fullmatch(offset) else 0.0
    cues = sorted(
        (
            _cue(start, lines, start - starts[0], lead)
            for starts, lines in timed
            for start in starts
        ),
        key=lambda cue: cue.start or 0.0,
    )
    # A time without text clears the screen.
    cues = [
        cue._replace(end=after.start) if after and not after.text.strip() else cue
        for cue, after in pairwise([*cues, None])
        if cue
    ]
    untimed = parsed(MarkedCue(None, None, "\n".join(opening)))
    return spoken([untimed, *cues], language_code(tags.get("la") or tags.get("lang")))


def _cue(start: float, lines: list[str], delay: float, lead: float) -> Cue:
    """`delay` moves the word times of a refrain, and `lead` is the file's offset."""

    def as_tag(time: re.Match[str]) -> str:
        return f"<0:{max(_seconds(time) + delay - lead, 0.0):06.3f}>"

    payload = _WORD_TIME.sub(as_tag, "\n".join(lines))
    return parsed(MarkedCue(round(max(start - lead, 0.0), 3), None, payload))


def _seconds(time: re.Match[str]) -> float:
    hours, minutes, seconds, fraction = time.groups("0")
    total = 3600 * int(hours) + 60 * int(minutes) + float(f"{seconds}.{fraction}")
    return -total if time[0].startswith("[-") else total
