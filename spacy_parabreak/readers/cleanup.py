"""The changes to the words that a user may ask for. In Markdown they touch only prose."""

import re
import warnings
from collections.abc import Iterable, Iterator

from ..text.edits import Edit, edited, in_prose
from ..text.source import Source
from ..text.words import UNSPACED, count_words
from .plain.endings import MARKS

_BRACKETED = re.compile(r"\[[^\[\]]{1,60}\](?![(\[:])|\([^()]{1,60}\)|\*[^*]{1,30}\*|[♪♫♬🎵🎶]+")
_SOUND = re.compile(
    r"\b(music|applau|laugh|chuckl|cheer|clap|cough|sigh[si]|silence|inaudible|indistinct"
    r"|unintelligible|crosstalk|noise|blank_audio|musik|beifall|lach[et]|gelächter|heiterkeit"
    r"|stille|unverständlich|μουσικ|χειροκρ|γέλι|γελά|musique|música|音楽|拍手|音乐)",
    re.IGNORECASE,
)
_NOT_A_SOUND = re.compile(r"\[(sic|[\W\d_]*)\]", re.IGNORECASE)  # also a footnote or a bleep
_UNIT = re.compile(rf"(?=\w){UNSPACED.pattern}|(?:(?!{UNSPACED.pattern})[\w'’{MARKS}])+")
WORD_CHARACTER = rf"[\w{MARKS}]"
_LONGEST_REPEAT = 40
_SILENCE_SECONDS = 10


def report_count(source: Source, what: str, n_words: int) -> None:
    name = f"{source.name}: " if source.name else ""
    warnings.warn(f"{name}{what} {n_words:,} word{'s' * (n_words != 1)}.", stacklevel=1)


def drop_sound_tags(source: Source) -> Source:
    captions = {(timing.start_char, timing.end_char) for timing in source.timings}

    def is_tag(match: re.Match[str]) -> bool:
        tag = match[0]
        if tag[0] not in "[(*":
            return True
        if _NOT_A_SOUND.fullmatch(tag) or (tag[0] == "*" and source.is_markdown):
            return False
        if source.timings and (
            tag[0] == "[" or (match.span() in captions and not source.word_times)
        ):
            return True
        return len(tag.split()) <= 3 and bool(_SOUND.search(tag))

    return _without(source, (tag.span() for tag in _BRACKETED.finditer(source.text) if is_tag(tag)))


def collapse_repeats(source: Source) -> Source:
    """Keep one of a phrase that is said over and over, as Whisper does over silence."""
    return _without(source, _repeats(source))


def _repeats(source: Source) -> Iterator[tuple[int, int]]:
    units = list(_UNIT.finditer(source.text))
    keys = [unit[0].casefold() for unit in units]
    starts = [unit.start() for unit in units]
    caption_starts = set() if source.word_times else {each.start_char for each in source.timings}

    def is_looping(first: int, period: int, count: int) -> bool:
        copies = starts[first : first + period * count : period]
        if "\n\n" in source.text[copies[0] : copies[-1]] and source.turns:
            return False  # two people said the same
        # People do say "no, no, no", but not slowly, at length or a caption at a time.
        is_long = count_words(source.text[copies[0] : copies[1]]) >= 3
        if count >= (3 if is_long or caption_starts.issuperset(copies) else 5):
            return True
        begin, end = (source.times(at, at + 1)[0] for at in (copies[0], copies[-1]))
        return (
            begin is not None and end is not None and end - begin >= _SILENCE_SECONDS * (count - 1)
        )

    first = 0
    while first < len(keys):
        step = 1
        for period, key in enumerate(keys[first + 1 : first + 1 + _LONGEST_REPEAT], 1):
            if key != keys[first] or key.isdigit():
                continue
            phrase, count = keys[first : first + period], 1
            while keys[first + count * period : first + (count + 1) * period] == phrase:
                count += 1
            if count > 1 and is_looping(first, period, count):
                last = first + count * period - 1
                # The first copy keeps its times, and the last gives it its closing punctuation.
                yield units[first + period - 1].end(), units[last].end()
                step = count * period
                break
            if count > _LONGEST_REPEAT:
                step = (count - 1) * period
                break
        first += step


def _without(source: Source, spans: Iterable[tuple[int, int]]) -> Source:
    """Cut the spans out, and leave the widest of the gaps that stood around each."""
    text = source.text
    edits: list[Edit] = []
    for start, end, _ in in_prose(source, ((start, end, "") for start, end in spans)):
        done = edits[-1][1] if edits else 0
        gaps = [_space_before(text, start, done), _space_after(text, end)]
        start, end = start - len(gaps[0]), end + len(gaps[1])
        if edits and start <= done:
            start, _, earlier = edits.pop()
            gaps.append(earlier)
        gap = max(gaps, key=lambda space: (space.count("\n"), len(space)))
        is_before_punctuation = not gaps[1] and text[end : end + 1] in ".,;:!?"
        edits.append(
            (start, end, "" if not start or end == len(text) or is_before_punctuation else gap)
        )
    return edited(source, edits)


def _space_before(text: str, at: int, limit: int) -> str:
    before = text[limit:at]
    return before[len(before.rstrip()) :]


def _space_after(text: str, at: int) -> str:
    match = re.compile(r"\s*").match(text, at)
    return match[0] if match else ""
