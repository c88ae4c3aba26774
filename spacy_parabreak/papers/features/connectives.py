"""Finds the discourse connectives that a language lists in connectives.yml."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...errors import ParabreakError
from ...features.word_lists import word_list, word_table
from ...languages import LanguageData
from ...text.words import UNSPACED

_PART = re.compile(rf"{UNSPACED.pattern}|[^\s'’-]+['’]?")


class Connective(NamedTuple):
    text: str
    words: list[str]
    relation: str
    is_pronominal: bool
    is_ambiguous: bool


def _tokenizations(text: str) -> list[list[str]]:
    """Tokenizers may cut after an apostrophe, at a hyphen, and between Chinese characters."""
    spellings = dict.fromkeys([text, text.replace("'", "’")])
    found = (tuple(cut(each)) for each in spellings for cut in (str.split, _PART.findall))
    return [list(words) for words in dict.fromkeys(found) if words]


class Connectives:
    """Get it with `language.view`. A language without the table has no connectives."""

    def __init__(self, language: LanguageData) -> None:
        table = word_table(language, "connectives")
        classes = table.get("classes") or {}
        if not isinstance(classes, dict):
            raise ParabreakError("In connectives.yml, `classes` must map each class to a list.")
        pronominal = set(word_list(table, "pronominal", "connectives"))
        ambiguous = set(word_list(table, "ambiguous", "connectives"))
        by_first_word = defaultdict(list)
        for relation in classes:
            for text in word_list(classes, relation, "connectives"):
                for words in _tokenizations(text):
                    by_first_word[words[0]].append(
                        Connective(
                            text, words, str(relation), text in pronominal, text in ambiguous
                        )
                    )
        self._by_first_word = {
            word: sorted(found, key=lambda each: -len(each.words))
            for word, found in by_first_word.items()
        }

    def find(self, words: Sequence[str]) -> Iterator[tuple[int, Connective]]:
        """Each connective among these lower-case words, with its position. The longest wins."""
        free = 0
        for start in [i for i, word in enumerate(words) if word in self._by_first_word]:
            if start < free:
                continue
            for connective in self._by_first_word[words[start]]:
                end = start + len(connective.words)
                if list(words[start:end]) == connective.words:
                    yield start, connective
                    free = end
                    break
