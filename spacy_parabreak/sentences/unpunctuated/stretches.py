"""Notice the stretches of a text that have no punctuation."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise

from spacy.pipeline import Sentencizer

from ...languages import LanguageData
from ...text.words import UNSPACED, count_words
from ..typed_stops import with_proper_stops

# The longest run without a mark in 1.6 million words of edited prose has 72.
_BARE_RUN = 80
# Fewer words are proof enough where the capital or the final stop is missing too,
_RAGGED_RUN = 50
# and fewer still in a text that has no stop anywhere.
_WHOLE_TEXT = 20
# Prose has a mark about every eight words. Captions have a stray one, as in a title or a list.
_WORDS_PER_STRAY_MARK = 30
_SPARSE_RUN = 4 * _WORDS_PER_STRAY_MARK

_CLAUSE_MARK = re.compile(r"[,;:\u00b7\u0387،؛](?!\w)|[、，；：—]|\s[–―]\s|--")
_LOOK_BACK = 12


def find_stretches(
    text: str, language: LanguageData, *, whole_text: int = _WHOLE_TEXT
) -> list[tuple[int, int]]:
    """Each stretch runs from its first word to the next sentence or to the end of the text.

    `whole_text` is the fewest words that make a stretch of a text with no stop.
    """
    ends = list(language.view(_Stops).ends(with_proper_stops(text)))
    stretches = []
    shortest = 2 * (_RAGGED_RUN if ends else whole_text) - 1
    for start, end in pairwise([0, *ends, len(text)]):
        if end - start < shortest:
            continue
        piece = text[start:end].lstrip()
        if not ends:
            least = whole_text
        elif start == ends[-1] or piece[:1].islower():
            least = _RAGGED_RUN
        else:
            least = _SPARSE_RUN
        if _lacks_punctuation(piece, least):
            stretches.append((end - len(piece), end))
    return stretches


def cut_at(stretches: list[tuple[int, int]], breaks: list[int]) -> list[tuple[int, int]]:
    return [
        piece
        for start, end in stretches
        for piece in pairwise(
            [start, *breaks[bisect_right(breaks, start) : bisect_left(breaks, end)], end]
        )
    ]


def _lacks_punctuation(piece: str, least_words: int) -> bool:
    fewest = min(least_words, _BARE_RUN)
    if len(piece) < 2 * fewest - 1 or (n_words := count_words(piece)) < fewest:
        return False
    clauses = _CLAUSE_MARK.split(piece)
    if n_words >= least_words and len(clauses) - 1 <= n_words // _WORDS_PER_STRAY_MARK:
        return True
    return any(count_words(clause) >= _BARE_RUN for clause in clauses)


class _Stops:
    """Finds final punctuation. Unlike the sentence splitter, it expects no capital to follow."""

    def __init__(self, language: LanguageData) -> None:
        stops = [*Sentencizer.default_punct_chars, "…", "\u037e"]
        stops += language.tables["punctuation"]["stops"]
        # A class with characters outside the basic plane is searched several times more slowly.
        any_stop = f"[{re.escape(''.join(stop for stop in stops if ord(stop) <= 0xFFFF))}]"
        self._titles = frozenset(language.tables["abbreviations"]["titles"].lower().split())
        # Most stops follow letters that end no title, which the pattern can tell by itself.
        tails = {re.escape(title[-3:]) for title in self._titles if len(title) > 2} or {"   "}
        is_sure = rf"(?<=[^\W\d_A-Z]{{3}}.)(?<!(?:{'|'.join(sorted(tails))}).) (?=[A-ZЀ-Я])"
        self._pattern = re.compile(rf"{any_stop}(?:{is_sure}|[^\w\s「『（]*(?:\d{{1,3}}\])*(\s*))")

    def ends(self, text: str) -> Iterator[int]:
        """The offset of what follows each sentence's final punctuation."""
        for match in self._pattern.finditer(text):
            stop, end = match.span()
            if match.lastindex is None:
                yield end
                continue
            is_inside_word = not match[1] and end < len(text) and not UNSPACED.match(text, stop)
            if not is_inside_word and not self._is_abbreviation(text, stop, end):
                yield end

    def _is_abbreviation(self, text: str, stop: int, end: int) -> bool:
        if text[stop] != "." or end == len(text):
            return False
        word = "".join(text[max(stop - _LOOK_BACK, 0) : stop].rsplit(None, 1)[-1:]).lower()
        if word in self._titles:
            return True
        # As in "the u.s. economy" and "am 3. oktober".
        return text[end].islower() and (len(word) == 1 or "." in word or word.isdigit())
