"""Tell speech from prose that only holds times or colons, such as a timetable, a form or a log."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from statistics import median

from ...text.words import count_words
from ..plain.endings import count_inner_ends, ends_sentence
from .entries import Entry, Transcript, Verdict
from .names import is_field, is_name, is_numbered

# People say two or three words a second. A timetable read as minutes and seconds has far fewer.
_SLOWEST, _FASTEST = 0.7, 7.0
_MOST_LINES_BEFORE = 12
_MACHINE = re.compile(r"\b(?:INFO|WARN(?:ING)?|ERROR|DEBUG|TRACE|FATAL)\b|\w=\S|\s/\w|\w\[\d+\]")
_PERSONAL = re.compile(r"\b(?:I|[Ww]e|[Yy]ou|[Ll]et's|[Yy]eah|[Oo]kay|[Uu][hm])\b|[?？؟]")


def judge_console(transcript: Transcript) -> Verdict:
    n_other = sum(bool(line) for entry in transcript.entries for line in entry.lines[1:])
    is_whole = n_other <= 3 * len(transcript.entries) and _opens_soon(transcript)
    return Verdict.SURE if is_whole or len(transcript.entries) >= 10 else Verdict.MAYBE


def judge_signed(transcript: Transcript) -> Verdict:
    return Verdict.SURE if transcript.is_signed else Verdict.NO


def judge_times(transcript: Transcript) -> Verdict:
    """Times without names, which could as well be times of day."""
    entries = transcript.entries
    if not _is_timeline(transcript):
        return Verdict.NO
    if not _has_pace_of_speech(entries) or _is_log(entries):
        return Verdict.MAYBE
    first = entries[0].start or 0
    if _runs_on(entries) and (first < 60 or len(entries) >= 4):
        return Verdict.SURE
    # A diary speaks of its writer too, but has no seconds.
    is_likely = first < 60 or (first >= 3600 and len(entries) >= 4 and _is_personal(entries))
    return Verdict.SURE if is_likely and not _is_round(entries) else Verdict.MAYBE


def judge_names_and_times(transcript: Transcript) -> Verdict:
    entries = transcript.entries
    if transcript.is_signed:
        return Verdict.SURE
    names = [entry.speaker or "" for entry in entries]
    if any(map(is_numbered, names)) and _opens_soon(transcript) and entries[0].text:
        return Verdict.SURE
    if not _is_timeline(transcript):
        return Verdict.NO
    recurs = len(set(names)) < len(names)
    is_early = (entries[0].start or 0) < 60
    if _share(map(is_name, filter(None, names))) < 0.5 and not (recurs and is_early):
        return Verdict.MAYBE
    signs = recurs + is_early + _has_pace_of_speech(entries) + _is_personal(entries)
    is_sure = signs - _is_round(entries) >= 3 and not _is_log(entries)
    return Verdict.SURE if is_sure else Verdict.MAYBE


def judge_bracketed_names(transcript: Transcript) -> Verdict:
    """Only a log's levels look like these."""
    entries = transcript.entries
    is_log = _share(is_field(entry.speaker or "?") for entry in entries) > 0.2 or _is_log(entries)
    if _opens_soon(transcript) and entries[0].text and not is_log:
        return Verdict.SURE
    return Verdict.MAYBE if _is_timeline(transcript) else Verdict.NO


def judge_lone_names(transcript: Transcript) -> Verdict:
    """Headings look the same, so only a recognizer's names for voices are sure."""
    names = [entry.speaker or "" for entry in transcript.entries]
    if len(names) < 2 or not _opens_soon(transcript):
        return Verdict.NO
    if _share(map(is_numbered, names)) > 0.5:
        return judge_names(transcript)
    takes_turns = len(set(names)) <= 0.7 * len(names) and judge_names(transcript) is Verdict.SURE
    return Verdict.MAYBE if takes_turns else Verdict.NO


def judge_names(transcript: Transcript) -> Verdict:
    entries = transcript.entries
    names = [entry.speaker or "" for entry in entries]
    counts = Counter(names)
    n_blocks = sum(len(re.findall(r"\S\n\n+\S", "\n".join(e.lines))) + 1 for e in entries)
    if len(entries) < 2 or not _opens_soon(transcript) or len(entries) < 0.25 * n_blocks:
        return Verdict.NO
    if _share(map(is_numbered, names)) > 0.5:
        return Verdict.SURE
    if len(counts) < 2:
        return Verdict.NO
    texts = [entry.text for entry in entries]
    are_sentences = _share(map(ends_sentence, texts)) >= 0.5
    if not are_sentences and median(map(count_words, texts)) < 4:
        return Verdict.NO
    n_recurring = sum(count for count in counts.values() if count > 1)
    is_conversation = (
        n_recurring >= 0.5 * len(names)
        and _share(map(is_name, names)) >= 0.5
        and not _is_log(entries)
    )
    # The fields of records come round in one order, as two people's turns do.
    period = len(counts)
    is_cyclic = all(name == names[index % period] for index, name in enumerate(names))
    is_personal = _is_personal(entries)
    is_sure = is_conversation and (
        is_personal or (are_sentences and not (is_cyclic and period > 2))
    )
    return Verdict.SURE if is_sure else Verdict.MAYBE


def _opens_soon(transcript: Transcript) -> bool:
    before = list(filter(None, transcript.before))
    n_spoken = sum(len(entry.text) for entry in transcript.entries)
    return len(before) <= _MOST_LINES_BEFORE and sum(map(len, before)) <= n_spoken


def _is_timeline(transcript: Transcript) -> bool:
    entries = transcript.entries
    starts = [entry.start or 0.0 for entry in entries]
    return (
        len(entries) >= 2
        and _opens_soon(transcript)
        and _share(bool(entry.text) for entry in entries) >= 0.7
        and _share(before <= after for before, after in pairwise(starts)) >= 0.9
    )


def _has_pace_of_speech(entries: list[Entry]) -> bool:
    paces = [
        count_words(entry.text) / max((after.start or 0) - (entry.start or 0), 1)
        for entry, after in pairwise(entries)
    ]
    return _SLOWEST <= median(paces) <= _FASTEST


def _is_round(entries: list[Entry]) -> bool:
    """As the times of a plan are."""
    return len(entries) >= 3 and all((entry.start or 0) % 5 == 0 for entry in entries)


def _is_log(entries: list[Entry]) -> bool:
    return _share(bool(_MACHINE.search(entry.text)) for entry in entries) > 0.2


def _is_personal(entries: list[Entry]) -> bool:
    """People ask, and speak of themselves."""
    return _share(bool(_PERSONAL.search(entry.text)) for entry in entries) >= 0.2


def _runs_on(entries: list[Entry]) -> bool:
    """Whether sentences carry on past the times. A log in small letters only seems to do so."""
    texts = [entry.text for entry in entries if entry.text]
    has_sentences = any(_PERSONAL.search(text) or count_inner_ends(text) for text in texts)
    carried = (not ends_sentence(a) and not b[0].isupper() for a, b in pairwise(texts))
    return has_sentences and _share(carried) >= 0.2


def _share(flags: Iterable[bool]) -> float:
    found = list(flags)
    return sum(found) / max(len(found), 1)
