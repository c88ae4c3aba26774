"""Notice the stretches of a text that have no punctuation."""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from spacy.pipeline import Sentencizer

from ...languages import LanguageData
from ...text.words import UNSPACED, count_words
from ..clues import Clues
from ..typed_stops import with_proper_stops

# Prose has a mark about every eight words. Captions have a stray one, as in a title or a list.
_WORDS_PER_STRAY_MARK = 30
_WORDS_PER_LOST_STOP = 40
_WORDS_PER_EDITORS_MARK = 60
_CLAUSE_SPACE = re.compile(r" (?<=[\u3041-\u9fff]{3} )(?=[\u3041-\u9fff]{2})")
_CLAUSE_MARK = re.compile(r"[,;:\u00b7\u0387،؛](?![^\W\u3041-\u9fff])|[、，；：—]|\s[–―]\s|--")
_EDITORS_MARK = re.compile("[;；—]")
_LOOK_BACK = 12


class _Least(NamedTuple):
    """The fewest words without a stop that show that stops are missing."""

    bare: int
    """With no mark at all among them."""
    sparse: int
    """With a stray mark here and there."""
    with_commas: float


# The longest run without a mark in 1.6 million words of edited prose has 72.
_SENTENCE = _Least(bare=80, sparse=120, with_commas=math.inf)
_RAGGED = _Least(bare=80, sparse=50, with_commas=100)
"""It lacks its capital or its final stop too."""
_WHOLE = _Least(bare=80, sparse=20, with_commas=60)
"""It is a whole text that is ragged."""
# Less proof is needed where punctuation is asked for, and less again in speech.
_ASKED = {_SENTENCE: _Least(45, 80, 150), _RAGGED: _Least(25, 25, 50), _WHOLE: _Least(1, 1, 1)}
_ASKED_OF_SPEECH = {**_ASKED, _SENTENCE: _Least(30, 30, 70), _RAGGED: _Least(15, 15, 40)}
_OF_SPEECH = {_SENTENCE: _SENTENCE._replace(with_commas=150)}
_LONE_SENTENCE = _Least(25, 25, 70)
_FEWEST_WITH_LOST_STOPS = 50


def find_stretches(
    text: str, language: LanguageData, *, is_speech: bool = False, is_asked: bool = False
) -> list[tuple[int, int]]:
    """Each stretch runs from its first word to the next sentence or to the end of the text."""
    ends = _ends(text, language)
    is_whole = not ends or ends == [len(text)]
    eased = [[{}, _OF_SPEECH], [_ASKED, _ASKED_OF_SPEECH]][is_asked][is_speech]
    shortest = 0 if is_whole or is_asked else 2 * _RAGGED.sparse - 1
    stretches = []
    for start, end in pairwise([0, *ends, len(text)]):
        if end - start < shortest or not (piece := text[start:end].lstrip()):
            continue
        # In print, a small letter also follows an abbreviation, an ellipsis or a quotation.
        is_small = piece[0].islower() and (is_speech or is_whole or not is_asked)
        if not ends or start == ends[-1] or is_small:
            kind = _WHOLE if is_whole else _RAGGED
        else:
            kind = _LONE_SENTENCE if is_whole and is_asked else _SENTENCE
        has_spaces = is_asked and len(_CLAUSE_SPACE.findall(piece)) > (not is_speech)
        if has_spaces or _lacks_stops(piece, language, eased.get(kind, kind)):
            stretches.append((end - len(piece), end))
    return stretches


def sentence_runs(text: str, language: LanguageData) -> list[tuple[int, int]]:
    """The text, cut after each stop."""
    first = len(text) - len(text.lstrip())
    edges = pairwise([first, *_ends(text, language), len(text)])
    return [(start, end) for start, end in edges if start < end]


def cut_at(stretches: list[tuple[int, int]], breaks: list[int]) -> list[tuple[int, int]]:
    return [
        piece
        for start, end in stretches
        for piece in pairwise(
            [start, *breaks[bisect_right(breaks, start) : bisect_left(breaks, end)], end]
        )
    ]


def _ends(text: str, language: LanguageData) -> list[int]:
    return list(language.view(_Stops).ends(with_proper_stops(text)))


def _lacks_stops(piece: str, language: LanguageData, least: _Least) -> bool:
    fewest = min(*least, _FEWEST_WITH_LOST_STOPS)
    if len(piece) < 2 * fewest - 1 or (n_words := count_words(piece)) < fewest:
        return False
    clauses = _CLAUSE_MARK.split(piece)
    if n_words >= least.sparse and len(clauses) - 1 <= n_words // _WORDS_PER_STRAY_MARK:
        return True
    if any(count_words(clause) >= least.bare for clause in clauses):
        return True
    if len(_EDITORS_MARK.findall(piece)) * _WORDS_PER_EDITORS_MARK > n_words:
        return False  # Semicolons and dashes hold a long sentence together.
    openers = language.view(Clues).openers
    n_lost = sum(
        word in openers and before.isalpha() and before.islower()
        for before, word in pairwise(piece.split())
    )
    has_lost_stops = n_lost > 2 and n_lost * _WORDS_PER_LOST_STOP >= n_words
    return has_lost_stops or n_words >= least.with_commas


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
