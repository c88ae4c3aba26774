"""Give a word its capitals. No letter becomes another, and the length never changes."""

import re
from collections.abc import Mapping

# Addresses, paths and names from code are no such word, and keep their case.
_PLAIN_WORD = re.compile(r"""([>"“„«‘(*_¿¡–—-]*)([^\W\d_][\w'’\u0300-\u036f-]*)(?<!_)(\W|_)*""")
_ELIDED = re.compile(r"\w+'(?=\w)")
_DIGRAPHS = {"nl": "ij"}


def capitalised(
    unit: str, spellings: Mapping[str, str], lang: str, *, is_name: bool, is_first: bool
) -> str:
    """`unit` is a run between spaces. If it has a capital already, it stays as it is."""
    found = _PLAIN_WORD.fullmatch(unit)
    if not found or not found[2].islower() or "_" in found[2]:
        return unit
    key = found[2].replace("’", "'")
    digraph = _DIGRAPHS.get(lang)
    first = set(range(len(digraph) if digraph and key.startswith(digraph) else 1))
    places = (_name_places(key, spellings) or first) if is_name else first
    # "L'Europe" starts a sentence, but so does "iPhone".
    if is_first and _ELIDED.match(key):
        places |= first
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
