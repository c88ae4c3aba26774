"""What speech recognizers and caption services return, as JSON or as objects in memory.

To add a recognizer, describe its result in `shapes.py` or `services.py`.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from ...errors import ParabreakError
from ...languages.detection import language_code
from ...text.source import Source
from ..accounting import check_kept, left_out
from ..captions.youtube import read_events
from ..fields import every, get, is_series, label, series
from ..json_values import parse_values
from ..located import excerpt
from ..segments import join_segments
from ..speakers import with_speakers
from .generic import warn_of_unread_keys, with_usual_keys
from .live import from_openai_events, without_drafts
from .quirks import with_right_commas
from .shape import Shape
from .shapes import ONE_TEXT, SHAPES, names
from .utterances import has_text, read_utterances
from .voices import as_segments

_UNFINISHED = ("error", "failed", "queued", "processing")
_TEXT_KEYS = ("text", "transcript", "content", "value", "word")


def read_json(text: str) -> Source:
    values = parse_values(with_right_commas(text))
    if not values:
        raise ParabreakError("This JSON file is empty. Export the transcript again.")
    result = values[0] if len(values) == 1 else values
    source = read_result(result)
    is_spoken = source.timings or any(turn.speaker for turn in source.turns)
    # Without word times, only Vosk's space before the colon tells its results from documents.
    is_vosk = '"text" : "' in text
    is_list = isinstance(result, list) and len(result) > 1 and _shape(result) is None
    if is_list and source.text and not is_spoken and not is_vosk:
        raise ParabreakError(
            "These texts have no times or speakers, so they are not one transcript. "
            """Give them as JSON Lines, with one {"text": "..."} on each line."""
        )
    return source


def is_transcript(value: Any) -> bool:
    """Whether a JSON object is a recognizer's result, and not just a record with a text."""
    shape = _shape(value)
    return shape is not None and (shape is not ONE_TEXT or get(value, "words") is not None)


def read_result(result: Any) -> Source:
    """A whole result, or only its segments. Each part may be a mapping or have attributes."""
    result = given = _unwrapped(result)
    if every(result, "events.*.tStartMs") or get(result, "wireMagic") is not None:
        return read_events(series(result, "events"), series(result, "pens"))
    result, shape = _with_shape(result)
    codes = (language_code(get(result, path)) for path in shape.language.split())
    lang = next(filter(None, codes), None)
    items = without_drafts(result, every(result, shape.utterances), shape)
    if shape.is_generic:
        items = list(map(with_usual_keys, items))
    full_text = " ".join(each for each in every(result, shape.full_text) if isinstance(each, str))
    if items:
        fits = shape.has_textless_utterances or has_text(items[0], shape)
    else:
        fits = bool(full_text) or shape.has_textless_utterances or _is_silence(result, shape)
    if not fits:
        raise _failure(given) or _unknown()
    utterances = read_utterances(result, items, shape)
    if len(utterances) == 1 and utterances[0].text.replace(" ", "") == full_text.replace(" ", ""):
        utterances[0].text = full_text  # Only this tells where Japanese has its spaces.
    segments = as_segments(utterances, shape)
    if items and _are_captions(items, shape):
        segments = with_speakers(segments)
    source = join_segments(segments, lang)
    has_speakers = any(turn.speaker for turn in source.turns)
    if not source.text and not full_text:
        if failure := _failure(given):
            raise failure
        left_out(_texts(items), f"it is not where {shape.name} puts its words")
    elif not items or (shape is ONE_TEXT and not source.timings and not has_speakers):
        source = Source(full_text, lang)
    if items and shape.is_generic and source.text:
        warn_of_unread_keys(items[0], has_times=bool(source.timings), has_speakers=has_speakers)
    check_kept(full_text, source)
    return source


def _texts(value: Any, depth: int = 8) -> Iterator[str]:
    """Tells silence from another program's result that only looks like a known one."""
    if depth and isinstance(value, list | dict):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(child, str) and (key in _TEXT_KEYS or " " in child.strip()):
                yield child
            yield from _texts(child, depth - 1)


def _with_shape(result: Any) -> tuple[Any, Shape]:
    """A bare list is given the key that it was taken from."""
    items = list(result) if is_series(result) else None
    keys = () if items is None else ("results", "segments")
    for candidate in (result, *({key: items} for key in keys)):
        if shape := _shape(candidate):
            return candidate, shape
    raise _failure(result) or _unknown()


def _are_captions(items: list[Any], shape: Shape) -> bool:
    """youtube-transcript-api gives captions, whose text may mark its speakers."""
    last = items[-1]
    return (
        shape.name == "Whisper" and get(last, "duration") is not None and get(last, "end") is None
    )


def _unwrapped(result: Any) -> Any:
    if isinstance(result, tuple) and len(result) == 2 and is_series(result[0]):
        segments, info = result  # faster-whisper
        if get(segments, "text") is None:
            return {"segments": segments, "language": get(info, "language")}
    if isinstance(result, Iterator):
        result = list(result)
    if isinstance(result, list) and result:
        result = from_openai_events(result)
    # youtube-transcript-api and NeMo give a list of recordings, and Google a list of answers.
    only = result[0] if isinstance(result, list) and len(result) == 1 else None
    if isinstance(only, list) or (is_transcript(only) and get(only, "start") is None):
        result = only
    files = get(result, "response.results results")
    files = files if isinstance(files, Mapping) else getattr(files, "__dict__", None)
    if isinstance(files, Mapping) and any("://" in str(address) for address in files):
        if len(files) > 1:
            raise ParabreakError(
                f"This holds the transcripts of {len(files)} recordings. Give one at a time."
            )
        (result,) = files.values()
    return result


def _shape(result: Any) -> Shape | None:
    fitting = (shape for shape in SHAPES if every(result, shape.mark))
    return next((each for each in fitting if not each.confirm or each.confirm(result)), None)


def _is_silence(result: Any, shape: Shape) -> bool:
    """Whether the list of utterances is there, but empty."""
    return any(is_series(get(result, path.removesuffix("*"))) for path in shape.utterances.split())


def _failure(result: Any) -> ParabreakError | None:
    """What the service says of a job, or in any message of a session, that went wrong."""
    for each in result if isinstance(result, list) else [result]:
        status = (label(get(each, "status.value status RecognitionStatus message")) or "").lower()
        reason = get(each, "error.message error errMsg")
        if status not in _UNFINISHED and reason and isinstance(reason, str):
            status = "error"
        if status in _UNFINISHED:
            reason = reason or get(each, "reason")
            detail = f" ({excerpt(reason)})" if isinstance(reason, str) else ""
            return ParabreakError(
                f"This job has the status {status!r}{detail} and no transcript. "
                "Give the result of a finished job."
            )
    return None


def _unknown() -> ParabreakError:
    return ParabreakError(
        f"This is not a transcript in a known shape. The JSON that is read is that of {names()}, "
        "WhisperX, the OpenAI API, YouTube and Podcasting 2.0, or a list like "
        '[{"text": "...", "start": 0.0, "end": 2.5}].'
    )
