"""Speakers that captions name or mark in their text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..text.source import Source
from .located import warn
from .segments import Segment

# Broadcast captions and YouTube put ">>" before a new voice; subtitles put a dash.
_TURN = re.compile(
    r"(?:^|(?<=\s))>>+(?=\s|$)|^>>+|\[SPEAKER_TURN\]|^(?=[-–—] ?[^\s–—-])", re.MULTILINE
)
# WhisperX and whisper.cpp.
_TOOL_LABEL = re.compile(
    r"\s*(?:\[([^\[\]\n]{1,40})\]:|[\[(](speaker[ _]?[\d?]{1,3})[\])])\s*", re.I
)
_UNKNOWN = re.compile(r"speaker ?\?", re.IGNORECASE)  # whisper.cpp's, where it cannot tell
_LABEL = re.compile(r"\s*(?:[-–—] ?)?([^\s:][^:\n]{0,79}(?<!\s)):(?:\s+|$)")
_NAME = re.compile(r"(?:[^\W\d_][\w.'’-]*)(?: [\w.'’#(),|-]+){0,4}")
_PARTICLES = {"de", "van", "von", "der", "den", "da", "di", "la", "al", "bin", "|"}
# Words that stand before a colon and name nobody.
_NOT_NAMES = (
    "also answer attention but chapter conclusion example fact finally first however important "
    "lesson look next note now number okay one part point problem ps question remember result "
    "rule second so step summary third three tip today two update warning well "
    "aber achtung antwort beispiel drittens erstens fazit frage hinweis kapitel merke punkt "
    "schritt teil wichtig zweitens "
    "απάντηση βήμα δεύτερον ερώτηση παράδειγμα προσοχή πρώτον σημείωση"
)


def with_speakers(segments: list[Segment]) -> list[Segment]:
    """Take marks and labels such as "Host: " out of the text, and make turns of them."""
    for segment in segments:
        segment.speaker = None if _UNKNOWN.fullmatch(segment.speaker or "") else segment.speaker
    has_voices = any(segment.speaker for segment in segments)
    if has_voices:
        return segments
    segments = [part for segment in segments for part in _turns(segment)]
    spoken = [segment for segment in segments if segment.text.strip()]
    labels = [_LABEL.match(segment.text) for segment in spoken]
    names = _names(spoken, labels)
    for segment, label in zip(spoken, labels, strict=True):
        if tool_label := _TOOL_LABEL.match(segment.text):
            name = tool_label[1] or tool_label[2]
            segment.speaker = None if _UNKNOWN.fullmatch(name) else name
            segment.text, segment.new_turn = segment.text[tool_label.end() :], False
        elif label and label[1] in names:
            segment.speaker = label[1]
            segment.text, segment.new_turn = segment.text[label.end() :], False
    return segments


def renamed(source: Source, names: Mapping[str, str]) -> Source:
    speakers = list(dict.fromkeys(turn.speaker for turn in source.turns if turn.speaker))
    if unknown := [name for name in names if name not in speakers]:
        known = f"The speakers are {', '.join(speakers[:20])}." if speakers else "It names none."
        warn(source.name, f"There is no speaker {unknown[0]!r} to rename. {known}")
    turns = [
        turn._replace(speaker=names.get(turn.speaker, turn.speaker)) if turn.speaker else turn
        for turn in source.turns
    ]
    return replace(source, turns=turns)


def _turns(segment: Segment) -> Iterator[Segment]:
    """Cut a caption where another voice starts, or may start."""
    text = segment.text
    cuts = {0: (0, segment.new_turn)}
    for line_end in re.finditer(r"(?<=[.?!…\])])\n", text):
        if _LABEL.match(text, line_end.end()):
            cuts[line_end.end()] = (line_end.end(), False)
    for mark in _TURN.finditer(text):
        if mark[0] or _is_dash_turn(text, mark.start()):
            cuts[mark.start()] = (mark.end(), True)
    starts = sorted(cuts)
    words = iter(segment.words)
    word = next(words, None)
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        own_words, cursor = [], start
        while word is not None and (at := text.find(word.text, cursor, end)) >= 0:
            own_words.append(word._replace(text=word.text.lstrip("> ")))
            cursor = at + len(word.text)
            word = next(words, None)
        first, new_turn = cuts[start]
        times = [_time_at(segment, at / max(len(text), 1)) for at in (start, end)]
        yield Segment(text[first:end], times[0], times[1], None, own_words, new_turn)


def _is_dash_turn(text: str, at: int) -> bool:
    """A dash before a small letter carries on a sentence, and one in a sentence may be a minus."""
    if not text[at + 1].isdigit():
        return not text[at : at + 3].lstrip("-–— ")[:1].islower()
    return at > 0 and (text[0] in "-–—" or text[at - 2] in ".?!")


def _time_at(segment: Segment, share: float) -> float | None:
    if segment.start is None or segment.end is None:
        return segment.start if share == 0 else None
    return round(segment.start + share * (segment.end - segment.start), 3)


def _names(spoken: list[Segment], labels: list[re.Match[str] | None]) -> set[str]:
    """The labels that are speakers. One cue cannot tell, but a file labels all or nobody."""
    counts = Counter(label[1] for label in labels if label and _may_be_name(label[1]))
    n_labelled = counts.total()
    opens_sentence = any(label and label.string[label.end() :][:1].isupper() for label in labels)
    is_dense = n_labelled >= 0.7 * len(spoken) and n_labelled > len(counts)
    if is_dense and (opens_sentence or n_labelled >= 5):
        return set(counts)  # Zoom labels every cue, with whatever name people typed

    plausible: Counter[str] = Counter()
    at_sentence_start: set[str] = set()
    for index, label in enumerate(labels):
        if label and label[1] in counts and _is_capitalised_name(label[1]):
            plausible[label[1]] += 1
            before = spoken[index - 1].text.rstrip() if index else ""
            runs_on = bool(re.search(r"[\w,]$", _without_marks(before[-5:])))
            # A title such as "Star Wars:" may open a cue in mid-sentence, but seldom one word.
            interrupts = " " not in label[1] and label.string[label.end() :][:1].isupper()
            if spoken[index].new_turn or interrupts or not runs_on:
                at_sentence_start.add(label[1])
    recurring = {name for name, count in plausible.items() if count > 1}
    speech = (index for index, each in enumerate(spoken) if each.text.lstrip()[0] not in "[(♪")
    opening = labels[next(speech, 0)] if labels else None
    if (opening and opening[1] in plausible) or len(recurring) > 1:
        # Speech without punctuation gives no sentence starts to go by.
        is_punctuated = any(segment.text.rstrip()[-1] in ".?!।" for segment in spoken)
        return recurring | at_sentence_start if is_punctuated else set(plausible)
    return {name for name in at_sentence_start if name.isupper() and name in recurring}


def _without_marks(text: str) -> str:
    """Regular expressions take neither accents nor vowel signs for parts of a word."""
    return "".join(char for char in text if not unicodedata.category(char).startswith("M"))


def _may_be_name(label: str) -> bool:
    words = label.split()
    return len(words) <= 10 and words[0].lower().strip(",") not in _NOT_NAMES.split()


def _is_capitalised_name(label: str) -> bool:
    label = _without_marks(label) or label
    words = label.split()
    return (
        bool(_NAME.fullmatch(label))
        and not label[0].islower()
        and all(not word[0].islower() or word in _PARTICLES for word in words)
        and not any(word.endswith(".") and len(word) > 5 for word in words)
    )
