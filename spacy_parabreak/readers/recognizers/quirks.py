"""What some recognizers do that a path cannot describe."""

import codecs
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from ..accounting import left_out
from ..fields import every, get, is_series, seconds, series
from ..segments import join_lines
from ..word_parts import mark_word_parts
from .shape import Token, Utterance
from .tokens import located, spelled

_CUT_BYTES = "\udc80-\udcff"
_CUT_AT_START = re.compile(rb'"text": ?"[\x80-\xbf]')
_CUT_INSIDE = re.compile(f'[^"{_CUT_BYTES}][{_CUT_BYTES}]+[^"{_CUT_BYTES}]')
_NEEDLESS_SPACE = re.compile(r"(?<![A-Za-z]) | (?![A-Za-z])")
_COMMA_TOO_MANY = re.compile(r'(?<=["\]]),(?=\r?\n\t\t\})')
_COMMA_TOO_FEW = re.compile(r'(?<=")(?=\r?\n\t{3}"speaker_turn_next")')


def is_flux(result: Any) -> bool:
    return "TurnInfo" in every(result, "*.type type")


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


def openai_words(result: Any, _items: list[Any], utterances: list[Utterance]) -> list[Utterance]:
    """The OpenAI API lists the words beside the segments, and not inside them."""
    if any(utterance.tokens for utterance in utterances):
        return utterances
    tokens = [
        Token(text, seconds(get(word, "start")), seconds(get(word, "end")))
        for word in series(result, "words")
        if isinstance(text := get(word, "word text"), str)
    ]
    index, end = -1, 0
    for at, token in located(tokens, "\n".join(utterance.text for utterance in utterances)):
        while at >= end:
            index += 1
            end += len(utterances[index].text) + 1
        utterances[index].tokens.append(token)
    return utterances


def transformers(_result: Any, _items: list[Any], utterances: list[Utterance]) -> list[Utterance]:
    if all(len(utterance.text.split()) <= 1 for utterance in utterances):
        mark_word_parts(utterances)
    return utterances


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


def whisper_cpp_server(
    _result: Any, _items: list[Any], utterances: list[Utterance]
) -> list[Utterance]:
    mark_word_parts(utterances)
    return utterances


def whisper_cpp(_result: Any, items: list[Any], utterances: list[Utterance]) -> list[Utterance]:
    texts = _whole_characters(utterance.text for utterance in utterances)
    pieces = _whole_characters(token.text for utterance in utterances for token in utterance.tokens)
    is_new_turn = False
    for utterance, item, text in zip(utterances, items, list(texts), strict=True):
        tokens = [token._replace(text=next(pieces)) for token in utterance.tokens]
        utterance.text = text
        utterance.tokens = [token for token in tokens if not token.text.startswith(("[_", "<|"))]
        utterance.new_turn, is_new_turn = is_new_turn, get(item, "speakerTurnNext") is True
    mark_word_parts(utterances)
    return utterances


def _whole_characters(pieces: Iterable[str]) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    for piece in list(pieces):
        try:
            yield decoder.decode(piece.encode("utf-8", "surrogateescape"))
        except UnicodeEncodeError:
            yield piece


def one_utterance_a_channel(
    _result: Any, _items: list[Any], utterances: list[Utterance]
) -> list[Utterance]:
    return [replace(utterance, channel=str(number)) for number, utterance in enumerate(utterances)]


def vosk(_result: Any, items: list[Any], utterances: list[Utterance]) -> list[Utterance]:
    if isinstance(unfinished := get(items[-1], "partial"), str):
        left_out([unfinished], "it is a partial result that no final one follows")
    return utterances


def speechmatics(result: Any, _items: list[Any], utterances: list[Utterance]) -> list[Utterance]:
    paths = "metadata.languagePackInfo.wordDelimiter *.languagePackInfo.wordDelimiter"
    is_unspaced = "" in every(result, paths)
    for utterance in utterances:
        # A live session sends a sentence's stop with the next words.
        utterance.continues_word = is_unspaced or (
            bool(utterance.tokens) and utterance.tokens[0].attaches_to in ("previous", "both")
        )
        if is_unspaced:
            utterance.text = _NEEDLESS_SPACE.sub("", utterance.text)
    return utterances


def google(_result: Any, items: list[Any], utterances: list[Utterance]) -> list[Utterance]:
    for utterance, item in zip(utterances, items, strict=True):
        words = series(item, "alternatives.0.words")
        is_tagged = get(item, "alternatives.0.words.0.speakerTag") is not None
        utterance.tokens = [_google_token(token, is_tagged) for token in utterance.tokens]
        if not any(token.start or token.end for token in utterance.tokens):
            # The client gives 0 for times that were not asked for.
            utterance.tokens = [token._replace(start=None, end=None) for token in utterance.tokens]
        if words and not get(item, "alternatives.0.transcript"):
            utterance.text = spelled(utterance.tokens)
    # With speakers on, the last result repeats all the words, and only there do they have one.
    earlier = [utterance for utterance in utterances[:-1] if utterance.text.strip()]
    if not earlier or not utterances[-1].tokens or not utterances[-1].tokens[0].speaker:
        return utterances
    last = utterances[-1]
    opening = [token[:2] for token in earlier[0].tokens]
    has_own_text = bool(get(items[-1], "alternatives.0.transcript"))
    if has_own_text and (not opening or opening != [t[:2] for t in last.tokens[: len(opening)]]):
        return utterances
    texts = [utterance.text for utterance in earlier] + [last.text] * has_own_text
    return [Utterance(join_lines(texts), tokens=last.tokens)]


def _google_token(token: Token, is_tagged: bool) -> Token:
    """A field that is 0 is left out or means nobody, and Japanese words carry their reading."""
    return token._replace(
        text=token.text.partition("|")[0] or token.text,
        start=0.0 if token.start is None and token.end is not None else token.start,
        speaker=None if is_tagged and token.speaker == "0" else token.speaker,
    )
