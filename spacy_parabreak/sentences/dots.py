"""Whether a dot ends a sentence, or an abbreviation, an initial or an ordinal."""

import re

from ..languages import LanguageData
from .clues import DOTTED, LOOK_BACK, NUMBER, Clues, word_before
from .marks import DASHES, OPENING_BRACKETS, QUOTES

_BEFORE_WORD = QUOTES + OPENING_BRACKETS + DASHES + "*_,;:.…"
_LAST_PART = re.compile(r".*[-–—/(\[,;:'’]")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_VOWELS = frozenset("aeiouàèéìòùáíóúаеиоуыэюяіαεηιουωάέήίόύώ")
_PLAIN = re.compile(r"[^\W\d_][^\W\d_IVX]+|\d{4}|")
_OTHER_ALPHABET = re.compile("[Α-ΩЀ-ЯԱ-Ֆ]")
_NO_VOWEL = re.compile("[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]{1,4}")
_REFERENCE = re.compile(r"\d{1,3}[a-z]?(?:[,;)]\s|\.?\)|\.?$)")
_SECTION = re.compile(r"[A-Z]\. ?\d")
_MONTH, _DAY = r"(?:0?[1-9]|1[0-2])\.", r"[0-3]?\d\."
_DATE = re.compile(
    rf"\b(?:[12]\d{{3}}\. {_MONTH}(?: {_DAY}|(?= [가-힣]))|{_DAY} {_MONTH} [12]\d{{3}})"
)
_DATE_LENGTH = 13
_FRONTED_WORDS = 6


class Dots:
    def __init__(self, language: LanguageData) -> None:
        self._clues = clues = language.view(Clues)
        table, common = language.tables["abbreviations"], language.tables["splitter"]
        self._titles = _with_capitals(clues.titles)
        self._before_numbers = _with_capitals(
            frozenset(f"{table.get('before_numbers', '')} {common['before_numbers']}".split())
        )
        # spaCy lists some plain words too, such as the Italian "art".
        self._others = clues.abbreviations - self._before_numbers | set(table["others"].split())
        self._clock = {key: words.split() for key, words in table.get("clock", {}).items()}
        self._list_ends = frozenset(() if clues.capital_nouns else common["list_ends"].split())
        names = common["exclaimed_names"].split()
        self.short_forms = self._titles | self._others | self._before_numbers | set(names)
        """Every word after which a mark may end no sentence."""

    def ends(self, text: str, match: re.Match[str], last: int) -> bool:
        """`match` is an ending, and `last` is where its sentence started."""
        dot, opening, following = match.start(), match[3], match[4]
        word = "" if text[dot - 1 : dot].isspace() else word_before(text, dot).lstrip(_BEFORE_WORD)
        if word.isdigit() and _is_in_date(text, dot - len(word), following):
            return False
        if following[0].isdigit() and _is_unlisted_before_figure(text, word, match):
            return False
        if word not in self.short_forms and _PLAIN.fullmatch(word):
            return True
        is_elided = word[-2:-1] in ("'", "’")
        if word not in self.short_forms and not NUMBER.fullmatch(word) and not is_elided:
            word = _LAST_PART.sub("", word)
        if word in self._titles:
            return False
        if len(word) < 3 and word_before(text, dot - len(word)).lstrip("(") + word in self._titles:
            return False  # It is spelt with a space, as in "z. B."
        is_figure = following[0].isdigit() or (following != "I" and NUMBER.fullmatch(following))
        is_figure = is_figure or _SECTION.match(text, match.end())
        if is_figure and word in self._before_numbers:
            return False
        is_number = NUMBER.fullmatch(word.removesuffix("\\")) is not None
        is_letter = len(word) == 1 and word.lower() != word.upper()
        may_number = is_number or (is_letter and word.islower())
        if may_number and _is_first_word(text, dot - len(word), last):
            return False  # It numbers an item.
        if is_letter and word.isascii() and _OTHER_ALPHABET.match(following):
            return True  # It names a point or a vitamin, and is not the next word's initial.
        if word in self._clock.get("marks", ()):
            return self._time_ends(text, match, last)
        if word in self._list_ends and following.istitle() and not opening:
            return True
        is_ambiguous = (
            is_letter
            or (is_number and self._clues.ordinal_dots)
            or word in self._others
            or ("." in word and DOTTED.fullmatch(word))
        )
        if not is_ambiguous:
            return True
        return (bool(opening) and opening[0] in QUOTES) or self._clues.is_before_opener(text, match)

    def is_whole_word(self, word: str) -> bool:
        """Whether it is no abbreviation, listed or not: those are short, and end in a consonant."""
        is_long = len(word) > 9 or (len(word) > 4 and word[-1] in _VOWELS)
        return is_long and word.isalpha() and word not in self.short_forms

    def _time_ends(self, text: str, match: re.Match[str], last: int) -> bool:
        words = text[last : min(match.start(), last + 4 * LOOK_BACK)].split()
        if len(words) <= _FRONTED_WORDS and words and words[0] in self._clock["openers"]:
            return False  # "At 7 a.m." is no sentence yet.
        following = match[4]
        is_name = following.istitle() and following not in self._clock["followers"]
        return is_name and not match[3].startswith(("(", *DASHES))


def _with_capitals(words: frozenset[str]) -> frozenset[str]:
    return words | {word[0].upper() + word[1:] for word in words if len(word) > 1}


def _is_in_date(text: str, start: int, following: str) -> bool:
    """Whether the number at `start` is in a date like "2021. 3. 15.", before no capital."""
    date = _DATE.search(text, max(start - _DATE_LENGTH, 0), start + _DATE_LENGTH)
    if not date or not date.start() <= start < date.end():
        return False
    return text.find(".", start, date.end()) >= 0 and not following[0].isupper()


def _is_unlisted_before_figure(text: str, word: str, match: re.Match[str]) -> bool:
    """A short word is an abbreviation if it has no vowel, or if the figure opens no sentence."""
    if not 1 < len(word) < 6 or not word.isalpha() or not word[1:].islower():
        return False
    if _NO_VOWEL.fullmatch(word):  # After a number it is a unit.
        return not word_before(text, match.start() - len(word))[-1:].isdigit()
    return not match[3] and _REFERENCE.match(text, match.end()) is not None


def _is_first_word(text: str, start: int, last: int) -> bool:
    if start - last <= LOOK_BACK and not _LETTER_OR_DIGIT.search(text, last, start):
        return True
    return text[start - 1 : start] == "\n" and word_before(text, start).endswith(":")
