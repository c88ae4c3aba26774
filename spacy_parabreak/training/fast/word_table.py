"""A language's word probabilities and stems, by which features weigh and match words."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from importlib.util import find_spec
from typing import Any

import snowballstemmer
from spacy.util import load_language_data, registry

from ...errors import ParabreakError
from ...features.lexicon import STEM_LENGTH
from ...models.catalogue import LANGUAGES
from ...text.words import UNSPACED

_WORD = re.compile(rf"(?=\w){UNSPACED.pattern}|[^\W\d_{UNSPACED.pattern[1:-1]}]+")
_COUNTED_WORDS = 30_000
_LEAST_COUNT = 3


def build_word_table(lang: str, n_words: int) -> dict[str, Any]:
    """From spacy-lookups-data. Where that has none, features judge rarity by a word's length."""
    if find_spec("spacy_lookups_data") is None:
        raise ParabreakError(
            "Training needs spacy-lookups-data. Install the extra: pip install '.[train]'"
        )
    files = registry.lookups.get(lang) if lang in registry.lookups else {}
    log_probabilities: dict[str, float] = {}
    if "lexeme_prob" in files:
        for word, value in dict(load_language_data(files["lexeme_prob"])).items():
            if word.isalpha() and value > log_probabilities.get(word.lower(), -99):
                log_probabilities[word.lower()] = value
    return _table(lang, log_probabilities, n_words)


def count_word_table(lang: str, texts: Iterable[str]) -> dict[str, Any]:
    """From the training text alone, so that it brings no licence of its own."""
    counts: Counter[str] = Counter()
    for text in texts:
        counts.update(_WORD.findall(text.lower()))
    total = counts.total()
    common = {word: math.log(n / total) for word, n in counts.items() if n >= _LEAST_COUNT}
    return _table(lang, common, _COUNTED_WORDS)


def _table(lang: str, log_probabilities: Mapping[str, float], n_words: int) -> dict[str, Any]:
    words = sorted(log_probabilities, key=log_probabilities.__getitem__, reverse=True)[:n_words]
    algorithm = LANGUAGES.get(lang, "").lower()
    has_stemmer = algorithm in snowballstemmer.algorithms()
    stems = snowballstemmer.stemmer(algorithm).stemWords(words) if has_stemmer else words
    pairs = zip(words, (stem[:STEM_LENGTH] for stem in stems), strict=True)
    return {
        "words": words,
        "log_probabilities": [round(log_probabilities[word], 1) for word in words],
        "lemmas": {word: stem for word, stem in pairs if stem != word[:STEM_LENGTH]},
    }
