"""What is known about a word out of context, from a language's `phrases.yml` and its lexicon."""

import re
import struct
from collections.abc import Callable, Iterable
from functools import lru_cache, reduce
from itertools import chain
from operator import or_
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ..errors import ParabreakError
from ..languages import LanguageData
from ..text.words import UNSPACED
from .lexicon import bundled_lexicon
from .network import Integers


class Class:
    """Those up to NUMBER carry a subject. It is no enum, since NumPy compares those slowly."""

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


CLASSES = {name.lower(): value for name, value in vars(Class).items() if name.isupper()}
"""By their keys in `phrases.yml`."""
SENTENCE_END = "\n"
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
    rf"https?://\S+|{_LETTERS}(?:(?:[-'’._/&]|(?<=\d)[,:](?=\d)){_LETTERS})*[+#%]*"
    r"|[ぁ-ゖ]+|[ァ-ヺー]+|\S"
)
_STEM_LETTERS = 5
_LONGEST_WORD = 40
_MOST_REMEMBERED = 100_000


class _Entries(dict[str, bytes]):
    """The records of the tokens in each run between spaces. Most runs have been met before."""

    def __init__(self, pattern: re.Pattern[str], entry: Callable[[str], bytes]) -> None:
        self._pattern, self._entry = pattern, entry

    def __missing__(self, run: str) -> bytes:
        tokens = self._pattern.findall(run)
        records = b"".join(map(self._entry, tokens or [run]))
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        if len(run) <= _LONGEST_WORD:
            self[run] = records
        return records


class Grammar:
    def __init__(self, language: LanguageData) -> None:
        try:
            self._read(language.tables.get("phrases") or {}, language)
        except (AttributeError, KeyError, TypeError, re.error) as error:
            raise ParabreakError(
                f"phrases.yml must be laid out as the bundled ones are ({error})."
            ) from None
        self._entries = _Entries(self.tokens, lru_cache(_MOST_REMEMBERED)(self._entry))

    def entries(self, sentences: Iterable[str]) -> NDArray[np.void]:
        """An `ENTRY` for each token, and one for `SENTENCE_END` after each sentence."""
        runs = chain.from_iterable([*each.split(), SENTENCE_END] for each in sentences)
        return np.frombuffer(b"".join(map(self._entries.__getitem__, runs)), ENTRY)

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
        self._listed = {word: each for name, each in CLASSES.items() for word in words(name)}
        self._vague = frozenset(words("vague"))
        self._shapes = [
            (CLASSES[name], re.compile(pattern))
            for name, pattern in table.get("shapes", {}).items()
        ]
        # Where no space shows a word's end, the listed words are all that can be told apart.
        # In reverse order, a word comes before those that it starts with.
        unspaced = filter(UNSPACED.match, sorted({*self._listed, *self._vague}, reverse=True))
        own = [table["token"]] if "token" in table else map(re.escape, unspaced)
        self.tokens = re.compile("|".join([*own, _TOKEN]))
        if self.tokens.groups or self.tokens.match(" "):
            raise TypeError("`token` must match letters, without a capturing group")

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

    def _guess(self, word: str, token: str) -> int:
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
    return reduce(or_, (values == each for each in wanted))
