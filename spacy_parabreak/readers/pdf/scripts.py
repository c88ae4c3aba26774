"""Scripts that do not run from left to right. Their pages are turned, so one layout serves."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise

from ...text.words import UNSPACED
from .characters import Character, Space

_LETTERS = "\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
RIGHT_TO_LEFT = re.compile(f"[{_LETTERS}]")
_OTHER = rf"[^\W_{_LETTERS}]"
_LEFT_TO_RIGHT_RUN = re.compile(rf"{_OTHER}(?:[^{_LETTERS}]*{_OTHER})?")
_RIGHT_TO_LEFT_RUN = re.compile(rf"[{_LETTERS}](?:[\W{_LETTERS}]*[{_LETTERS}])?")


def runs_right_to_left(text: str) -> bool:
    return not text.isascii() and 2 * len(RIGHT_TO_LEFT.findall(text)) > sum(map(str.isalpha, text))


def from_left_to_right(characters: list[Character]) -> Iterator[Character]:
    """PDFium turns some runs of Arabic and Hebrew round and not others, so only places count."""
    rows: list[list[Character]] = []
    for each in characters:
        if not rows or abs(each.baseline - rows[-1][-1].baseline) > 0.6 * each.style.size:
            rows.append([])
        rows[-1].append(each)
    for row in rows:
        if not RIGHT_TO_LEFT.search("".join(each.text for each in row)):
            yield from row
            continue
        words = accumulate(each.space is Space.TYPED for each in row)
        placed = sorted(zip(row, words, strict=True), key=lambda pair: pair[0].left + pair[0].right)
        has_spaces = any(word for _, word in placed)
        right = placed[0][0].right
        yield placed[0][0]
        for (before, word), (each, own) in pairwise(placed):
            # Letters that are drawn together may seem far apart.
            is_inner = (
                has_spaces and word == own and not (before.text.isascii() or each.text.isascii())
            )
            is_apart = each.left - right > (0.6 if is_inner else 0.12) * each.style.size
            yield each._replace(space=Space.TYPED if is_apart else Space.NONE)
            right = max(right, each.right)


def as_read(text: str, *, is_right_to_left: bool) -> str:
    """The order in which a line is read, from the order in which it stands on the page."""
    if not RIGHT_TO_LEFT.search(text):
        return text
    if is_right_to_left:
        return _LEFT_TO_RIGHT_RUN.sub(lambda run: run[0][::-1], text[::-1])
    return _RIGHT_TO_LEFT_RUN.sub(lambda run: run[0][::-1], text)


def runs_downwards(characters: list[Character]) -> bool:
    """As Japanese and Chinese may."""
    if not UNSPACED.search("".join(each.text for each in characters)):
        return False
    steps = (
        abs(b.left - a.left) < 0.3 * a.style.size < b.middle - a.middle
        for a, b in pairwise(characters)
    )
    return sum(steps) > 0.7 * len(characters) > 10


def laid_flat(character: Character) -> Character:
    """A character of a line that runs down the page, as if it ran across."""
    half = character.style.size / 2
    return character._replace(
        left=character.middle - half,
        right=character.middle + half,
        baseline=0.7 * half - (character.left + character.right) / 2,
    )
