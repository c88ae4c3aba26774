"""Speakers that captions name or mark in their text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from ..text.source import Source
from ..text.words import UNSPACED
from .located import warn
from .segments import Segment

# Broadcast captions and YouTube put ">>" before a new voice; subtitles put a dash.
_TURN = re.compile(
    r"(?:^|(?<=[.?!…\])] ))>>+|(?P<inner>(?<=\s)>>+(?=\s|$))|\[SPEAKER_TURN\]"
    r"|^(?=[-–—] ?[^\s–—-])",
    re.MULTILINE,
)
# WhisperX and whisper.cpp.
TOOL_LABEL = re.compile(
    r"\s*(?:\[([^\[\]\n]{1,40})\]:|[\[(](speaker[ _]?[\d?]{1,3})[\])])\s*", re.I
)
_UNKNOWN = re.compile(r"speaker ?\?", re.IGNORECASE)  # whisper.cpp's, where it cannot tell
_LABEL = re.compile(r"\s*(?:[-–—] ?)?([^\s:][^:\n]{0,79}(?<!\s)):(?:\s+|$)")
_NAME = re.compile(r"[^\W\d_][^\s!?;:=/\"“”<>{}。，、]*(?: [^\s!?;:=\"“”<>{}]+){0,5}")
_NUMBERED = re.compile(
    r"(?:speaker|sprecher|locuteur|hablante|spk|話者|话者|说话人)[ _]?\w{1,2}", re.I
)
_TIME_ALONE = re.compile(r"\[\d\d:\d\d:\d\d\]")


def is_numbered(name: str) -> bool:
    """As a recognizer names a voice."""
    return _NUMBERED.fullmatch(name) is not None


def is_name(label: str) -> bool:
    """By its form alone, which a heading or a field may share."""
    if is_numbered(label) or not _NAME.fullmatch(label):
        return is_numbered(label)
    words = label.partition(" (")[0].split()
    if label.lower() == label.upper():  # a script without capitals
        return len(label) <= 10 if UNSPACED.match(label) else len(words) <= 3
    # A short word inside may be a particle, such as "van".
    main = [words[0], *(word for word in words[1:-1] if len(word) > 3), words[-1]]
    return not any(word[0].islower() or (word.endswith(".") and len(word) > 5) for word in main)


def takes_turns(names: Sequence[str]) -> bool:
    """Whether the voice mostly changes from one label to the next, and somebody speaks again."""
    turns = [name for name, _ in groupby(names)]
    return len(set(turns)) < len(turns) > 0.6 * len(names)


def with_speakers(segments: list[Segment]) -> list[Segment]:
    """Take marks and labels such as "Host: " out of the text, and make turns of them."""
    for segment in segments:
        segment.speaker = None if _UNKNOWN.fullmatch(segment.speaker or "") else segment.speaker
    if any(segment.speaker for segment in segments):
        return _without_echoes(segments)
    # Inside a line, ">>" is an operator unless the file uses it as a mark elsewhere too.
    has_arrows = any(re.search(r"(?m)^[ \t]*>>", segment.text) for segment in segments)
    segments = [part for segment in segments for part in _turns(segment, has_arrows=has_arrows)]
    spoken = [segment for segment in segments if segment.text.strip()]
    labels = [_LABEL.match(segment.text) for segment in spoken]
    names = _names(spoken, labels)
    for segment, label in zip(spoken, labels, strict=True):
        if tool_label := TOOL_LABEL.match(segment.text):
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
    labels = [
        label._replace(text=label.text.replace(name, names[name], 1))
        if (name := source.speaker_at(label.start_char)) and name in names
        else label
        for label in source.labels
    ]
    return replace(source, turns=turns, labels=labels)


def _without_echoes(segments: list[Segment]) -> list[Segment]:
    """noScribe repeats a voice's name as a caption of its own, and then the time."""
    kept, has_echoes = [], False
    for segment in segments:
        text = segment.text.strip()
        is_echo = segment.speaker is not None and text == f"{segment.speaker}:"
        has_echoes |= is_echo
        if not is_echo and not (has_echoes and _TIME_ALONE.fullmatch(text)):
            kept.append(segment)
    return kept


def _turns(segment: Segment, *, has_arrows: bool) -> Iterator[Segment]:
    """Cut a caption where another voice starts, or may start."""
    text = segment.text
    cuts = {0: (0, segment.new_turn)}
    for line_end in re.finditer(r"(?<=[.?!…\])])\n", text):
        if _LABEL.match(text, line_end.end()):
            cuts[line_end.end()] = (line_end.end(), False)
    for mark in _TURN.finditer(text):
        if (has_arrows or not mark["inner"]) if mark[0] else _is_dash_turn(text, mark.start()):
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
        is_part = segment.continues_word and not start
        yield Segment(text[first:end], times[0], times[1], None, own_words, new_turn, is_part)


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
    found = [(index, label) for index, label in enumerate(labels) if label]
    counts = Counter(label[1] for _, label in found if len(label[1].split()) <= 10)
    n_labelled = counts.total()
    opens_sentence = any(_opens_sentence(label) for _, label in found)
    is_dense = n_labelled >= 0.7 * len(spoken) and n_labelled > len(counts)
    if is_dense and (opens_sentence or n_labelled >= 5) and not _are_steps(found):
        # Zoom labels every cue, with whatever name people typed. Broadcasters use capitals.
        regulars = [name for name in counts if counts[name] > 1]
        are_capitals = len(regulars) > 1 and all(map(str.isupper, regulars))
        return {name for name in counts if name.isupper() or not are_capitals}

    # Speech without punctuation gives no sentence starts to go by.
    is_punctuated = any(segment.text.rstrip()[-1] in ".?!।" for segment in spoken)

    def may_start_turn(index: int, label: re.Match[str]) -> bool:
        last = spoken[index - 1].text.rstrip()[-1] if index else "."
        runs_on = is_punctuated and (last == "," or unicodedata.category(last)[0] in "LMN")
        # A title such as "Star Wars:" may open a cue in mid-sentence, but seldom one word.
        interrupts = " " not in label[1] and _opens_sentence(label)
        leads_on = is_punctuated and label.string[label.end() :][:1].islower()  # "Remember: salt."
        return spoken[index].new_turn or interrupts or not (runs_on or leads_on)

    found = [(index, label) for index, label in found if is_name(label[1])]
    names = {label[1] for index, label in found if may_start_turn(index, label)}
    recurring = {label[1] for _, label in found if counts[label[1]] > 1}
    if recurring and all(map(str.isupper, recurring)):
        return {name for name in names | recurring if name.isupper()}
    speech = (index for index, each in enumerate(spoken) if each.text.lstrip()[0] not in "[(♪")
    opening = found[0][1][1] if found and found[0][0] <= next(speech, 0) else None
    # One label, however often it comes, may be "Note:". Two that take turns are people.
    if opening and opening.isupper():
        return names | recurring
    is_talk = len(recurring) > 1 or (opening and len(names | recurring) > 1)
    return names | recurring if is_talk and not _are_steps(found) else set()


def _opens_sentence(label: re.Match[str]) -> bool:
    return label.string[label.end() :][:1].isupper()


def _are_steps(found: list[tuple[int, re.Match[str]]]) -> bool:
    """Whether the labels only count up, as "Step 1" and "Step 2" do."""
    names = [name for name, _ in groupby(label[1] for _, label in found)]
    return len(set(names)) == len(names) and all(
        name[-1].isdigit() and not is_numbered(name) for name in names
    )
