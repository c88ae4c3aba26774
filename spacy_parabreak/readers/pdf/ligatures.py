"""Ligatures that their font maps to no letters, as in Chromium's files. Their widths tell."""

import re
from collections.abc import Iterator
from itertools import pairwise

from .characters import Character

_UNKNOWN = re.compile("[\0\ufffd\ue000-\uf01f]")
_USUAL_WIDTHS = {"f": 0.32, "i": 0.26}
# "fi" and "fl" are equally wide. A vowel follows "fl", and seldom "fi".
_HAS_L = re.compile(r".?\0[iouy]|[^i]?\0(?:a|e(?!ld|r[cy]|nd))")
_LONG_ENOUGH = 1000


def with_ligatures(characters: list[Character]) -> list[Character]:
    text = "".join(each.text for each in characters)
    # Some fonts also tie "ti", which is as wide as "fi".
    if not _UNKNOWN.search(text) or (len(text) > _LONG_ENOUGH and "ti" not in text):
        return characters
    widths = {
        (each.style.font, each.text): (following.left - each.left) / each.style.size
        for each, following in pairwise(characters)
        if each.text in "fi" and _are_in_a_word(each, following)
    }
    result = list(characters)
    for match in _UNKNOWN.finditer(text):
        at = match.start()
        own = characters[at]
        before = "".join(_letters(characters[max(at - 1, 0) : at + 1][::-1], backwards=True))
        after = "".join(_letters(characters[at : at + 4], backwards=False))
        if not (before or after):
            continue
        right = characters[at + 1].left if after else own.right
        width = (right - own.left) / own.style.size
        f, i = (widths.get((own.style.font, each), _USUAL_WIDTHS[each]) for each in "fi")
        last = "l" if _HAS_L.match(f"{before}\0{after}") else "i"
        options = {f"f{last}": f + i}
        if before and before in "aeiouEO":
            options |= {"ff": 2 * f, f"ff{last}": 2 * f + i}
        if not after:
            options = {"ff": 2 * f}
        letters = min(options, key=lambda each: abs(options[each] - width))
        if abs(options[letters] - width) < 0.1:
            result[at] = own._replace(text=letters)
    return result


def _are_in_a_word(first: Character, second: Character) -> bool:
    is_next = 0 < second.left - first.left < 1.2 * first.style.size
    return is_next and not second.space and first.style == second.style


def _letters(characters: list[Character], *, backwards: bool) -> Iterator[str]:
    """Those that go on from the first character, in its word."""
    for near, far in pairwise(characters):
        pair = (far, near) if backwards else (near, far)
        if not (far.text.isascii() and far.text.isalpha() and _are_in_a_word(*pair)):
            return
        yield far.text
