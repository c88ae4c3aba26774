"""From characters in the file's order to lines, which end at any wide gap."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from ...text.words import UNSPACED
from ..pages.model import Line
from .characters import Character, Space
from .glyphs import with_accents, with_ligatures
from .scripts import RIGHT_TO_LEFT, as_read, from_left_to_right, runs_right_to_left
from .spelling import spelt

WIDE_GAP = 0.8
"""In ems. Columns are further apart, and words seldom are."""
_THIN_SPACE = 0.14
_DINGBATS = re.compile("(?i)dings|dingbats")
_MARK = re.compile(r"[\d*∗†‡§¶]|[a-z]$")


def lines_of(characters: list[Character]) -> list[Line]:
    characters = with_accents(with_ligatures(characters))
    text = "".join(each.text for each in characters)
    is_right_to_left = runs_right_to_left(text)
    if RIGHT_TO_LEFT.search(text):
        characters = list(from_left_to_right(characters))
    lines: dict[tuple[str, int, int], Line] = {}
    for order, run in enumerate(_runs(characters)):
        line = _line(run, order)
        line.text = spelt(as_read(line.text, is_right_to_left=is_right_to_left))
        if is_right_to_left:
            line.mirror()
        if line.text:
            # Bold type and shadows may be made by drawing a line twice.
            lines.setdefault((line.text, round(line.left / 2), round(line.baseline / 2)), line)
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
    is_alone = len(run) == 1 or run[1].style.font != run[0].style.font
    if is_alone and _DINGBATS.search(run[0].style.font) and run[0].text < "\u2000":
        run[0] = run[0]._replace(text="•")
    letters = [each for each in run if each.text.isalpha()] or run
    ((style, _),) = Counter(each.style for each in letters).most_common(1)
    main = next(each for each in letters if each.style == style)
    if all(each.text.isupper() for each in letters):
        # Small capitals are a line's smaller letters, on the baseline of its larger ones.
        style = max(each.style for each in letters if abs(each.baseline - main.baseline) < 0.1)
    raised = main.baseline - 0.15 * style.size
    n_raised = next((at for at, each in enumerate(run) if each.baseline >= raised), 0)
    is_marked = n_raised < 4 and bool(_MARK.match("".join(each.text for each in run[:n_raised])))
    if is_marked:
        run[n_raised] = run[n_raised]._replace(space=Space.TYPED)
    return Line(
        _text(run, style.size),
        min(each.left for each in run),
        max(each.right for each in run),
        main.baseline,
        style,
        style if is_marked and letters[0] is run[0] else letters[0].style,
        letters[-1].style,
        order,
        is_marked,
    )


def _text(run: list[Character], size: float) -> str:
    gaps = [(each.left - before.right) / size for before, each in pairwise(run)]
    # In letter-spaced type, a space is a gap that is wider than the others.
    tracking = max(sorted(gaps)[len(gaps) // 2], 0) if len(gaps) > 4 else 0
    if tracking > 0.2 and not all(each.text.isupper() for each in run):
        tracking = 0
    parts = [run[0].text]
    for (before, each), gap in zip(pairwise(run), gaps, strict=True):
        if (each.space or gap > _THIN_SPACE) and _is_space(before, each, gap, tracking):
            parts.append(" ")
        parts.append(each.text)
    return "".join(parts)


def _is_space(before: Character, after: Character, gap: float, tracking: float) -> bool:
    if after.space is Space.TYPED:
        return True
    if UNSPACED.match(before.text) or UNSPACED.match(after.text):
        return gap > 0.4
    if RIGHT_TO_LEFT.match(after.text):
        return False
    if after.space is Space.GUESSED and tracking < 0.04:
        return True
    return gap - tracking > _THIN_SPACE and after.text not in ".,"
