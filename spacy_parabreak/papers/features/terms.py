"""The terms that topic segmenters count: the stems of the words that are not stop words."""

from functools import lru_cache

import snowballstemmer

from ...features.token_table import TokenTable
from ...sentences import Sentences

_STEMMERS = {
    "ar": "arabic", "ca": "catalan", "da": "danish", "de": "german", "el": "greek",
    "en": "english", "es": "spanish", "eu": "basque", "fi": "finnish", "fr": "french",
    "ga": "irish", "hi": "hindi", "hu": "hungarian", "hy": "armenian", "id": "indonesian",
    "it": "italian", "lt": "lithuanian", "nb": "norwegian", "ne": "nepali", "nl": "dutch",
    "pt": "portuguese", "ro": "romanian", "ru": "russian", "sr": "serbian", "sv": "swedish",
    "ta": "tamil", "tr": "turkish",
}  # fmt: skip


def content_terms(sentences: Sentences) -> list[list[str]]:
    """One list a sentence. A language without a Snowball stemmer keeps its words whole."""
    tokens = sentences.view(TokenTable)
    stop_words = frozenset(sentences.language.tables["spacy"]["stop_words"])
    algorithm = _STEMMERS.get(sentences.language.lang)

    def term(word: str) -> str:
        if word in stop_words:
            return ""
        return _stem(word, algorithm) if algorithm else word

    terms = tokens.strings(tokens["LOWER"], term)
    return tokens.by_sentence(terms, tokens.is_word & (terms != ""))


@lru_cache(maxsize=2**17)
def _stem(word: str, algorithm: str) -> str:
    # A stemmer keeps the word that it works on, so threads cannot share one.
    return snowballstemmer.stemmer(algorithm).stemWord(word)
