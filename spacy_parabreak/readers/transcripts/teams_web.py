"""A Teams transcript as it is copied from the browser, with the texts meant for screen readers.

AL                          initials, for someone without a picture
Ann Lee
1 minute 5 seconds1:05
Ann Lee 1 minute 5 seconds  this alone stands over each further part of a turn
Shall we start?
"""

import re

from ..clock import parse_clock
from .entries import TIME, Entry, Marks, Transcript, cut_at

_SPELT = r"(?=\d)(?:(\d\d?) hours? ?)?(?:(\d\d?) minutes? ?)?(?:(\d\d?) seconds?)?"
_TURN_TIME = re.compile(rf"{_SPELT} ?({TIME})")
_PART = re.compile(rf"(\S.{{0,79}}?) {_SPELT}")
_INITIALS = re.compile(r"[^\W\d_]{1,3}")
_NOTICE = "AI-generated content may be incorrect"


def copied_from_the_web(all_lines: list[str]) -> Transcript | None:
    lines = [line for line in all_lines if line and line.rstrip(".") != _NOTICE]
    marks: Marks = {}
    for index, line in enumerate(lines):
        time = _TURN_TIME.fullmatch(line)
        if index and time and _seconds(time, 1) == parse_clock(time[4]):
            name = lines[index - 1]
            if 0 < len(name) <= 80:
                marks[index] = Entry(_seconds(time, 1), None, name)
                lines[index - 1] = lines[index] = ""
                if index > 1 and _are_initials(lines[index - 2], name):
                    lines[index - 2] = ""
    names = {entry.speaker for entry in marks.values()}
    if not names:
        return None
    n_turns = len(marks)
    for index, line in enumerate(lines):
        if (part := _PART.fullmatch(line)) and part[1] in names:
            marks[index] = Entry(_seconds(part, 2), None, part[1])
    transcript = cut_at(lines, dict(sorted(marks.items())))
    transcript.is_signed = len(marks) > n_turns or n_turns > 1
    return transcript


def _seconds(match: re.Match[str], first_group: int) -> float | None:
    return parse_clock(":".join(match.groups("0")[first_group - 1 : first_group + 2]))


def _are_initials(line: str, name: str) -> bool:
    """Somebody may also answer "OK"."""
    firsts = {word[0].upper() for word in re.findall(r"\w+", name)}
    return bool(_INITIALS.fullmatch(line)) and line.isupper() and firsts.issuperset(line)
