"""Which words of a stretch take a capital inside a sentence."""

import re
from functools import cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...languages import LanguageData
from ...scoring.calibration import sigmoid
from ...scoring.words.network import CAPITAL
from ...scoring.words.reading import Reading, WordReader, bare_word
from ...sentences.clues import Clues

_NAME_THRESHOLD, _FURTHER_NAME_THRESHOLD = 0.4, 0.85
_WORDS_PER_TYPED_NAME = 60
# A part after a hyphen needs little to be a name if the first is one, and much on its own.
_PART_OF_NAME, _LONE_PART = 0.15, 0.7
_CONTEXT = 4
_HYPHENATED = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)+")
_LATIN_WORD = re.compile(r"[A-Za-z'’]+")


class Names(NamedTuple):
    is_name: NDArray[np.bool_]
    parts: dict[int, list[int]]
    """For a unit with hyphens, those of its parts that are names."""


def find_names(reading: Reading, reader: WordReader) -> Names:
    texts = reading.units.texts
    n_capitals = sum(text[0].isupper() and text != "I" for text in texts[1:])
    has_its_names = n_capitals * _WORDS_PER_TYPED_NAME > len(texts)
    threshold = _FURTHER_NAME_THRESHOLD if has_its_names else _NAME_THRESHOLD
    is_name = sigmoid(reading.log_odds[:, CAPITAL]) > threshold
    if reading.units.is_spaced:
        return Names(is_name, _named_parts(texts, is_name, reader))
    # The models have seen little but names in Latin letters here, and take any phrase for one.
    for is_latin, run in groupby(range(len(texts)), lambda n: bool(_LATIN_WORD.match(texts[n]))):
        places = list(run)
        if is_latin and any(texts[n] in _english_function_words() for n in places):
            is_name[places] = [texts[n] == "i" for n in places]
    return Names(is_name, {})


def _named_parts(
    texts: list[str], is_name: NDArray[np.bool_], reader: WordReader
) -> dict[int, list[int]]:
    """The models read such a word as one. To judge its parts, they read them as words."""
    words: list[str] = []
    spans = {}
    for index, text in enumerate(texts):
        if "-" in text and text.islower() and _HYPHENATED.fullmatch(word := bare_word(text)):
            words += filter(None, map(bare_word, texts[max(index - _CONTEXT, 0) : index]))
            spans[index] = range(len(words), len(words) + word.count("-") + 1)
            words += word.split("-")
            words += filter(None, map(bare_word, texts[index + 1 : index + 1 + _CONTEXT]))
    if not spans:
        return {}
    chances = sigmoid(reader.log_odds(words)[:, CAPITAL])
    function_words = reader.language.view(Clues).function_words
    parts = {}
    for index, (first, *others) in spans.items():
        opens_name = is_name[index] or chances[first] > _LONE_PART
        least = _PART_OF_NAME if opens_name else _LONE_PART
        named = [n for n in others if chances[n] > least and words[n] not in function_words]
        # In "saint-denis" only the second part shows it, and in "anti-american" only it is one.
        opens_name = opens_name or (bool(named) and chances[first] > _PART_OF_NAME)
        parts[index] = [0] * bool(opens_name) + [n - first for n in named]
    return parts


@cache
def _english_function_words() -> frozenset[str]:
    return LanguageData.load("en").view(Clues).function_words
