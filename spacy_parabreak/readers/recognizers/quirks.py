"""What some recognizers do that a path cannot describe."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..accounting import left_out
from ..fields import every, get, is_series, label, seconds, series
from ..segments import Segment, join_lines
from .shape import Passage, Token
from .tokens import located, spelled

_LEAST_MILLISECONDS = 20  # that a word takes, and more seconds than it ever does
_CUT_BYTES = "\udc80-\udcff"
_CUT_AT_START = re.compile(rb'"text": ?"[\x80-\xbf]')
_CUT_INSIDE = re.compile(f'[^"{_CUT_BYTES}][{_CUT_BYTES}]+[^"{_CUT_BYTES}]')
_COMMA_TOO_MANY = re.compile(r'(?<=["\]]),(?=\r?\n\t\t\})')
_COMMA_TOO_FEW = re.compile(r'(?<=")(?=\r?\n\t{3}"speaker_turn_next")')


def is_assemblyai(result: Any) -> bool:
    """Others use the same names for times in seconds."""
    first = get(result, "utterances.0 sentences.0 paragraphs.0 words.0")
    start, end = get(first, "start"), get(first, "end")
    if get(result, "segments") is not None or (isinstance(start, float) and start % 1):
        return False
    if get(result, "audioDuration acousticModel audioUrl") is not None:
        return True
    n_words = len((label(get(first, "text")) or "").split())
    return type(start) is type(end) is int and end - start >= _LEAST_MILLISECONDS * n_words > 0


def has_segments(result: Any) -> bool:
    """An empty list beside a text is only a field that was not asked for."""
    segments = get(result, "segments")
    return not (isinstance(segments, list) and not segments and get(result, "text"))


def is_whisper_cpp(result: Any) -> bool:
    return is_series(get(result, "transcription"))


def has_monologues(result: Any) -> bool:
    return get(result, "monologues") is not None


def has_one_text(result: Any) -> bool:
    return isinstance(get(result, "text"), str) or get(result, "words.0.start") is not None


def openai_words(result: Any, _items: list[Any], passages: list[Passage]) -> list[Passage]:
    """The OpenAI API lists the words beside the segments, and not inside them."""
    if any(passage.tokens for passage in passages):
        return passages
    tokens = [
        Token(text, seconds(get(word, "start")), seconds(get(word, "end")))
        for word in series(result, "words")
        if isinstance(text := get(word, "word text"), str)
    ]
    index, end = -1, 0
    for at, token in located(tokens, "\n".join(passage.text for passage in passages)):
        while at >= end:
            index += 1
            end += len(passages[index].text) + 1
        passages[index].tokens.append(token)
    return passages


def mark_word_parts(pieces: Sequence[Passage | Segment]) -> None:
    """Whisper opens each word with a space, so a piece without one finishes the word before."""
    spoken = [piece.text for piece in pieces if piece.text.strip()]
    if sum(text[0].isspace() for text in spoken) > max(len(spoken) / 4, 1):
        for piece in pieces:
            piece.continues_word = not piece.text[:1].isspace()


def transformers(_result: Any, _items: list[Any], passages: list[Passage]) -> list[Passage]:
    if all(len(passage.text.split()) <= 1 for passage in passages):
        mark_word_parts(passages)
    return passages


def with_cut_characters(data: bytes) -> str | None:
    """The text of whisper.cpp's JSON, if it has cut a character's bytes between two tokens."""
    if b'"transcription"' not in data[:8192] or not _CUT_AT_START.search(data):
        return None
    text = data.decode("utf-8-sig", "surrogateescape")
    return None if _CUT_INSIDE.search(text) else text


def with_right_commas(text: str) -> str:
    """whisper.cpp misplaces them if --diarize meets mono sound or --tinydiarize."""
    if '"systeminfo"' not in text[:100]:
        return text
    return _COMMA_TOO_FEW.sub(",", _COMMA_TOO_MANY.sub("", text))


def whisper_cpp_server(_result: Any, _items: list[Any], passages: list[Passage]) -> list[Passage]:
    mark_word_parts(passages)
    return passages


def from_openai_events(events: list[Any]) -> Any:
    """The result that the events of a streamed answer add up to. Other lists stay as they are."""
    kinds: dict[str, list[Any]] = {"delta": [], "segment": [], "done": []}
    for event in events:
        prefix, _, kind = (label(get(event, "type")) or "").rpartition(".")
        if prefix != "transcript.text" or kind not in kinds:
            return events
        kinds[kind].append(event)
    texts, deltas = (
        [each for each in every(kinds[kind], path) if isinstance(each, str)]
        for kind, path in (("done", "*.text"), ("delta", "*.delta"))
    )
    return {"text": " ".join(texts) or "".join(deltas), "segments": kinds["segment"]}


def whisper_cpp(_result: Any, items: list[Any], passages: list[Passage]) -> list[Passage]:
    texts = _whole_characters(passage.text for passage in passages)
    pieces = _whole_characters(token.text for passage in passages for token in passage.tokens)
    is_new_turn = False
    for passage, item, text in zip(passages, items, list(texts), strict=True):
        tokens = [token._replace(text=next(pieces)) for token in passage.tokens]
        passage.text = text
        passage.tokens = [token for token in tokens if not token.text.startswith(("[_", "<|"))]
        passage.new_turn, is_new_turn = is_new_turn, get(item, "speakerTurnNext") is True
    mark_word_parts(passages)
    return passages


def _whole_characters(pieces: Iterable[str]) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    for piece in list(pieces):
        try:
            yield decoder.decode(piece.encode("utf-8", "surrogateescape"))
        except UnicodeEncodeError:
            yield piece


def one_passage_a_channel(
    _result: Any, _items: list[Any], passages: list[Passage]
) -> list[Passage]:
    return [replace(passage, channel=str(number)) for number, passage in enumerate(passages)]


def without_drafts(_result: Any, items: list[Any], passages: list[Passage]) -> list[Passage]:
    """A live session sends guesses, and then the final words for the same stretch."""
    finals = [n for n, item in enumerate(items) if not _is_draft(item)]
    spoken = [n for n, passage in enumerate(passages) if passage.text.strip()]
    return [passages[n] for n in sorted({*finals, *spoken[-1:]})]


def _is_draft(item: Any) -> bool:
    """Google's JSON leaves out a field that is false, but rates only drafts for stability."""
    is_final = get(item, "isFinal")
    return is_final is False or (is_final is None and bool(get(item, "stability")))


def vosk(_result: Any, items: list[Any], passages: list[Passage]) -> list[Passage]:
    if isinstance(unfinished := get(items[-1], "partial"), str):
        left_out([unfinished], "it is a partial result that no final one follows")
    return passages


def speechmatics_channels(result: Any, _items: list[Any], passages: list[Passage]) -> list[Passage]:
    """The words of all channels stand in one list, in order of time."""
    (whole,) = passages
    words = [word for word in series(result, "results") if get(word, "alternatives.0.content")]
    channels: dict[str | None, list[Token]] = {}
    for word, token in zip(words, whole.tokens, strict=False):
        channels.setdefault(label(get(word, "channel")), []).append(token)
    if len(channels) < 2 or len(words) != len(whole.tokens):
        return passages
    return [Passage(spelled(each), channel=name, tokens=each) for name, each in channels.items()]


def google(result: Any, items: list[Any], passages: list[Passage]) -> list[Passage]:
    # Where a live session breaks off, its last answer is all that is known of the end.
    n_last = len(series(result[-1], "results")) if isinstance(result, list) else 1
    kept = [n for n, item in enumerate(items) if not _is_draft(item) or n >= len(items) - n_last]
    items, passages = [items[n] for n in kept], [passages[n] for n in kept]
    for passage, item in zip(passages, items, strict=True):
        words = series(item, "alternatives.0.words")
        is_tagged = get(item, "alternatives.0.words.0.speakerTag") is not None
        passage.tokens = [_google_token(token, is_tagged) for token in passage.tokens]
        if words and not get(item, "alternatives.0.transcript"):
            passage.text = spelled(passage.tokens)
    # With speakers on, the last result repeats all the words, and only there do they have one.
    earlier = [passage for passage in passages[:-1] if passage.text.strip()]
    if not earlier or not passages[-1].tokens or not passages[-1].tokens[0].speaker:
        return passages
    last = passages[-1]
    opening = [token[:2] for token in earlier[0].tokens]
    has_own_text = bool(get(items[-1], "alternatives.0.transcript"))
    if has_own_text and (not opening or opening != [t[:2] for t in last.tokens[: len(opening)]]):
        return passages
    texts = [passage.text for passage in earlier] + [last.text] * has_own_text
    return [Passage(join_lines(texts), tokens=last.tokens)]


def _google_token(token: Token, is_tagged: bool) -> Token:
    """A field that is 0 is left out or means nobody, and Japanese words carry their reading."""
    return token._replace(
        text=token.text.partition("|")[0] or token.text,
        start=0.0 if token.start is None and token.end is not None else token.start,
        speaker=None if is_tagged and token.speaker == "0" else token.speaker,
    )
