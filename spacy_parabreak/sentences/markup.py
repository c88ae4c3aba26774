"""The blocks of Markdown that has lost its line ends."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice

from ..languages import LanguageData
from .clues import Clues, word_before

_SIGNS = ("](", "**", "`", "## ", "]: ", "</")
_TAGS = (
    "p|div|img|table|[ou]l|dl|h[1-6r]|pre|blockquote|aside|figure|details|summary|section|iframe"
    "|video|script|style|center"
)
_BLOCK = re.compile(
    r"[`~#*_=<>!\[{|:-](?:(?<=\*)(?<![\w*].)|(?<!\S.))(?:"
    r"(?P<fence>(?<=`)``+(?!`)[^`]{0,4000}(?:`{1,2}[^`]{1,4000}){0,40}```+|(?<=~)~~+[^~]{1,4000}~~~+)"
    r"|(?P<heading>(?<=#)#{0,5}\s+(?=\S))"
    r"|(?P<rule>(?<=[*_-])(?:\s?[*_-]){2,80}(?!\S)|(?<=:)::(?!\S))"
    r"|(?P<underline>(?<==)={2,200}(?!\S))"
    r"|(?P<bold>(?<=\*)\*[^\s*][^*]{0,120}\*\*|(?<=_)_[^\s_][^_]{0,120}__)"
    r"|(?P<quote>(?<=>)(?:\s?>){0,4}\s+(?=\S))"
    r"|(?P<image>(?:(?<=!)|(?<=\[)!)\[[^\[\]]{0,400}\](?:\([^()]{0,400}\)|\[[^\[\]]{0,60}\])\S{0,400})"
    r"|(?P<note>(?<=\[)\^[^\[\]]{1,40}\]:\s*)"
    r"|(?P<definition>(?<=\[)[^\[\]]{1,100}\]:\s\S{0,400}[/#.]\S{0,400})"
    rf"|(?P<tag>(?<=<)(?:(?:{_TAGS})\b[^<>]{{0,600}}>|!--.{{0,600}}?-->)|(?<=\{{)[%{{][^{{}}]{{1,300}}\}}+)"
    r"|(?P<table>(?<=\|)(?:(?:[^|#]|#(?![# ])){0,300}\|){4,})"
    r")"
)
_CLOSED = re.compile(
    rf"(?:</(?:{_TAGS})>|(?P<link>\]\([^\s()]{{1,400}}\)|://\S{{1,400}}))\s+(?=[^\s<])"
)
_CAPITAL = re.compile(r" (?!I\b)([^\W\d_a-z][^\W\d_A-Z]*)(?=,|['’]\w| [^\sA-Z])")
_SPACE = re.compile(r"\s*")
_WORD = re.compile(r"\S+")
_FIRST_WORD = re.compile(r"[\[*_\"“(]{0,4}([^\W\d_]+)")
_LONGEST_HEADING = 120
_GUESSES = 3


def has_markup(text: str) -> bool:
    # A search for one character is far quicker than one for two.
    return any(sign[0] in text and sign in text for sign in _SIGNS)


class Markup:
    def __init__(self, language: LanguageData) -> None:
        self._function_words = language.view(Clues).function_words
        self._linking_words = {word for word in self._function_words if len(word) < 4}

    def amend(self, text: str, starts: set[int], is_marked_up: bool) -> None:
        if not is_marked_up and not any(sign in text for sign in "#>*_=|"):
            return
        headings = []
        is_flattened = False
        for match in _BLOCK.finditer(text):
            kind, (start, end) = match.lastgroup, match.span()
            after = _after_space(text, end)
            before = word_before(text, start)
            is_placed = start in starts or before[-1:] in ".:!?>"
            if kind == "heading":
                if match[0].count("#") > 1 or (
                    self._capital(text, end) and not self._links(before)
                ):
                    starts.add(start)
                    starts.discard(end)
                    headings.append(end)
                    is_flattened |= text[start - 1 : start] == " " or "\n" not in text
            elif kind == "quote":
                if is_placed or (is_marked_up and self._is_opener(text, end)):
                    starts.add(start)
                    starts.discard(end)
            elif kind == "bold":
                if self._is_bold_heading(text, match, is_placed):
                    starts.update((start, after))
            elif kind == "note":
                starts.add(start)
                starts.discard(end)
            elif kind == "underline":
                starts.add(after)
            elif self._is_block(text, match, is_placed):
                starts.difference_update(range(start, after))
                starts.add(start)
                if after > end and (
                    kind != "tag" or match[0].startswith(("<img", "<hr", "<!", "{"))
                ):
                    starts.add(after)
        if is_marked_up:
            ends = _CLOSED.finditer(text)
            starts.update(m.end() for m in ends if not m["link"] or self._is_opener(text, m.end()))
        if is_flattened:
            starts.update(self._capitals_without_cause(text))
        ordered = [*sorted(starts), len(text)] if headings else []
        for start in headings:
            limit = ordered[min(bisect_right(ordered, start), len(ordered) - 1)]
            starts.update(islice(self._heading_ends(text, start, limit), _GUESSES))

    def _capitals_without_cause(self, text: str) -> Iterator[int]:
        """Headings, items and code end without a stop, and only the next capital shows where."""
        for match in _CAPITAL.finditer(text):
            before = word_before(text, match.start())
            if self._is_opener(text, match.start(1)) and (
                before[-1:] in ")}|" or any(map(str.isalnum, before))
            ):
                if not before.endswith((",", ".", ":")) and before not in self._linking_words:
                    yield match.start(1)

    def _is_block(self, text: str, match: re.Match[str], is_placed: bool) -> bool:
        if match.lastgroup == "table":
            return "--" in match[0]
        if match.lastgroup in ("fence", "definition"):
            return True
        if match[0] == "---":  # It also stands for a dash.
            return is_placed or self._is_opener(text, _after_space(text, match.end()))
        after = _after_space(text, match.end())
        return is_placed or not text[after : after + 1].islower()

    def _is_bold_heading(self, text: str, match: re.Match[str], is_placed: bool) -> bool:
        after = _after_space(text, match.end())
        if after == match.end() or match[0][2].islower() or match[0][-3] in ":,":
            return False
        if is_placed:
            return bool(self._capital(text, after)) or text[after : after + 1] in "-*>"
        return self._is_opener(text, after) or (
            bool(self._capital(text, after)) and not self._links(word_before(text, match.start()))
        )

    def _heading_ends(self, text: str, start: int, limit: int) -> Iterator[int]:
        """Nothing marks the end of a heading but the capital of the sentence after it."""
        words = list(_WORD.finditer(text, start, min(limit, start + _LONGEST_HEADING)))
        while words and not any(map(str.isalpha, words[0][0])):
            del words[0]  # It is the heading's number or emblem.
        is_whole = limit - start < _LONGEST_HEADING and word_before(text, limit)[-1:] not in ".:!?"
        for previous, word, following in zip(words, words[1:], words[2:], strict=False):
            at = word.start()
            if word[0] in ("*", "-", "+", "1.", ">") and not following[0][0].islower():
                yield at
                return
            is_linked = self._links(previous[0])
            if previous[0].endswith((",", ":")) or (is_linked and word[0] == "I"):
                continue
            is_capital = bool(self._capital(text, at))
            # In a heading in title case, the sentence starts at the last capital of the row.
            is_last = word[0].endswith(",") or not following[0].istitle()
            if self._is_opener(text, at) and (is_last or not is_linked):
                yield at
                if is_last:
                    return
            elif not is_whole and not is_linked and (word[0][0] in "[`" or is_capital):
                if is_last or not words[1][0].istitle():
                    yield at

    def _links(self, word: str) -> bool:
        return word.endswith(",") or (len(word) < 5 and word in self._function_words)

    def _is_opener(self, text: str, start: int) -> bool:
        return self._capital(text, start).lower() in self._function_words

    @staticmethod
    def _capital(text: str, start: int) -> str:
        """The word that starts here, if it has a capital."""
        word = _FIRST_WORD.match(text, start)
        return word[1] if word and not word[1][0].islower() else ""


def _after_space(text: str, offset: int) -> int:
    return _SPACE.match(text, offset).end()  # type: ignore[union-attr]
