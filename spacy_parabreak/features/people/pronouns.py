"""The pronouns and forms of address that a language lists in pronouns.yml."""

from typing import NamedTuple

import numpy as np
from spacy.strings import StringStore

from ...languages import LanguageData
from ..token_table import TokenTable
from ..word_lists import word_list, word_table

GENDERS = ("masculine", "feminine")
_POSSESSIVE_TAGS = frozenset({"PRP$", "PPOSAT"})


class Pronoun(NamedTuple):
    place: int
    gender: str
    is_personal: bool
    """Whether it is "he" rather than "his"."""
    is_ambiguous: bool


class Pronouns:
    """Get it with `language.view`. A language without the table has no pronouns."""

    def __init__(self, language: LanguageData) -> None:
        table = word_table(language, "pronouns")
        self._ambiguous = set(word_list(table, "ambiguous", "pronouns"))
        self._gendered = {
            form: (gender, not suffix)
            for suffix in ("_possessive", "")
            for gender in GENDERS
            for form in word_list(table, gender + suffix, "pronouns")
        }
        store = StringStore()
        self._hashes = np.array([store.add(form) for form in self._gendered], dtype=np.uint64)
        self.titles = frozenset(word_list(table, "titles", "pronouns"))
        self.forms = frozenset([*self._gendered, *word_list(table, "others", "pronouns")])

    def find(self, tokens: TokenTable) -> list[Pronoun]:
        """The singular pronouns with a gender. Tags and morphology help where the Doc has them."""
        keys = tokens["LOWER"]
        places = np.flatnonzero(np.isin(keys, self._hashes))
        rows = zip(
            places.tolist(),
            tokens.strings(keys[places]),
            tokens.strings(tokens["TAG"][places]),
            tokens.strings(tokens["MORPH"][places]),
            strict=True,
        )
        pronouns = []
        for place, form, tag, morphology in rows:
            gender, is_personal = self._gendered[form]
            is_ambiguous = form in self._ambiguous
            if tag in _POSSESSIVE_TAGS or "Poss=Yes" in morphology:
                is_personal = False
            elif is_ambiguous and "Number=Plur" in morphology:
                continue
            pronouns.append(Pronoun(place, gender, is_personal, is_ambiguous))
        return pronouns
