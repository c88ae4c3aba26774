"""How each tool lays its transcript out. To add one, write its parser and list it in `STYLES`."""

import re
from itertools import pairwise

from ...languages.detection import language_code
from ..clock import parse_clock
from ..speakers import TOOL_LABEL, takes_turns
from . import judging, meetings
from .entries import TIME, Entry, Style, Transcript, cut_at, find_marks, in_order
from .labels import lone_names, speakers_labels

# Whisper and whisper.cpp write a clock. faster-whisper's example and WhisperX write seconds.
_EXACT = r"(?:\d{1,3}:){0,2}\d{1,6}[.,]\d{1,3}"
_CONSOLE = re.compile(
    rf"(?:Transcript: )?\[(?P<start>{_EXACT})s? ?--?> ?(?P<end>{_EXACT})s?\]\s*(?P<text>.*)"
)
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
# In colour, whisper.cpp names the speaker again before each token.
_REPEATED_SPEAKER = re.compile(r"(?<=\x1b\[0m)\(speaker [01?]\)")
_LANGUAGE = re.compile(r"(?:[Dd]etected language):? '?(\w+)")
_CONSOLE_LOG = re.compile(
    r"Detecting language using up to|Detected language[: ]|(?:whisper|ggml|output)_\w+ ?:"
    r"|main: (?:processing|WARNING)|system_info:"
)

_BARE_TIME = re.compile(rf"[\[(]?(?P<start>{TIME})[\])]?")
# Not a span of time, as captions and timetables have.
_TIME_AND_TEXT = re.compile(
    rf"(?:\[(?=[\d:.]+\])|\()?(?P<start>{TIME})(?:[\])]\s*|\s+)(?![-–—> ]{{1,5}}\d+:)(?P<text>\S.*)"
)
# The panel spells each time out for screen readers, and a copy may hold that too.
_SPELT_TIME = re.compile(
    r"(?=\d)(?:(\d{1,2}) hours?(?:, )?)?(?:(\d\d?) minutes?(?:, )?)?(?:(\d\d?) seconds?)?"
)
_GLUED_TIME = re.compile(r"(\d{1,2}(?::[0-5]\d){1,2})(\d\d? (?:hour|minute|second).*)")

_ATRAIN = re.compile(r"\[(?P<start>\d\d:[0-5]\d:[0-5]\d)\] - ?(?P<text>.*)")


def _console(lines: list[str]) -> Transcript:
    lines = [_COLOUR.sub("", _REPEATED_SPEAKER.sub("", line)) for line in lines]
    log = [line for line in lines if _CONSOLE_LOG.match(line)]
    lines = [line for line in lines if not _CONSOLE_LOG.match(line)]
    transcript = cut_at(lines, find_marks(lines, _CONSOLE))
    named = next(filter(None, map(_LANGUAGE.search, log)), None)
    transcript.lang = language_code(named[1]) if named else None
    transcript.has_labels = True
    n_other = sum(bool(line) for entry in transcript.entries for line in entry.lines[1:])
    n_marks = len(transcript.entries)
    transcript.is_signed = n_other <= n_marks and sum(map(bool, transcript.before)) <= 3 * n_marks
    return transcript


def _panel(lines: list[str]) -> Transcript:
    lines = [part for line in lines for part in _unglued(line)]
    marks = max((find_marks(lines, each) for each in (_BARE_TIME, _TIME_AND_TEXT)), key=len)
    transcript = cut_at(lines, in_order(marks))
    stand_alone = not any(entry.lines[0] for entry in marks.values())
    if _drop_spelt_times(transcript.entries):
        transcript.is_signed = judging.has_pace_of_speech(transcript)
    else:
        transcript.is_signed = stand_alone and judging.are_captions(transcript)
    transcript.entries = _with_chapters(transcript.entries)
    transcript.has_labels = True
    return transcript


def _unglued(line: str) -> list[str]:
    match = _GLUED_TIME.fullmatch(line)
    return list(match.groups()) if match else [line]


def _drop_spelt_times(entries: list[Entry]) -> bool:
    """Only if all entries have one: somebody may say "five seconds" five seconds in."""
    rests = []
    for entry in entries:
        spelt = _SPELT_TIME.match(entry.text)
        if not spelt or parse_clock(":".join(spelt.groups("0"))) != entry.start:
            return False
        rests.append(entry.text[spelt.end() :].strip())
    for entry, rest in zip(entries, rests, strict=True):
        entry.lines = [rest]
    return True


def _with_chapters(entries: list[Entry]) -> list[Entry]:
    """Where each caption is one line, a further line is the title of the next chapter."""
    filled = [list(filter(None, entry.lines)) for entry in entries]
    if sum(len(lines) == 1 for lines in filled) < 0.8 * len(entries):
        return entries
    found = entries[:1]
    for (entry, after), lines in zip(pairwise(entries), filled, strict=False):
        if len(lines) == 2 and _may_be_title(lines[1]):
            entry.lines, after.new_paragraph = lines[:1], True
            found.append(Entry(after.start, lines=lines[1:], new_paragraph=True))
        found.append(after)
    return found


def _may_be_title(line: str) -> bool:
    return any(map(str.isalpha, line)) and not line[0].islower() and line[-1] not in ".,"


def _atrain(lines: list[str]) -> Transcript:
    """A speaker's name stands over lines that each open with a time and a dash."""
    times = find_marks(lines, _ATRAIN)
    names = {index: entry for index, entry in lone_names(lines).items() if index + 1 in times}
    transcript = cut_at(lines, dict(sorted((times | names).items())))
    transcript.is_signed = "".join(lines[:3]).startswith("Transcription for ")
    return transcript


def _fits_atrain(transcript: Transcript) -> bool:
    return takes_turns([entry.speaker for entry in transcript.entries if entry.speaker])


def _name_lines(lines: list[str]) -> Transcript:
    # WhisperX and whisper.cpp put their own labels on every line.
    filled = list(filter(None, lines))
    labels = [found[1] or found[2] for line in filled if (found := TOOL_LABEL.match(line))]
    if sum(name.lower().startswith("speaker") for name in labels) > len(filled) / 2:
        entries = [Entry(lines=[line]) for line in filled]
        return Transcript([], entries, is_signed=True, has_labels=True)
    transcript = cut_at(lines, speakers_labels(lines))
    for entry, after in pairwise(transcript.entries):
        after.new_paragraph = not entry.lines[-1] and after.start is None
    return transcript


# In the order in which they are tried: the most distinct first.
STYLES = {
    "whisper-console": Style(_console, None, "[00:01.000 --> 00:04.000] Hello"),
    "teams": Style(meetings.teams, None, "Ann Lee   0:02"),
    "google-meet": Style(meetings.meet, meetings.fits_meet, "Ann Lee: Hello"),
    "otter": Style(meetings.otter, meetings.fits_otter, "Ann Lee  0:02"),
    "atrain": Style(_atrain, _fits_atrain, "[00:00:02] - Hello"),
    "name-lines": Style(_name_lines, judging.is_conversation, "Ann Lee: Hello"),
    "zoom-captions": Style(meetings.zoom, meetings.fits_zoom, "[Ann Lee] 10:00:14"),
    "youtube-paste": Style(_panel, judging.is_timed_speech, "0:02"),
}
