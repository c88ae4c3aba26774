"""From characters in the file's order to lines, which end at any wide gap."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from ..pages.model import Line
from ..pages.scripts import RIGHT_TO_LEFT, as_read, mirror, runs_right_to_left
from .characters import Character
from .spelling import ACCENTS, spelt

WIDE_GAP = 0.8
"""In ems. Columns are further apart, and words seldom are."""
_MARK = re.compile(r"[\d*∗†‡§¶]|[a-z]$")


def lines_of(characters: list[Character]) -> list[Line]:
    text = "".join(each.text for each in characters)
    is_right_to_left = runs_right_to_left(text)
    if RIGHT_TO_LEFT.search(text):
        characters = list(_from_left_to_right(characters))
    lines: dict[tuple[str, int, int], Line] = {}
    for order, run in enumerate(_runs(characters)):
        line = _line(run, order)
        line.text = spelt(as_read(line.text, is_right_to_left=is_right_to_left))
        if line.text:
            # Bold type and shadows may be made by drawing a line twice.
            lines.setdefault((line.text, round(line.left / 2), round(line.baseline / 2)), line)
    if is_right_to_left:
        mirror(lines.values())
    return list(lines.values())


def _runs(characters: list[Character]) -> Iterator[list[Character]]:
    run: list[Character] = []
    right = baseline = size = 0.0
    for each in characters:
        own = each.style.size
        em = own if own > size else size
        if run and not (
            -1.2 * em < each.left - right < WIDE_GAP * em
            and abs(each.baseline - baseline) < 0.6 * em
            and em < 2.2 * min(own, size)
        ):
            yield run
            run = []
        if not run or own >= 0.95 * size:
            baseline, size = each.baseline, own
        right = each.right if not run or each.right > right else right
        run.append(each)
    if run:
        yield run


def _line(run: list[Character], order: int) -> Line:
    letters = [each for each in run if each.text.isalpha()] or run
    styles = Counter(each.style for each in letters)
    style = max(styles, key=styles.__getitem__)
    # Small capitals are a line's smaller letters, on the baseline of its larger ones.
    main = next(each for each in letters if each.style == style)
    if main.text.isupper() and all(each.text.isupper() for each in letters):
        level = (each.style for each in letters if abs(each.baseline - main.baseline) < 0.1)
        style = max(level, key=lambda each: each.size)
    raised = main.baseline - 0.15 * style.size
    n_raised = next((at for at, each in enumerate(run) if each.baseline >= raised), 0)
    is_marked = 0 < n_raised < 4 and bool(_MARK.match("".join(c.text for c in run[:n_raised])))
    parts = [run[0].text]
    for at, (before, each) in enumerate(pairwise(run), 1):
        gap = (each.left - before.right) / style.size
        if _is_accent_of(before, each):
            parts[-1] = unicodedata.normalize(
                "NFC", each.text.replace("ı", "i") + ACCENTS[before.text]
            )
        elif _is_accent_of(each, before):
            parts[-1] = unicodedata.normalize(
                "NFC", parts[-1].replace("ı", "i") + ACCENTS[each.text]
            )
        elif each.follows_space or (gap > 0.18 and _may_part(before, each)):
            parts += [" ", each.text]
        else:
            parts += [" "] * (is_marked and at == n_raised) + [each.text]
    return Line(
        "".join(parts),
        min(each.left for each in run),
        max(each.right for each in run),
        main.baseline,
        style,
        letters[0].style if not is_marked or letters[0] is not run[0] else style,
        letters[-1].style,
        order,
        is_marked,
    )


def _is_accent_of(accent: Character, letter: Character) -> bool:
    """TeX draws an accent as a character of its own, over the letter."""
    return (
        accent.text in ACCENTS
        and letter.text.isalpha()
        and letter.left < (accent.left + accent.right) / 2 < letter.right
    )


def _may_part(before: Character, after: Character) -> bool:
    """PDFium finds the spaces, but for those where the style or the baseline changes."""
    return before.style != after.style or before.baseline != after.baseline


def _from_left_to_right(characters: list[Character]) -> Iterator[Character]:
    """PDFium turns some runs of such scripts round and not others, so only places count."""
    rows: list[list[Character]] = []
    for each in characters:
        if not rows or abs(each.baseline - rows[-1][-1].baseline) > 0.6 * each.style.size:
            rows.append([])
        rows[-1].append(each)
    for row in rows:
        if not RIGHT_TO_LEFT.search("".join(each.text for each in row)):
            yield from row
            continue
        right = -1e9
        for each in sorted(reversed(row), key=lambda each: each.left + each.right):
            yield each._replace(follows_space=each.left - right > 0.12 * each.style.size)
            right = max(right, each.right)
