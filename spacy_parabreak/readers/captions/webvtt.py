"""WebVTT and SRT, which differ too little in real files to need a parser each.

The subtitle libraries lose cues from files that bend the specification, such as those with times
in bare seconds, and they drop the blank lines that tell YouTube's repeats from its new words.
"""

import re

from ...errors import ParabreakError
from ...languages.detection import language_code
from ...text.source import Source
from ..clock import CLOCK, parse_clock
from ..located import LineError, excerpt
from ..plain import unify_line_ends
from ..segments import join_segments
from ..speakers import with_speakers
from .cues import Cue, cue_segments

_TIMING = re.compile(rf"({CLOCK})[ \t]*(?:--?|–|—) ?>[ \t]*({CLOCK})(?:[ \t]+\w+:\S+)*")
_BROKEN_TIMING = re.compile(
    r"-?\d+[:.,]\d\S{0,20} ?-->|\S{0,20} ?--> ?\d+[:.,]\d|\d\d:\d\d:\d\d[,.]\d* -*$"
)
_COMMENT = re.compile(r"NOTE(\s|$)|(STYLE|REGION)\s*$")
_LANGUAGE = re.compile(r"(?:NOTE )?language: ?(\S+)", re.IGNORECASE)


def looks_like_captions(head: str) -> bool:
    lines = [line.strip() for line in head.splitlines() if line.strip()]
    return any(_TIMING.fullmatch(line) and ":" in line for line in lines[:5])


def read_vtt(text: str) -> Source:
    return _read(text, is_vtt=True)


def read_srt(text: str) -> Source:
    return _read(text, is_vtt=False)


def _read(text: str, *, is_vtt: bool) -> Source:
    header: list[str] = []
    cues: list[Cue] = []
    lines = header
    counter = None
    # Files that were joined end to end have a byte order mark in the middle.
    for number, line in enumerate(unify_line_ends(text).replace("\ufeff", "").split("\n"), 1):
        times = _times(line.strip(), number)
        if times is None:
            lines.append(line)
            continue
        counter = _pop_identifier(lines, counter, is_vtt=is_vtt)
        lines = []
        cues.append(Cue(*times, lines))
    if not cues and text.strip() and not _is_only_header(header):
        raise ParabreakError(
            "There are no captions here: no line reads like 00:00:01,000 --> 00:00:04,000. "
            "If this is plain text, add --from text."
        )
    if counter is not None and "\n".join(lines).rstrip().endswith(f"\n\n{counter + 1}"):
        lines[:] = "\n".join(lines).rstrip().split("\n")[:-1]  # the file was cut off
    if is_vtt:
        cues = [cue._replace(lines=_without_comments(cue.lines)) for cue in cues]
    lang = next((found[1] for line in header if (found := _LANGUAGE.match(line))), None)
    return join_segments(with_speakers(cue_segments(cues)), language_code(lang))


def _times(line: str, number: int) -> tuple[float, float] | None:
    if match := _TIMING.match(line):
        start, end = parse_clock(match[1]), parse_clock(match[2])
        # "2 -> 3" is speech. Text after the times would be lost, so it is refused below.
        is_timing = ":" in match[1] or ("-->" in line and not match[1].isdigit())
        if is_timing and match.end() == len(line) and start is not None and end is not None:
            return start, end
    if _BROKEN_TIMING.match(line):
        raise LineError(
            number,
            f"{excerpt(line)} is not a caption's times. "
            "Write them as 00:00:01.000 --> 00:00:04.000.",
        )
    return None


def _pop_identifier(lines: list[str], counter: int | None, *, is_vtt: bool) -> int | None:
    """Take the next cue's name or number off the end of `lines`, and return the number."""
    filled = [index for index, line in enumerate(lines) if line.strip()]
    if not filled:
        return None
    index = filled[-1]
    name = lines[index].strip()
    number = int(name) if name.isdecimal() and len(name) < 10 else None
    touches_times = index == len(lines) - 1
    # A line of one space at the top of a cue is YouTube's empty row, not the end of the cue.
    opens_block = index > 0 and not (lines[index - 1].strip() if index > 1 else lines[0])
    is_next_number = number is not None and counter is not None and number == counter + 1
    if number is None:
        is_identifier = is_vtt and opens_block and touches_times
    else:
        is_identifier = (opens_block and touches_times) or (is_next_number and index > 0)
        is_identifier |= counter is None and number <= 1 and len(filled) == 1 and not is_vtt
    if not is_identifier:
        return None
    del lines[index:]
    return number


def _without_comments(lines: list[str]) -> list[str]:
    kept, in_comment = [], False
    for index, line in enumerate(lines):
        if not line.strip():
            in_comment = False
        elif index and not lines[index - 1].strip() and (index > 1 or not lines[0]):
            in_comment = bool(_COMMENT.match(line)) or line.startswith("WEBVTT")
        if not in_comment:
            kept.append(line)
    return kept


def _is_only_header(lines: list[str]) -> bool:
    return "".join(lines).lstrip().startswith("WEBVTT") and not any(
        line.strip() for line in _without_comments(["", *lines])
    )
