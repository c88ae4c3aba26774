"""What the network's feature groups know about each word form, worked out once per form."""

import struct
import unicodedata
from enum import IntFlag
from itertools import filterfalse
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from spacy.lang.lex_attrs import word_shape

from ..languages import LanguageData
from ..sentences import Sentences
from ..sentences.splitter import DASHES, QUOTES

_RECORD = np.dtype(
    [
        ("form", "<u4"),
        ("prefix", "<u4"),
        ("suffix", "<u4"),
        ("shape", "<u4"),
        ("lemma", "<u4"),
        ("flags", "<u4"),
        ("weight", "<f4"),
    ]
)
_pack = struct.Struct("<6If").pack
_MAX_CACHED_FORMS = 300_000
_MAX_FORM_LENGTH = 40
STEM_LENGTH = 6
_STRIP_ACCENTS = dict.fromkeys(range(0x300, 0x370))
# Words at least this probable carry no topic, and words this rare carry all that a word can.
_COMMON_LOG_PROBABILITY = -6.5
_RARE_LOG_PROBABILITY = -13.0
_SINGLE_QUOTES = "'‘’‚‹›`´『』"


class Flag(IntFlag):
    WORD = 1
    CAPITAL = 2
    DIGITS = 4
    YEAR = 8
    DOUBLE_QUOTE = 16
    SINGLE_QUOTE = 32
    DASH = 64
    COMMA = 128
    OPENS = 256
    CLOSES = 512


def key(kind: str, value: object) -> int:
    """The hash under which the network embeds a value."""
    return crc32(f"{kind}:{value}".encode("utf-8", "replace"))


# A checksum that goes on from one of these is the key of that kind, and costs less.
_FORM, _PREFIX, _SUFFIX, _LEMMA = (key(kind, "") for kind in ("form", "prefix", "suffix", "lemma"))
_LOWER_CASE_SHAPES, _CAPITAL_SHAPES = (
    [key("shape", word_shape((first + "x" * length)[:length])) for length in range(6)]
    for first in "xX"
)
_WORD, _CAPITALIZED_WORD = Flag.WORD.value, (Flag.WORD | Flag.CAPITAL).value


def _shape_key(text: str) -> int:
    if text.isalpha() and text[1:].islower():
        return (_CAPITAL_SHAPES if text[0].isupper() else _LOWER_CASE_SHAPES)[min(len(text), 5)]
    return key("shape", word_shape(text))


class Lexicon:
    def __init__(self, language: LanguageData) -> None:
        table = language.tables.get("words", {})
        words = table.get("words", [])
        self._log_probabilities = dict(zip(words, table.get("log_probabilities", []), strict=True))
        self._lemmas = table.get("lemmas", {})
        self._stop_words = frozenset(language.tables["spacy"]["stop_words"])
        self._records: dict[str, bytes] = {}

    def look_up(self, forms: list[str]) -> NDArray[np.void]:
        if len(self._records) > _MAX_CACHED_FORMS:
            self._records = {}
        records = self._records
        for form in filterfalse(records.__contains__, forms):
            records[form] = self._describe(form[:_MAX_FORM_LENGTH])
        return np.frombuffer(b"".join(map(records.__getitem__, forms)), dtype=_RECORD)

    def _describe(self, text: str) -> bytes:
        if not text.isascii():
            text = unicodedata.normalize("NFC", text)
        if not text.isalpha() and not any(map(str.isalnum, text)):
            return _describe_mark(text)
        lower = text.lower().replace("’", "'")
        flags = _CAPITALIZED_WORD if text[0].isupper() else _WORD
        form = lower
        if text[0].isdigit():
            is_year = len(text) == 4 and "1000" <= text < "2100"
            flags |= Flag.DIGITS.value | (Flag.YEAR.value if is_year else 0)
            form = "year" if is_year else word_shape(text)
        return _pack(
            crc32(form.encode(), _FORM),
            crc32(form[:3].encode(), _PREFIX),
            crc32(form[-3:].encode(), _SUFFIX),
            _shape_key(text),
            crc32(self._stem(self._lemmas.get(lower, lower)).encode(), _LEMMA),
            flags,
            self._weight(lower),
        )

    def _weight(self, word: str) -> float:
        """How much it says about the topic that two sentences share this word, from 0 to 1."""
        if word in self._stop_words:
            return 0.0
        if not self._log_probabilities:
            return min(max(len(word) - 3, 0) / 5, 1.0)  # Long words are the rare ones.
        log_probability = self._log_probabilities.get(word, _RARE_LOG_PROBABILITY)
        span = _COMMON_LOG_PROBABILITY - _RARE_LOG_PROBABILITY
        return min(max((_COMMON_LOG_PROBABILITY - log_probability) / span, 0.0), 1.0)

    @staticmethod
    def _stem(lemma: str) -> str:
        """The lemma's beginning, which also joins the forms that no table lists."""
        if not lemma.isascii():
            lemma = unicodedata.normalize("NFD", lemma).translate(_STRIP_ACCENTS)
        return lemma[:STEM_LENGTH]


def _describe_mark(text: str) -> bytes:
    """Marks that differ only by house style, such as quotes and dashes, get one form."""
    flags = 0
    if text in _SINGLE_QUOTES:
        text, flags = "'", Flag.SINGLE_QUOTE
    elif text in QUOTES or text in ("''", "``"):
        text, flags = '"', Flag.DOUBLE_QUOTE
    elif not text.strip(DASHES):
        text, flags = "-", Flag.DASH
    elif not text.strip(".…") and text != ".":
        text = "…"
    elif text in ",，、":
        text, flags = ",", Flag.COMMA
    else:
        text = text.translate(_PLAIN_MARKS)
    mark = key("mark", text)
    return _pack(mark, key("prefix", text[0]), key("suffix", text[-1]), mark, 0, flags, 0.0)


_PLAIN_MARKS = str.maketrans("。।॥۔！？؟：；（）", "....!??:;()")
_OPENS, _CLOSES = key("quote", "opens"), key("quote", "closes")


class Words:
    """The lexicon's record for each token of a document, with what its place adds."""

    def __init__(self, sentences: Sentences) -> None:
        arrays = sentences.arrays
        lexicon = sentences.language.view(Lexicon)
        self.records = lexicon.look_up(arrays.forms).take(arrays.form_rows)
        self.flags = self.records["flags"].copy()
        self.starts = sentences.bounds[:-1]
        self.lengths = np.diff(sentences.bounds).astype(np.int32)
        self.sentence = np.repeat(np.arange(len(sentences)), self.lengths)
        self._mark_quotes(arrays.char_starts[1:] > arrays.char_ends[:-1])

    def has(self, flag: Flag) -> NDArray[np.bool_]:
        return (self.flags & flag.value) != 0

    def per_sentence(self, values: NDArray[np.generic]) -> NDArray[np.float32]:
        return np.add.reduceat(values, self.starts, dtype=np.float32)

    def _mark_quotes(self, spaced: NDArray[np.bool_]) -> None:
        """Tell opening from closing quotes by their spacing, which no house style changes."""
        quotes = np.flatnonzero(self.has(Flag.DOUBLE_QUOTE | Flag.SINGLE_QUOTE))
        if not len(quotes):
            return
        edges = np.concatenate(([True], spaced, [True]))
        edges[self.starts] = True
        before, after = edges[quotes], edges[quotes + 1]
        first = self.starts[self.sentence[quotes]] == quotes
        opening, closing = quotes[first | (before & ~after)], quotes[~first & after]
        self.flags[opening] |= Flag.OPENS.value
        self.flags[closing] |= Flag.CLOSES.value
        self.records["form"][opening] = _OPENS
        self.records["form"][closing] = _CLOSES
