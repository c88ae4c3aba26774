"""Tell speech from prose that only holds times or colons, such as a timetable, a form or a log.

A wrong answer loses no word, so the signs are few, and hold in any language.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from statistics import median

from ...text.words import count_words
from ..plain.endings import count_inner_ends, ends_sentence
from ..speakers import is_name, is_numbered, takes_turns
from .entries import Entry, Transcript

# People say two or three words a second. A timetable read as minutes and seconds has far fewer.
_SLOWEST, _FASTEST = 0.7, 7.0
_LONGEST_CAPTION_SECONDS = 10
_MOST_LINES_BEFORE = 12


def is_timed_speech(transcript: Transcript) -> bool:
    """Times without names, which could as well be times of day."""
    entries = transcript.entries
    has_sentences = any(count_inner_ends(entry.text) for entry in entries)
    return has_pace_of_speech(transcript) and (
        _starts_early(entries) or _asks(entries) or (has_sentences and _runs_on(entries) >= 0.2)
    )


def are_captions(transcript: Transcript) -> bool:
    """From a recording's start, times cut through its sentences every few seconds."""
    entries = transcript.entries
    if not has_pace_of_speech(transcript) or not _starts_early(entries):
        return False
    # A short list in small letters only seems to run on.
    is_prose = entries[0].text[:1].isupper() and ends_sentence(entries[-1].text)
    is_quick = median(_steps(entries)) <= _LONGEST_CAPTION_SECONDS
    return is_quick and _runs_on(entries) >= 0.2 and (is_prose or len(entries) >= 8)


def is_timed_conversation(transcript: Transcript) -> bool:
    entries = transcript.entries
    names = [entry.speaker for entry in entries if entry.speaker]
    if not names or not _is_timeline(transcript):
        return False
    signs = _starts_early(entries), len(set(names)) < len(names), _asks(entries)
    return sum(signs) >= 2 or any(map(is_numbered, names))


def is_conversation(transcript: Transcript) -> bool:
    entries = [entry for entry in transcript.entries if entry.speaker]
    names = [entry.speaker or "" for entry in entries]
    n_blocks = sum(len(entry.blocks) for entry in entries)
    if len(entries) < max(2, n_blocks / 4) or not _opens_soon(transcript):
        return False
    if _share(map(is_numbered, names)) > 0.5:
        return True
    counts = Counter(names)
    if not takes_turns(names) or _share(counts[name] > 1 for name in names) < 0.5:
        return False
    # The fields of records come round in one order, as two people's turns do.
    is_cyclic = all(name == names[index % len(counts)] for index, name in enumerate(names))
    is_timed = any(entry.start is not None for entry in transcript.entries)
    if is_cyclic and not (_asks(entries) or is_timed or all(" " in name for name in counts)):
        return False
    are_sentences = _share(ends_sentence(e.text) or count_words(e.text) > 3 for e in entries) >= 0.5
    return are_sentences and _share(map(is_name, names)) >= 0.5


def has_pace_of_speech(transcript: Transcript) -> bool:
    entries = transcript.entries
    if not _is_timeline(transcript):
        return False
    steps = _steps(entries)
    pace = median(count_words(e.text) / max(n, 1) for e, n in zip(entries, steps, strict=False))
    is_plan = all(step % 5 == 0 for step in steps)
    return _SLOWEST <= pace <= _FASTEST and not is_plan


def _opens_soon(transcript: Transcript) -> bool:
    before = list(filter(None, transcript.before))
    n_spoken = sum(len(entry.text) for entry in transcript.entries)
    return len(before) <= _MOST_LINES_BEFORE and sum(map(len, before)) <= n_spoken


def _is_timeline(transcript: Transcript) -> bool:
    entries = transcript.entries
    return (
        len(entries) >= 2
        and _opens_soon(transcript)
        and _share(bool(entry.text) for entry in entries) >= 0.7
        and _share(step >= 0 for step in _steps(entries)) >= 0.9
    )


def _steps(entries: list[Entry]) -> list[float]:
    return [(after.start or 0) - (entry.start or 0) for entry, after in pairwise(entries)]


def _starts_early(entries: list[Entry]) -> bool:
    return entries[0].start is not None and entries[0].start < 60


def _asks(entries: list[Entry]) -> bool:
    return any(mark in entry.text for entry in entries for mark in (*"?？؟", "か。"))


def _runs_on(entries: list[Entry]) -> float:
    """The share of the times that a sentence carries on past."""
    texts = [entry.text for entry in entries if entry.text]
    return _share(
        not ends_sentence(a) and b[0].isalpha() and not b[0].isupper() for a, b in pairwise(texts)
    )


def _share(flags: Iterable[bool]) -> float:
    found = list(flags)
    return sum(found) / max(len(found), 1)
