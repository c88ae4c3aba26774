"""What speech recognizers and caption services return, as JSON or as objects in memory."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from numbers import Real
from typing import Any

from ...errors import ParabreakError
from ...languages.detection import language_code
from ...text.source import Source
from .. import limits
from ..clock import parse_clock
from ..json_values import parse_values
from ..located import excerpt
from ..segments import Segment, Word, join_segments
from ..speakers import with_speakers

_TEXT_KEYS = ("text", "body", "word")
SEGMENT_KEYS = ("segments", "chunks", "snippets")
_UNKNOWN_SHAPE = (
    "This is not a transcript in a known shape. Give the JSON of Whisper, WhisperX, whisper.cpp, "
    'YouTube or Podcasting 2.0, or a list like [{"text": "...", "start": 0.0, "end": 2.5}].'
)


def read_json(text: str) -> Source:
    values = parse_values(text)
    if not values:
        raise ParabreakError("This JSON file is empty. Export the transcript again.")
    result = values[0] if len(values) == 1 else values
    source = read_result(result)
    is_spoken = source.timings or any(turn.speaker for turn in source.turns)
    if isinstance(result, list) and len(result) > 1 and source.text and not is_spoken:
        raise ParabreakError(
            "These texts have no times or speakers, so they are not one transcript. "
            """Give them as JSON Lines, with one {"text": "..."} on each line."""
        )
    return source


def read_result(result: Any) -> Source:
    """A whole result, or only its segments. Each part may be a mapping or have attributes."""
    if isinstance(result, tuple) and len(result) == 2 and _is_series(result[0]):
        segments, info = result  # faster-whisper
        result = {"segments": segments, "language": _get(info, "language")}
    only = result[0] if isinstance(result, list) and len(result) == 1 else None
    if isinstance(only, list) or _get(only, *SEGMENT_KEYS) is not None:
        result = only  # the command line of youtube-transcript-api gives a list of videos
    lang = language_code(
        _get(result, "language", "language_code") or _get(_get(result, "result"), "language")
    )
    text = _get(result, "text")
    if _is_series(items := _get(result, "transcription")):
        segments = _whisper_cpp(list(items))
    elif _is_series(items := _get(result, "events")):
        segments = with_speakers(_youtube(list(items)))
    elif _is_series(items := _get(result, *SEGMENT_KEYS)) and (items or not text):
        segments = _segments(items)
    elif isinstance(text, str):
        # The OpenAI API gives words without segments, or only the text.
        words = [word for word in _series(result, "words") if _get(word, "word") is not None]
        if not words and _get(result, "start") is None:
            return Source(text, lang)
        segments = [replace(_segment(result, 1), words=_words(words))]
    elif _is_series(result):
        segments = _segments(result)
    else:
        raise ParabreakError(_UNKNOWN_SHAPE)
    return join_segments(segments, lang)


def _segments(items: Iterable[Any]) -> list[Segment]:
    segments, are_captions = [], False
    for number, item in enumerate(items, 1):
        segments += _by_speaker(_segment(item, number), _series(item, "words"))
        are_captions = _get(item, "duration") is not None and _get(item, "end") is None
    return with_speakers(segments) if are_captions else segments


def _segment(item: Any, number: int) -> Segment:
    text = _get(item, *_TEXT_KEYS)
    words = _series(item, "words")
    if text is None and words:
        text = " ".join(str(_get(word, "word", "text") or "") for word in words)
    if text is None and isinstance(item, Mapping) and any(key in item for key in _TEXT_KEYS):
        text = ""
    if text is None and number == 1:
        raise ParabreakError(_UNKNOWN_SHAPE)
    if not isinstance(text, str):
        raise ParabreakError(f'Segment {number} needs a "text" that is a string.')
    try:
        start, end = _times(item)
        timed_words = _words(words)
    except ParabreakError as error:
        raise ParabreakError(f"In segment {number}, {error}") from None
    return Segment(text, start, end, _speaker(item) or _main_speaker(words), timed_words)


def _by_speaker(segment: Segment, words: list[Any]) -> list[Segment]:
    """Words' own speakers stray at the edges of a turn, so they count only for whole sentences."""
    spelled = segment.text.split()
    if len(spelled) != len(words) or len({_speaker(word) for word in words} - {None}) < 2:
        return [segment]
    ends = [end for end, word in enumerate(spelled[:-1], 1) if word.endswith((".", "?", "!"))]
    sentences = [
        Segment(" ".join(spelled[a:b]), None, None, _main_speaker(words[a:b]), _words(words[a:b]))
        for a, b in pairwise([0, *ends, len(words)])
    ]
    return sentences if len({each.speaker for each in sentences} - {None}) > 1 else [segment]


def _main_speaker(words: list[Any]) -> str | None:
    votes = Counter(name for word in words if (name := _speaker(word)))
    return max(votes, key=votes.__getitem__, default=None)


def _words(items: Iterable[Any]) -> list[Word]:
    words = []
    for item in items:
        text, (start, end) = _get(item, "word", "text"), _times(item)
        if isinstance(text, str) and start is not None:
            words.append(Word(text, start, end))
    return words


def _whisper_cpp(items: list[Any]) -> list[Segment]:
    segments = [_segment(item, number) for number, item in enumerate(items, 1)]
    # A leading space starts a word, so with --max-len a segment without one finishes a word.
    spoken = [segment.text for segment in segments if segment.text.strip()]
    marks_words = sum(text[0].isspace() for text in spoken) > max(len(spoken) / 4, 1)
    is_new_turn = False
    for segment, item in zip(segments, items, strict=True):
        segment.continues_word = marks_words and not segment.text[:1].isspace()
        segment.words = [
            word for word in _words(_series(item, "tokens")) if not word.text.startswith("[_")
        ]
        segment.new_turn, is_new_turn = is_new_turn, _get(item, "speaker_turn_next") is True
    return segments


def _youtube(events: list[Any]) -> list[Segment]:
    if events and all(_get(event, "tStartMs") is None for event in events):
        raise ParabreakError(_UNKNOWN_SHAPE)
    has_offsets = any(_get(seg, "tOffsetMs") for event in events for seg in _series(event, "segs"))
    segments = []
    for event in events:
        start = _seconds(_get(event, "tStartMs"), 1000) or 0.0
        duration = _seconds(_get(event, "dDurationMs"), 1000)
        words = [
            Word(text, round(start + (_seconds(_get(seg, "tOffsetMs"), 1000) or 0), 3))
            for seg in _series(event, "segs")
            if isinstance(text := _get(seg, "utf8"), str)
        ]
        end = None if duration is None else round(start + duration, 3)
        timed = [word._replace(text=word.text.strip()) for word in words if word.text.strip()]
        text = "".join(word.text for word in words)
        segments.append(Segment(text, start, end, words=timed if has_offsets else ()))
    return segments


def _times(item: Any) -> tuple[float | None, float | None]:
    if (offsets := _get(item, "offsets")) is not None:  # whisper.cpp
        return _seconds(_get(offsets, "from"), 1000), _seconds(_get(offsets, "to"), 1000)
    if len(pair := _series(item, "timestamp")) == 2:  # Whisper in Transformers
        return _seconds(pair[0]), _seconds(pair[1])
    start = _seconds(_get(item, "start", "startTime"))
    end = _seconds(_get(item, "end", "endTime"))
    if end is None and start is not None and (duration := _seconds(_get(item, "duration"))):
        end = round(start + duration, 3)
    return start, end


def _seconds(value: Any, per_second: int = 1) -> float | None:
    if value is None or (isinstance(value, str) and not value.strip()):
        return None
    number = parse_clock(value.strip()) if isinstance(value, str) else value
    if isinstance(number, Real) and not isinstance(number, bool):
        if number != number:  # WhisperX writes NaN for what it could not align
            return None
        if abs(number) <= limits.MAX_SECONDS * per_second:  # type: ignore[operator]
            return round(max(float(number), 0.0) / per_second, 3)
    raise ParabreakError(f"the time {excerpt(value)} must be a number, such as 62.5.")


def _speaker(item: Any) -> str | None:
    name = _get(item, "speaker")
    return " ".join(str(name).split()) or None if isinstance(name, str | int) else None


def _get(item: Any, *names: str) -> Any:
    return next((value for value in _fields(item, names) if value is not None), None)


def _fields(item: Any, names: Iterable[str]) -> Iterator[Any]:
    if isinstance(item, Mapping):
        return map(item.get, names)
    return (getattr(item, name, None) for name in names)


def _is_series(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)


def _series(item: Any, name: str) -> list[Any]:
    value = _get(item, name)
    return list(value) if _is_series(value) else []
