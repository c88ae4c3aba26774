"""Give names the spelling that the user's glossary has."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import itemgetter

from ..errors import ParabreakError
from ..text.edits import Edit, EditedText, edited
from ..text.source import Source, Timing
from ..text.words import UNSPACED, count_words
from .cleanup import WORD_CHARACTER, report_count

_TOKEN = re.compile(rf"(?:(?!{UNSPACED.pattern}){WORD_CHARACTER})+|\s+|.")
# Addresses, paths and code keep their spelling, and "don" is not in "don't".
_LITERAL = re.compile(
    r"`[^`\n]{1,200}`|\]\([^()\s]{1,999}\)|(?<![\w.@/-])[\w.+-]{1,80}(?:://|@|\.\w{2,20}/)[!-~]+"
)
_GOES_ON = re.compile(r"\.[a-z]{2}|['’]t\b")


class Glossary:
    """A line is a name, or `heard=Right`. A line that starts with "# " is a comment."""

    def __init__(self, lines: Iterable[str]) -> None:
        if isinstance(lines, str | bytes) or not isinstance(lines, Iterable):
            raise ParabreakError("glossary must be a list of lines, such as ['petra=Pectra'].")
        entries = [entry for row in enumerate(lines, 1) if (entry := _entry(*row))]
        self._spellings: dict[tuple[str, ...], str] = {}
        for heard, right in entries:
            if (other := self._spellings.setdefault(_key(heard), right)) != right:
                raise ParabreakError(
                    f"The glossary spells {heard!r} both {other!r} and {right!r}. Keep one line."
                )
        for _, right in entries:
            self._spellings.setdefault(_key(right), right)
        self._lengths: dict[str, list[int]] = {}
        for first, length in sorted({(key[0], len(key)) for key in self._spellings}, reverse=True):
            self._lengths.setdefault(first, []).append(length)

    def applied(self, source: Source) -> Source:
        text = source.text
        matches = list(self._matches(source))
        edits = [edit for match in matches for edit in _word_by_word(text, match)]
        n_words = sum(count_words(text[start:end]) for start, end, _ in edits)
        report_count(source, "The glossary changed", n_words)
        result = edited(replace(source, timings=_joined_times(source, edits)), edits)
        forward = EditedText(text, edits).forward
        return replace(result, names=[(forward(start), forward(end)) for start, end, _ in matches])

    def _matches(self, source: Source) -> Iterator[Edit]:
        """At each place the longest. None crosses a blank line."""
        text = source.text
        tokens = _TOKEN.findall(text)
        forms = {token: _form(token) for token in set(tokens)}
        keys = [forms[token] for token in tokens]
        literal = [edge for each in _LITERAL.finditer(text) for edge in each.span()]
        start = done = 0
        for index, token in enumerate(tokens):
            for length in self._lengths.get(keys[index], ()) if start >= done else ():
                if (right := self._spellings.get(tuple(keys[index : index + length]))) is None:
                    continue
                end = start + sum(map(len, tokens[index : index + length]))
                block = source.block_at(start)
                is_literal = bisect_right(literal, start) % 2 or _GOES_ON.match(text, end)
                if not is_literal and not (
                    block and (block.kind == "code" or block.end_char < end)
                ):
                    yield start, (done := end), right
                    break
            start += len(token)


def _entry(number: int, line: object) -> tuple[str, str] | None:
    if not isinstance(line, str):
        raise ParabreakError(f"Line {number} of the glossary must be a string, not {line!r}.")
    line = line.lstrip("\ufeff").strip()
    if not line or line.startswith("# "):
        return None
    sides = [" ".join(side.split()) for side in re.split("=>|[=＝\t]", line)]
    if len(sides) > 2 or not all(any(map(str.isalnum, side)) for side in sides):
        raise ParabreakError(
            f"Line {number} of the glossary must be a name or heard=Right, not {line[:80]!r}."
        )
    return sides[0], sides[-1]


def _form(token: str) -> str:
    if token.isspace():
        return " " if token.count("\n") < 2 and "\t" not in token else "\n"
    return unicodedata.normalize("NFC", token).casefold().replace("’", "'")


def _key(name: str) -> tuple[str, ...]:
    return tuple(map(_form, _TOKEN.findall(name)))


def _word_by_word(text: str, match: Edit) -> list[Edit]:
    """Where the words pair off, each keeps its own time."""
    start, end, right = match
    heard, words = list(re.compile(r"\S+").finditer(text, start, end)), right.split()
    if len(heard) != len(words):
        return [match]
    return [(*old.span(), new) for old, new in zip(heard, words, strict=True) if old[0] != new]


def _joined_times(source: Source, edits: list[Edit]) -> list[Timing]:
    """Timed words that become one name become one timing, from the first's start."""
    timings, joined, done = source.timings, [], 0
    for start, end, _ in edits if source.word_times else ():
        first = max(bisect_right(timings, start, key=itemgetter(1)), done)
        last = bisect_left(timings, end, key=itemgetter(0)) - 1
        if first < last:
            whole = timings[first]._replace(end_char=timings[last].end_char, end=timings[last].end)
            joined += [*timings[done:first], whole]
            done = last + 1
    return [*joined, *timings[done:]]
