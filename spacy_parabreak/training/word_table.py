"""A language's word probabilities and lemmas, pruned from spacy-lookups-data."""

from importlib.util import find_spec
from typing import Any

from spacy.util import load_language_data, registry

from ..errors import ParabreakError


def build_word_table(lang: str, n_words: int) -> dict[str, Any]:
    """Empty for a language without data. The features then judge a word's rarity by its length."""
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
    words = sorted(log_probabilities, key=log_probabilities.__getitem__, reverse=True)[:n_words]
    common = set(words)
    lemmas = {}
    if "lemma_lookup" in files:
        for word, lemma in dict(load_language_data(files["lemma_lookup"])).items():
            lemma = lemma[0] if isinstance(lemma, list) else lemma
            if word.lower() in common and lemma.lower() != word.lower():
                lemmas[word.lower()] = lemma.lower()
    return {
        "words": words,
        "log_probabilities": [round(log_probabilities[word], 1) for word in words],
        "lemmas": lemmas,
    }
