"""A language's `tidy.yml`, ready for use."""

import re
from typing import NamedTuple

from ...languages import LanguageData


class Cut(NamedTuple):
    start: int
    end: int
    passes_capital: bool = False
    """Whether it takes the capital that opened a sentence, which the next word then needs."""


class SpeechTable:
    def __init__(self, language: LanguageData) -> None:
        table = language.tables["tidy"]

        def words(key: str) -> frozenset[str]:
            return frozenset(table.get(key, "").split())

        self.hesitation = "|".join(
            "".join(
                f"{re.escape(letter)}+" if letter != following else re.escape(letter)
                for letter, following in zip(word, word[1:] + " ", strict=True)
            )
            for word in sorted(words("hesitations"))
        )
        self.lookalikes = frozenset(table.get("lookalikes", ()))
        self.doubled, self.numbers = words("doubled"), words("numbers")
        self.two_sided = words("two_sided")
        self.particles, self.particle_verbs = words("particles"), words("particle_verbs")
        self.leads_on, self.clause_openers = words("leads_on"), words("clause_openers")
        self.function_words = self.leads_on.union(language.tables["spacy"]["stop_words"])
        self.links, self.joiners = words("links"), words("joiners")
        self.reduplicates: bool = table.get("reduplicates", False)

    def is_function_word(self, word: str) -> bool:
        """Also with a clipped word on it, as in "don't" and "j'ai"."""
        stems = word, word.removesuffix("n't"), word.partition("'")[0], word.partition("'")[2]
        return not self.function_words.isdisjoint(stems)


def folded(word: str) -> str:
    return word.lower().replace("’", "'")
