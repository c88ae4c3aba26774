"""Cut utterances where the speaker changes, and weave the channels of a recording together."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ...text.words import UNSPACED
from ..segments import Segment
from .shape import Shape, Token, Utterance
from .tokens import located

_STOPS = tuple(".?!。？！।؟")
_PAUSE_SECONDS = 1.0


def as_segments(utterances: list[Utterance], shape: Shape) -> list[Segment]:
    utterances = _without_copied_channels(utterances)
    has_channels = (
        len({utterance.channel for utterance in utterances if utterance.text.strip()}) > 1
    )
    # An utterance without a time of its own may hold all that its channel says.
    parts = [
        part
        for each in utterances
        for part in _parts(each, shape, is_woven=has_channels and each.start is None)
    ]
    if has_channels:
        parts = [replace(part, speaker=_voice(part, shape)) for part in parts]
        if all(part.start is not None or part.end is not None for part in parts if part.text):
            parts.sort(key=lambda part: (part.end if part.start is None else part.start) or 0.0)
    return [
        Segment(
            part.text,
            part.start,
            part.end,
            part.speaker,
            [word for token in part.tokens if (word := token.as_word())],
            part.new_turn,
            part.continues_word,
        )
        for part in parts
    ]


def _without_copied_channels(utterances: list[Utterance]) -> list[Utterance]:
    """A stereo file with one sound on both sides is transcribed twice."""
    channels: dict[str | None, list[tuple[str, float | None]]] = {}
    for each in utterances:
        start = each.tokens[0].start if each.tokens else each.start
        channels.setdefault(each.channel, []).append((each.text, start))
    if len(channels) > 1 and len(set(map(tuple, channels.values()))) == 1:
        return [each for each in utterances if each.channel == utterances[0].channel]
    return utterances


def _voice(part: Utterance, shape: Shape) -> str | None:
    channel = f"channel {part.channel}" if (part.channel or "").isdigit() else part.channel
    if part.speaker and shape.counts_speakers_by_channel:
        return f"{channel}, speaker {part.speaker}"
    return part.speaker or channel


def _parts(utterance: Utterance, shape: Shape, *, is_woven: bool) -> list[Utterance]:
    whole = replace(utterance, speaker=utterance.speaker or _main_speaker(utterance.tokens))
    if not is_woven and len({token.speaker for token in utterance.tokens} - {None}) < 2:
        return [whole]
    words = list(located(utterance.tokens, utterance.text))
    if not words:
        return [whole]
    are_stray = shape.has_stray_speakers and utterance.speaker is not None
    cuts = [
        (0, 0),
        *_cuts(utterance.text, words, are_stray=are_stray, is_woven=is_woven),
        (len(words), len(whole.text)),
    ]
    parts = []
    for (first, start), (last, end) in pairwise(cuts):
        tokens = [token for _, token in words[first:last]]
        times = [token.start for token in tokens if token.start is not None]
        parts.append(
            Utterance(
                utterance.text[start:end],
                utterance.start
                if not first and utterance.start is not None
                else min(times, default=None),
                utterance.end if last == len(words) else None,
                _main_speaker(tokens) or utterance.speaker,
                utterance.channel,
                tokens,
                continues_word=utterance.continues_word and not first,
            )
        )
    return parts if is_woven or len({part.speaker for part in parts} - {None}) > 1 else [whole]


def _cuts(
    text: str, words: list[tuple[int, Token]], *, are_stray: bool, is_woven: bool
) -> Iterator[tuple[int, int]]:
    """Where a part starts, as the number of its first word and an offset in the text."""
    speaker = words[0][1].speaker
    for index, ((before_at, before), (at, word)) in enumerate(pairwise(words), 1):
        # An opening quotation mark goes with its word.
        start = before_at + text[before_at:at].rfind(" ") + 1
        if start == before_at:
            if not UNSPACED.search(text, at - 1, at + 1):
                continue
            start = at
        ends_sentence = text[before_at:start].rstrip().endswith(_STOPS)
        is_new_voice = word.speaker not in (None, speaker)
        speaker = word.speaker or speaker
        pause = 0.0 if word.start is None or before.end is None else word.start - before.end
        if ends_sentence if are_stray else is_new_voice:
            yield index, start
        elif is_woven and (ends_sentence or pause >= _PAUSE_SECONDS):
            yield index, start  # the other side may speak here


def _main_speaker(tokens: list[Token]) -> str | None:
    votes = Counter(token.speaker for token in tokens if token.speaker)
    return max(votes, key=votes.__getitem__, default=None)
