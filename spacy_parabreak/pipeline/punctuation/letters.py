"""Give a word its capitals. No letter becomes another, and the length never changes."""

import re
from collections.abc import Collection, Mapping

from ...languages import LanguageData
from ...sentences.dots import Dots

# Addresses, paths and names from code are no such word, and keep their case.
_PLAIN_WORD = re.compile(r"""([>"“„«‘'’(*_¿¡–—-]*)([^\W\d_][\w'’\u0300-\u036f-]*)(?<!_)(\W|_)*""")
_DOTTED = re.compile(r"(\W*)((?:[^\W\d_]\.)+[^\W\d_])(\W*)")
_ELIDED = re.compile(r"\w+'(?=\w)")


class Capitals:
    def __init__(self, language: LanguageData) -> None:
        table, units = language.tables.get("capitals", {}), language.tables.get("units", {})
        self._digraphs = tuple(table.get("digraphs", "").split())
        self._clitics = frozenset(table.get("clitics", "").split())
        self._has_dotted_acronyms = table.get("dotted_acronyms", False)
        self._short_forms = language.view(Dots).short_forms
        self._symbols = frozenset(units.get("symbols", "").split())
        self._after_figures = self._symbols.union(units.get("after_figures", "").split())

    def is_clitic(self, unit: str) -> bool:
        return unit.replace("’", "'") in self._clitics

    def is_symbol(self, unit: str, before: str) -> bool:
        """Whether it is a unit of measure, given the word before it."""
        symbols = self._after_figures if before[-1:].isdigit() else self._symbols
        return unit.strip(".,;:!?()") in symbols

    def given(
        self,
        unit: str,
        spellings: Mapping[str, str],
        *,
        is_name: bool,
        is_first: bool,
        parts: Collection[int] = (),
    ) -> str:
        """`unit` is a run between spaces. If it has a capital already, it stays as it is.

        `parts` counts which parts of a word with hyphens are names, from 0.
        """
        found = _PLAIN_WORD.fullmatch(unit) or _DOTTED.fullmatch(unit)
        if not found or not found[2].islower() or "_" in found[2]:
            return unit
        key = found[2].replace("’", "'")
        first = set(range(2 if key.startswith(self._digraphs) else 1))
        places: set[int] = set()
        if "." in key:
            if key not in self._short_forms and (is_name or self._has_dotted_acronyms):
                places = set(range(len(key)))
        elif is_name:
            places = _name_places(key, spellings) or first
        if not (is_name and key in spellings):
            starts = [0, *(hyphen.end() for hyphen in re.finditer("-", key))]
            places = places | {starts[part] for part in parts}
        # "L'Europe" starts a sentence, but so does "iPhone".
        if is_first and (_ELIDED.match(key) or not (is_name and key in spellings)):
            places = places | first
        word = "".join(_capital(c) if n in places else c for n, c in enumerate(found[2]))
        if word.lower() != found[2]:  # as with a sigma, whose small form depends on its place
            return unit
        return unit[: found.start(2)] + word + unit[found.end(2) :]


def _name_places(key: str, spellings: Mapping[str, str]) -> set[int]:
    if spelled := spellings.get(key):
        return {n for n, letter in enumerate(spelled) if letter.isupper()}
    elided = _ELIDED.match(key)
    return {elided.end()} if elided and elided[0] in spellings else set()


def _capital(letter: str) -> str:
    """ß, ı and ŉ have none that leads back to them."""
    capital = letter.title()
    return capital if len(capital) == 1 and capital.lower() == letter else letter
