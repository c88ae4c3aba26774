"""Glyphs that are not one letter each: ligatures, and accents that are drawn apart."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from .characters import Character, Space

_UNKNOWN = re.compile("[\0\ufffd\ue000-\uf01f]")
_USUAL_WIDTHS = {"f": 0.32, "i": 0.26}
# "fi" and "fl" are equally wide. A vowel follows "fl", and seldom "fi".
_HAS_L = re.compile(r".?\0[iouy]|[^i]?\0(?:a|e(?!ld|r[cy]|nd))")
_LONG_ENOUGH = 1000
_COMBINING = (
    "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328"
)
_ACCENTS = dict(zip("`´ˆ^˜~¯˘˙¨˚˝ˇ¸˛", _COMBINING, strict=True))


def with_accents(characters: list[Character]) -> list[Character]:
    """TeX draws an accent as a character of its own, before or after its letter."""
    result = characters[:1]
    for each in characters[1:]:
        before = result[-1]
        accent, letter = (each, before) if each.text in _ACCENTS else (before, each)
        if accent.text in _ACCENTS and _bears(letter, accent):
            text = letter.text.replace("ı", "i") + _ACCENTS[accent.text]
            space = before.space if before.space is Space.TYPED else Space.NONE
            result[-1] = letter._replace(text=unicodedata.normalize("NFC", text), space=space)
        else:
            result.append(each)
    return result


def _bears(letter: Character, accent: Character) -> bool:
    is_near = abs(letter.baseline - accent.baseline) < 0.5 * letter.style.size
    middle = (accent.left + accent.right) / 2
    return letter.text.isalpha() and is_near and letter.left < middle < letter.right


def with_ligatures(characters: list[Character]) -> list[Character]:
    """Chromium maps some to no letters. Their widths tell which they are."""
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
