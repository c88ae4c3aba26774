"""One pass over the training text, for the vocabulary and for what each language is like."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import compress

from ...languages import LanguageData
from ...scoring.words import inputs
from ...scoring.words.network import CAPITAL, SENTENCE
from ...scoring.words.usage import Usage
from ...text.words import UNSPACED
from .labels import BareText, commonest_marks

# Past this many, the rarer half of the pairs is forgotten, which bounds the memory.
_MOST_PAIRS = 3_000_000
# A pair says less than a word that is as common, since its two words are known already.
_PAIR_WORTH = 0.5
_ELIDED = re.compile(r"(\w+')(\w.*)")


@dataclass
class _Tally:
    words: Counter[str] = field(default_factory=Counter)
    capitalised: Counter[str] = field(default_factory=Counter)
    """Inside sentences."""
    gaps: Counter[str] = field(default_factory=Counter)


class Census:
    def __init__(self) -> None:
        self._tallies: dict[str, _Tally] = defaultdict(_Tally)
        self._pairs: Counter[str] = Counter()
        self._normalise = lru_cache(maxsize=500_000)(inputs.normalise)

    def add(self, lang: str, texts: Iterable[BareText]) -> None:
        tally = self._tallies[lang]
        for text in texts:
            tally.words.update(text.words)
            is_name = text.labels[:, CAPITAL] & ~text.labels[:, SENTENCE]
            tally.capitalised.update(compress(text.words, is_name.tolist()))
            tally.gaps.update(text.gaps)
            self._pairs.update(inputs.pair_keys(list(map(self._normalise, text.words))))
            if len(self._pairs) > _MOST_PAIRS:
                median = sorted(self._pairs.values())[len(self._pairs) // 2]
                self._pairs = Counter({k: n for k, n in self._pairs.items() if n > median})

    def commonest_keys(self, n_keys: int) -> list[str]:
        forms: Counter[str] = Counter()
        for tally in self._tallies.values():
            for word, count in tally.words.items():
                forms[self._normalise(word)] += count
        worth: dict[str, float] = {k: n * _PAIR_WORTH for k, n in self._pairs.items() if n > 2}
        for form, count in forms.items():
            # The start or the ending of a single character is that character again.
            keys = inputs.word_keys(form)
            for key in (keys[0], keys[-1]) if UNSPACED.match(form) else keys:
                worth[key] = worth.get(key, 0) + count
        ranked = sorted(worth, key=worth.__getitem__, reverse=True)[:n_keys]
        return [key for key in ranked if worth[key] > 1]

    def names(self, lang: str) -> set[str]:
        """The words that keep their capital inside a sentence."""
        tally = self._tallies[lang]
        return {word for word, n in tally.capitalised.items() if n > tally.words[word.lower()]}

    def usage(self, language: LanguageData) -> Usage:
        tally = self._tallies[language.lang]
        n_unspaced = sum(count for word, count in tally.words.items() if UNSPACED.match(word))
        return Usage(
            is_spaced=2 * n_unspaced < tally.words.total(),
            marks=commonest_marks(tally.gaps, language),
            spellings=_spellings(tally.capitalised),
        )


def _spellings(capitalised: Counter[str]) -> dict[str, str]:
    commonest: dict[str, str] = {}
    # For each elided word, as "l'", how much more often the capital follows than starts it.
    leads: Counter[str] = Counter()
    for word, count in capitalised.most_common():
        word = word.replace("’", "'")
        if elided := _ELIDED.match(word):
            leads[elided[1].lower()] += count if elided[1].islower() else -count
        if count > 1:
            commonest.setdefault(word.lower(), word)
    spellings = {key: word for key, word in commonest.items() if word != key.capitalize()}
    return spellings | {key: key for key, lead in leads.items() if lead > 2}
