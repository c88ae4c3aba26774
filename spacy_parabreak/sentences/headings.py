"""Where a heading, an item or a line of code ends in flattened Markdown.

No mark shows it, so the capital of the next sentence has to.
"""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from ..languages import LanguageData
from ..text.words import UNSPACED
from .clues import Clues, word_before

_WORD = re.compile(r"\S+")
_FIRST_WORD = re.compile(r"[\[*_\"“(]{0,4}([^\W\d_]+)")
_BEFORE_LOWER_CASE = re.compile(r" (?!I\b)(?=([^\W\d_a-z][^\W\d_A-Z]*)(?:[,:!]|['’]\w| [^\sA-Z]))")
_AFTER_ELEMENT = re.compile(
    r"(?:\]\)|\)\)|\}|<br ?/?>|[\u2600-\u27bf\U0001f300-\U0001faff]) (?=\S)"
)
_MARKERS = ("*", "-", "+", "1.", ">")
_LONGEST_HEADING = 120
_GUESSES = 3


def capital_at(text: str, start: int) -> str:
    """The word that starts here, if it has a capital."""
    word = _FIRST_WORD.match(text, start)
    return word[1] if word and word[1][0].isupper() else ""


class Headings:
    def __init__(self, language: LanguageData) -> None:
        self._function_words = language.view(Clues).function_words

    def is_opener(self, text: str, start: int) -> bool:
        return capital_at(text, start).lower() in self._function_words

    def links(self, word: str) -> bool:
        """Whether the sentence is likely to go on after this word."""
        return word.endswith(",") or (len(word) < 5 and word in self._function_words)

    def ends(self, text: str, start: int, limit: int) -> Iterator[int]:
        """The likeliest ends of the heading whose words start at `start`."""
        return islice(self._ends(text, start, limit), _GUESSES)

    def unexplained_capitals(self, text: str) -> Iterator[int]:
        """Words that have a capital here, and none elsewhere in the text or in the language."""
        common = self._function_words.union(text.split())
        for match in _BEFORE_LOWER_CASE.finditer(text):
            word = match[1].lower()
            if not match[1].istitle() or word not in common:
                continue
            before = word_before(text, match.start())
            if before.endswith((",", ".")) or not any(map(str.isalnum, before)):
                continue
            if word in self._function_words:
                if len(before) > 3 or not self.links(before):
                    yield match.end()
            elif not self.links(before) and not before.istitle():
                yield match.end()
        for match in _AFTER_ELEMENT.finditer(text):
            if capital_at(text, match.end()) or text.startswith(("- ", "* "), match.end()):
                yield match.end()

    def _ends(self, text: str, start: int, limit: int) -> Iterator[int]:
        words = list(_WORD.finditer(text, start, min(limit, start + _LONGEST_HEADING)))
        while words and not any(map(str.isalpha, words[0][0])):
            del words[0]  # It is the heading's number or emblem.
        is_whole = limit - start < _LONGEST_HEADING and word_before(text, limit)[-1:] not in ".:!?"
        for number, (previous, word) in enumerate(pairwise(words), 2):
            at = word.start()
            following = words[number][0] if number < len(words) else ""
            if word[0] in _MARKERS and following:
                yield at
                if not following[0].islower():
                    return
            if UNSPACED.match(previous[0][-1]) and UNSPACED.match(word[0]):
                yield at  # Chinese and Japanese have no other use for a space.
            is_linked = self.links(previous[0])
            is_in_link = text.rfind("[", start, at) > text.rfind("]", start, at)
            if is_in_link or previous[0].endswith((",", ":")) or (is_linked and word[0] == "I"):
                continue
            if is_whole and not following:
                return
            is_name = word[0][0] in "[`@" or bool(capital_at(text, at))
            # After a heading in title case, the sentence starts at the last capital of the row.
            is_last = word[0].endswith(",") or not following.istitle()
            if self.is_opener(text, at) and (is_last or not is_linked):
                yield at
                if is_last:
                    return
            elif is_name and not (is_whole or is_linked) and (is_last or not words[1][0].istitle()):
                yield at
