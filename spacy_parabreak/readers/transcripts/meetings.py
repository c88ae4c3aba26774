"""The transcripts of Otter, Teams, Zoom and Google Meet."""

import re
from collections import Counter
from itertools import pairwise

from ..clock import parse_clock
from ..speakers import is_name, is_numbered
from . import judging
from .entries import TIME, Entry, Transcript, cut_at, find_marks, in_order, share_times
from .labels import OTTER_HEADINGS, lone_names, speakers_labels
from .teams_web import copied_from_the_web

_DAY = 24 * 3600
_LONGEST_HEADER = 12

_NAME_AND_TIME = re.compile(rf"(?:(?P<speaker>\S.{{0,79}}?)\s{{1,8}})?(?P<start>{TIME})")
_OTTER_FOOTER = re.compile(r"Transcribed by (?:https?://)?otter\.ai/?", re.IGNORECASE)
_TEAMS_NOTICE = re.compile(
    r"(.{0,80}) (?:(?:started|stopped) transcription|hat die Transkription (?:gestartet|beendet))"
)
_TEAMS_LENGTH = re.compile(r"(?:\d+h ?)?(?:\d+m ?)?\d\d?s|\d+h \d+m")
_TEAMS_TIME = r"\d{1,2}:\d{1,2}:\d{1,2}\.\d{1,3}"
_TEAMS_ARROW = re.compile(rf"(?P<start>{_TEAMS_TIME}) ?--> ?(?P<end>{_TEAMS_TIME})")
_UNPADDED = re.compile(r"\d+:\d:|\d+:\d+:\d\.")

_ZOOM = re.compile(r"\[(?P<speaker>[^\[\]]{1,100})\]\s+(?P<start>\d\d?:[0-5]\d:[0-5]\d)")
_ZOOM_UNNAMED = re.compile(r"(?P<start>\d\d?:[0-5]\d:[0-5]\d)(?:\s+(?P<text>.+))?")

_MEET_TIME = re.compile(r"(?P<start>\d\d?:[0-5]\d:[0-5]\d)")
_MEET_NOTICE = re.compile(
    r"(?:Transcription|Meeting) ended after [\d:]{4,9}\W{0,4}"
    r"|This editable transcript was computer generated and (?:might|may) contain errors\."
    r"(?: People can also change the text after it was created\.)?"
)


def _headed(lines: list[str], spoken: list[str]) -> Transcript:
    """A line of a name and a time stands over each turn. `spoken` lacks the tool's notices."""
    marks = find_marks(spoken, _NAME_AND_TIME)
    wide = {index for index in marks if re.search(r"(?:  |\t)\S+$", spoken[index])}
    # Where the tool sets its times off, a line with one space is speech, such as "John 3:16".
    marks = {
        index: entry
        for index, entry in marks.items()
        if not entry.speaker
        or (index in wide if len(wide) > len(marks) / 4 else is_name(entry.speaker))
    }
    transcript = cut_at(spoken, in_order(marks))
    transcript.is_signed = len(spoken) < len(lines)
    return transcript


def otter(lines: list[str]) -> Transcript:
    spoken = [line for line in lines if not _OTTER_FOOTER.fullmatch(line)]
    transcript = _headed(lines, spoken)
    if not transcript.entries:
        transcript = cut_at(spoken, lone_names(spoken))
        transcript.is_signed = len(spoken) < len(lines)
    transcript.is_signed |= set(transcript.before) >= OTTER_HEADINGS
    if transcript.is_signed and OTTER_HEADINGS & set(transcript.before):
        _take_header(transcript)
    return transcript


def fits_otter(transcript: Transcript) -> bool:
    if transcript.entries[0].start is not None:
        return judging.is_timed_conversation(transcript)
    # Headings stand alone too, so only a recognizer's names for voices will do.
    names = [entry.speaker or "" for entry in transcript.entries]
    return all(map(is_numbered, names)) and judging.is_conversation(transcript)


def teams(lines: list[str]) -> Transcript:
    spoken = _without_teams_notices(lines)
    if copied := copied_from_the_web(spoken):
        return copied
    if marks := find_marks(lines, _TEAMS_ARROW, _teams_seconds):
        is_unpadded = any(_UNPADDED.match(lines[index]) for index in marks)
        return _with_name_lines(cut_at(lines, marks), is_unpadded=is_unpadded)
    transcript = _headed(lines, spoken)
    has_title = any(line.endswith("Meeting Recording") for line in transcript.before)
    if any(map(_TEAMS_LENGTH.fullmatch, transcript.before)) and (transcript.is_signed or has_title):
        transcript.is_signed = True
        _take_header(transcript)
    return transcript


def _without_teams_notices(lines: list[str]) -> list[str]:
    """A notice opens with a name. "I think Bo started transcription" is speech."""
    names = {"", *lines, *(line.rpartition("  ")[0].strip() for line in lines)}
    notices = zip(lines, map(_TEAMS_NOTICE.fullmatch, lines), strict=True)
    return [line for line, by in notices if not (by and (by[1] in names or is_name(by[1])))]


def _teams_seconds(time: str) -> float | None:
    """No field is padded, so 0:0:18.80 has 80 milliseconds."""
    clock, _, milliseconds = time.partition(".")
    return parse_clock(f"{clock}.{milliseconds:0>3}")


def _with_name_lines(transcript: Transcript, *, is_unpadded: bool) -> Transcript:
    filled = [list(filter(None, entry.lines)) for entry in transcript.entries]
    counts = Counter(lines[0] for lines in filled if len(lines) > 1)
    for entry, lines in zip(transcript.entries, filled, strict=True):
        if len(lines) > 1 and len(lines[0]) <= 80 and (is_unpadded or is_name(lines[0])):
            entry.speaker, entry.lines = lines[0], lines[1:]
    # With padded times, only the names tell this from captions.
    all_named = all(entry.speaker for entry in transcript.entries) and len(counts) < len(filled)
    is_captions = any(transcript.before) and not is_unpadded
    has_tags = any(line.startswith(("<v ", "WEBVTT")) for line in [*transcript.before, *counts])
    has_numbers = any(lines and lines[-1].isdigit() for lines in filled[:1])
    transcript.is_signed = (is_unpadded and bool(counts)) or all_named
    transcript.is_signed &= not (is_captions or has_tags or has_numbers)
    return transcript


def zoom(lines: list[str]) -> Transcript:
    named = find_marks(lines, _ZOOM)
    unnamed = find_marks(lines, _ZOOM_UNNAMED)
    if named:
        unnamed = {index: entry for index, entry in unnamed.items() if not entry.text}
    transcript = cut_at(lines, dict(sorted((unnamed | named).items())))
    for entry, after in pairwise(transcript.entries):
        # The times are those of the day, and a meeting may go on past midnight.
        if entry.start is not None and after.start is not None:
            after.start += _DAY * max(round((entry.start - after.start) / _DAY), 0)
    transcript.has_labels = not named
    # A log's levels and hosts stand in brackets too, but have no first and last names.
    has_people = any(" " in (name := e.speaker or "") and is_name(name) for e in named.values())
    transcript.is_signed = has_people and judging.is_timed_speech(transcript)
    return transcript


def fits_zoom(transcript: Transcript) -> bool:
    fits = judging.is_timed_speech if transcript.has_labels else judging.is_timed_conversation
    return fits(transcript)


def meet(lines: list[str]) -> Transcript:
    """A time stands alone every few minutes, over lines that open with a name."""
    spoken = [line for line in lines if not _MEET_NOTICE.fullmatch(line)]
    times, labels = in_order(find_marks(spoken, _MEET_TIME)), speakers_labels(spoken)
    transcript = cut_at(spoken, dict(sorted((labels | times).items())))
    blocks: list[list[Entry]] = [[]]
    for index, entry in zip(sorted(labels | times), transcript.entries, strict=True):
        if index in times:
            blocks.append([])
        blocks[-1].append(entry)
    starts = [0.0 if times else None, *(block[0].start for block in blocks[1:]), None]
    for block, (start, end) in zip(blocks, pairwise(starts), strict=True):
        share_times(block, start, end)
    has_title = any(line.endswith(" - Transcript") for line in transcript.before)
    transcript.is_signed = bool(labels) and (
        len(spoken) < len(lines) or (has_title and bool(times))
    )
    if transcript.is_signed and any(line.endswith("Transcript") for line in transcript.before):
        _take_header(transcript)
    return transcript


def fits_meet(transcript: Transcript) -> bool:
    times = [entry for entry in transcript.entries if not entry.speaker]
    stand_alone = len(times) > 1 and not any(entry.text for entry in times)
    return stand_alone and judging.is_conversation(transcript)


def _take_header(transcript: Transcript) -> None:
    if sum(map(bool, transcript.before)) <= _LONGEST_HEADER:
        transcript.header, transcript.before = transcript.before, []
