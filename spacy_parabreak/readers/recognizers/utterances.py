"""The one reader of all shapes: from a result to its utterances."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...errors import ParabreakError
from ..fields import every, get, is_bare_number, label, seconds, series
from .generic import units_per_second
from .shape import Shape, Token, Utterance
from .tokens import spelled

_PUNCTUATION = ("punctuation", "punct", "PUNCTUATION")
_FIRST_TIME = "start startTime words.0.start"
_OPENING_MARKS = "¿¡([«“「『"


def has_text(item: Any, shape: Shape) -> bool:
    is_null = isinstance(item, Mapping) and any(key in item for key in shape.text.split())
    return is_null or get(item, f"{shape.text} {shape.tokens}") is not None


def read_utterances(result: Any, items: list[Any], shape: Shape) -> list[Utterance]:
    speaker_at = {
        _times(entry, shape)[0]: _speaker(entry, shape)
        for entry in every(result, shape.speaker_table)
    }
    speaker_at.pop(None, None)
    utterances = []
    for number, item in enumerate(items, 1):
        text = get(item, shape.text)
        is_missing = not shape.has_textless_utterances and not has_text(item, shape)
        if is_missing or not isinstance(text, str | None):
            field = (shape.text or shape.tokens).split()[0]
            raise ParabreakError(f'Segment {number} needs a "{field}" that is a string.')
        try:
            tokens = _tokens(item, shape, speaker_at)
            start, end = _times(item, shape)
        except ParabreakError as error:
            raise ParabreakError(f"In segment {number}, t{str(error)[1:]}") from None
        speaker = _speaker(item, shape) or speaker_at.get(start)
        channel = label(get(item, shape.channel))
        utterances += _by_channel(
            Utterance(text or spelled(tokens), start, end, speaker, channel, tokens)
        )
    if shape.is_generic and any(is_bare_number(get(item, _FIRST_TIME)) for item in items[:10]):
        _count_in_seconds(utterances)
    return shape.mend(result, items, utterances) if shape.mend and utterances else utterances


def _by_channel(utterance: Utterance) -> list[Utterance]:
    """The words of several channels may stand in one list, in order of time."""
    channels: dict[str | None, list[Token]] = {}
    for token in utterance.tokens:
        if token.text.strip():
            channels.setdefault(token.channel, []).append(token)
    if len(channels) < 2 or None in channels:
        return [utterance]
    return [
        replace(utterance, text=spelled(tokens), channel=name, tokens=tokens)
        for name, tokens in channels.items()
    ]


def _count_in_seconds(utterances: list[Utterance]) -> None:
    timed = [(each.start, each.end, each.text) for each in utterances if each.start is not None]
    words = [(word.start, word.end, word.text) for each in utterances for word in each.tokens]
    if (unit := units_per_second(timed or words, default=1)) == 1:
        return
    for each in utterances:
        each.start, each.end = seconds(each.start, unit), seconds(each.end, unit)
        each.tokens = [
            token._replace(start=seconds(token.start, unit), end=seconds(token.end, unit))
            for token in each.tokens
        ]


def _tokens(item: Any, shape: Shape, speaker_at: dict[float | None, str | None]) -> list[Token]:
    tokens = []
    for each in series(item, shape.tokens):
        text = each if isinstance(each, str) else get(each, shape.token_text)
        if not isinstance(text, str) and (text := label(text)) is None:
            continue
        start, end = _times(each, shape)
        attaches_to = None
        if get(each, "type type_") in _PUNCTUATION:
            attaches_to = label(get(each, "attachesTo")) or (
                "next" if text in _OPENING_MARKS else "previous"
            )
        speaker = _speaker(each, shape) or speaker_at.get(start)
        tokens.append(
            Token(text, start, end, speaker, attaches_to, label(get(each, shape.channel)))
        )
    return tokens


def _times(item: Any, shape: Shape) -> tuple[float | None, float | None]:
    start = seconds(get(item, shape.start), shape.per_second)
    end = seconds(get(item, shape.end), shape.per_second)
    if end is None and start is not None:
        duration = seconds(get(item, shape.duration), shape.per_second)
        end = round(start + duration, 3) if duration else None
    return start, end


def _speaker(item: Any, shape: Shape) -> str | None:
    names = (label(get(item, path)) for path in shape.speaker.split())
    return next((name for name in names if name and name not in shape.nobody), None)
