"""What is known about a word out of context, from a language's `phrases.yml` and its lexicon."""

import re
import struct
from enum import IntEnum
from functools import lru_cache, reduce
from operator import or_
from typing import Any
from zlib import crc32

import numpy as np

from ..errors import ParabreakError
from ..languages import LanguageData
from ..text.words import UNSPACED
from .lexicon import bundled_lexicon
from .network import Integers


class Class(IntEnum):
    """Those up to ADVERB carry a subject. In lower case, each name is a key of `phrases.yml`."""

    NOUN = 0
    NAME = 1
    ADJECTIVE = 2
    GERUND = 3
    VERB = 4
    NUMBER = 5
    ADVERB = 6
    ARTICLE = 7
    """One that may open a title."""
    DETERMINER = 8
    OF = 9
    AND = 10
    PREPOSITION = 11
    QUESTION = 12
    AUXILIARY = 13
    PRONOUN = 14
    OTHER = 15
    MARK = 16


ENTRY = np.dtype(
    [
        ("key", "<u4"),
        ("stem", "<u4"),
        ("row", "<u2"),
        ("word_class", "u1"),
        ("length", "u1"),
        ("is_listed", "?"),
        ("is_vague", "?"),
        ("is_capital", "?"),
        ("is_unspaced", "?"),
    ]
)
_pack = struct.Struct("<IIHBB????").pack

_HAN = "\u3400-\u9fff\uf900-\ufaff"
# Accents and the vowel signs of several scripts are no word characters to `re`.
_LETTERS = (
    rf"(?:[^\W_\u3040-\u30ff{_HAN}]+|[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963"
    r"\u0981-\u0eff\u200c\u00ad])+"
)
_TOKEN = (
    rf"[A-Za-z]+(?= )|https?://\S+|{_LETTERS}(?:(?:[-'’._/&]|(?<=\d)[,:](?=\d)){_LETTERS})*[+#%]*"
    r"|[ぁ-ゖ]+|[ァ-ヺー]+|\S|\n"
)
_STEM_LETTERS = 5
_LONGEST_WORD = 40


class Grammar:
    def __init__(self, language: LanguageData) -> None:
        try:
            self._read(language.tables.get("phrases") or {}, language)
        except (AttributeError, KeyError, TypeError, re.error) as error:
            raise ParabreakError(
                f"phrases.yml must be laid out as the bundled ones are ({error})."
            ) from None
        self.entry = lru_cache(maxsize=100_000)(self._entry)

    def _read(self, table: dict[str, Any], language: LanguageData) -> None:
        def words(key: str) -> list[str]:
            listed = table.get(key) or []
            return [
                each.lower() for each in (listed.split() if isinstance(listed, str) else listed)
            ]

        self.lexicon = bundled_lexicon(language.lang)
        self.has_capital_nouns = bool(table.get("capital_nouns"))
        self.has_cases = bool(table.get("cases"))
        self.articles = frozenset(words("article"))
        self.links_after_nouns = [*map(word_key, words("of_after_noun"))]
        self._stop_words = frozenset(language.tables["spacy"]["stop_words"])
        if self.lexicon or table.get("complete"):
            self._stop_words = frozenset()
        self._listed = {word: each for each in Class for word in words(each.name.lower())}
        self._vague = frozenset(words("vague"))
        self._shapes = [
            (Class[name.upper()], re.compile(pattern))
            for name, pattern in table.get("shapes", {}).items()
        ]
        # Where no space shows a word's end, the listed words are all that can be told apart.
        # In reverse order, a word comes before those that it starts with.
        unspaced = filter(UNSPACED.match, sorted({*self._listed, *self._vague}, reverse=True))
        own = [table["token"]] if "token" in table else map(re.escape, unspaced)
        self.tokens = re.compile(f"({'|'.join([*own, _TOKEN])})")
        if self.tokens.groups > 1:
            raise TypeError("`token` may hold no capturing group")

    def _entry(self, token: str) -> bytes:
        """One record of `ENTRY`."""
        word = token.lower().replace("’", "'")
        is_acronym = len(token) > 1 and token.isupper()
        listed = None if is_acronym and self.lexicon else self._listed.get(word)
        stem = word.removesuffix("'s").removesuffix("s")[:_STEM_LETTERS]
        return _pack(
            word_key(word),
            word_key(stem),
            self.lexicon.row(token) if self.lexicon else 0,
            self._guess(word, token) if listed is None else listed,
            min(len(word), _LONGEST_WORD),
            listed is not None,
            word in self._vague,
            token[0].isupper(),
            bool(UNSPACED.match(token)),
        )

    def _guess(self, word: str, token: str) -> Class:
        if not word[0].isalnum() or "://" in word or len(word) > _LONGEST_WORD:
            return Class.MARK
        if word[0].isdigit():
            return Class.NUMBER
        if word in self._stop_words:
            return Class.OTHER
        if not (self.has_capital_nouns and token[0].isupper()):
            for word_class, shape in self._shapes:
                if shape.search(word):
                    return word_class
        return Class.NOUN


def word_key(word: str) -> int:
    return crc32(word.encode(errors="replace"))


def is_any(values: Integers, *wanted: int) -> Any:
    """As `numpy.isin`, which is slow to start."""
    return reduce(or_, (values == int(each) for each in wanted))
