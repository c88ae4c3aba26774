"""The timed pieces that all transcript formats come down to, and how they join into a text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ..text.source import Label, Source, Timing, Turn
from ..text.words import UNSPACED, is_letter

# Where a format gives only a word's start, it is taken to last this long at most.
_WORD_SECONDS = 0.2
_LETTER_SECONDS = 0.06
# How far ahead in the text a timed word is looked for, past words that have no time.
_SEARCH_CHARS = 60


class Word(NamedTuple):
    text: str
    start: float
    end: float | None = None


@dataclass
class Segment:
    text: str
    start: float | None = None
    end: float | None = None
    speaker: str | None = None
    """None carries on with the speaker before."""
    words: Sequence[Word] = ()
    new_turn: bool = False
    """Another voice starts here, even if it has no name."""
    continues_word: bool = False
    label: str = ""
    """What stood before the text, if it is only a guess that it is no part of it."""


def joiner(before: str, after: str) -> str:
    """What stands for a line end between two characters: nothing in Chinese or Japanese."""
    is_ideographic = (
        min(before, after) >= "\u3001" and UNSPACED.match(before) and UNSPACED.match(after)
    )
    return "" if is_ideographic else " "


def join_lines(lines: Iterable[str]) -> str:
    parts: list[str] = []
    for line in filter(None, map(str.strip, lines)):
        parts += [joiner(parts[-1][-1], line[0]), line] if parts else [line]
    return "".join(parts)


def join_segments(segments: Iterable[Segment], lang: str | None = None) -> Source:
    """One text, with a blank line at each change of speaker."""
    parts: list[str] = []
    timings: list[Timing] = []
    turns: list[Turn] = []
    labels: list[Label] = []
    waiting: list[str] = []
    length = n_in_timed_words = 0
    speaker, new_turn = None, False
    for segment in segments:
        if segment.new_turn or segment.speaker not in (None, speaker):
            speaker, new_turn = segment.speaker, True
        text = join_lines(" ".join(line.split()) for line in segment.text.splitlines())
        waiting += filter(None, [segment.label])
        if not text:
            continue
        if not parts:
            gap = ""
        elif new_turn:
            gap = "\n\n"
        else:
            gap = "" if segment.continues_word else joiner(parts[-1][-1], text[0])
        start = length + len(gap)
        labels += (Label(start, label) for label in waiting)
        waiting.clear()
        if new_turn or not parts:
            turns.append(Turn(start, speaker))
        if words := _word_timings(segment, text, start):
            timings += words
            n_in_timed_words += len(text)
        elif segment.start is not None:
            timings.append(Timing(start, start + len(text), segment.start, segment.end))
            n_in_timed_words += len(text) if _is_one_word(text) else 0
        parts += [gap, text]
        length, new_turn = start + len(text), False
    text = "".join(parts)
    labels += (Label(len(text), label) for label in waiting)
    word_times = n_in_timed_words > 0.8 * sum(map(len, parts[1::2]))
    timings = _with_ends(_whole_words(timings, text), text, {turn.start_char for turn in turns})
    return Source(text, lang, timings=timings, word_times=word_times, turns=turns, labels=labels)


def _is_one_word(text: str) -> bool:
    return " " not in text and (len(text) <= 4 or not UNSPACED.search(text))


def find_words(words: Iterable[str], text: str) -> Iterator[tuple[int, int, int]]:
    """The number and the span of each word that is in the text, which alone may be punctuated."""
    folded = text.lower() if len(text.lower()) == len(text) else text
    cursor, reach = 0, _SEARCH_CHARS
    for index, word in enumerate(words):
        wanted = " ".join(word.split())
        wanted = wanted if folded is text else wanted.lower()
        limit = cursor + reach + len(wanted)
        at = folded.find(wanted, cursor, limit) if wanted else -1
        while at > cursor and is_letter(folded[at - 1]) and not UNSPACED.match(folded, at):
            at = folded.find(wanted, at + 1, limit)
        if at < 0:
            reach = min(reach + len(wanted), 20 * _SEARCH_CHARS)
            continue
        cursor, reach = at + len(wanted), _SEARCH_CHARS
        yield index, at, cursor


def _word_timings(segment: Segment, text: str, offset: int) -> list[Timing]:
    """Nothing, unless at least half of the timed words are found."""
    words = segment.words
    found = [
        Timing(offset + start, offset + end, words[index].start, words[index].end)
        for index, start, end in find_words((word.text for word in words), text)
    ]
    if not found or len(found) < len(words) / 2:
        return []
    # WhisperX cannot time numbers. At a segment's edge, they have the segment's time.
    first, last = found[0], found[-1]
    head = text[: first.start_char - offset].rpartition(" ")[0]
    tail = text[last.end_char - offset :].partition(" ")[2]
    if segment.start is not None and segment.start <= first.start and any(map(str.isalnum, head)):
        found.insert(0, Timing(offset, offset + len(head), segment.start, first.start))
    if segment.end and last.end and last.end <= segment.end and any(map(str.isalnum, tail)):
        end_char = offset + len(text)
        found.append(Timing(end_char - len(tail), end_char, last.end, segment.end))
    return found


def _whole_words(timings: Iterable[Timing], text: str) -> list[Timing]:
    """Widen each timing over the punctuation around it, and merge the parts of one word."""

    def is_inside_word(at: int) -> bool:
        pair = text[at - 1 : at + 1] if at else ""
        return len(pair) == 2 and pair.split() == [pair] and not UNSPACED.search(pair)

    merged: list[Timing] = []
    for start_char, end_char, start, end in timings:
        done = merged[-1].end_char if merged else 0
        if start_char < done:
            if end is not None and any(map(is_letter, text[start_char:end_char])):
                merged[-1] = merged[-1]._replace(end=end)
            if end_char <= done:
                continue
            start_char, _, start, _ = merged.pop()
        while start_char > done and is_inside_word(start_char):
            start_char -= 1
        while is_inside_word(end_char):
            end_char += 1
        merged.append(Timing(start_char, end_char, start, end))
    return merged


def _with_ends(timings: list[Timing], text: str, turn_starts: set[int]) -> list[Timing]:
    """Fill in missing ends, and cut those of captions that stay on screen under the next one."""
    ended = []
    for timing, after in pairwise([*timings, None]):
        assert timing is not None
        start_char, end_char, start, end = timing
        if end is None and _is_one_word(text[start_char:end_char]):
            end = round(start + _WORD_SECONDS + _LETTER_SECONDS * (end_char - start_char), 3)
        if after is not None and after.start >= start:
            is_talked_over = after.start_char in turn_starts and timing.end is not None
            if end is None or (end > after.start and not is_talked_over):
                end = after.start
        ended.append(Timing(start_char, end_char, start, None if end is None else max(start, end)))
    return ended
