"""Put together the parts of a line that a file draws apart: accents, bullets, drop capitals."""

import re
from itertools import pairwise

from .marks import LABEL
from .model import Line, joined, rows_of

_TOUCHING = 0.6
_LONGEST_TAB = 5


def mended(lines: list[Line]) -> list[Line]:
    result: list[Line] = []
    rows = rows_of(_with_drop_capitals(lines))
    for index, row in enumerate(rows):
        near = [x for each in rows[max(index - 3, 0) : index + 4] for x in each[:20] if x.is_long]
        loose = _loose_words(row)
        groups = [[row[0]]]
        for at, (before, line) in enumerate(pairwise(row), 1):
            if len(groups[-1]) == 1 and _is_label(before, line, row[max(at - 2, 0) : at - 1]):
                if before.text in "o\ufffd" and before.style.font != line.style.font:
                    before.text = "•"  # Word sets an "o" in another font for its second level
                groups[-1].append(line)
            elif _touch(before, line) or (
                abs(line.order - before.order) == 1
                and (line in loose or _is_wide_space(before, line, near))
            ):
                groups[-1].append(line)
            else:
                groups.append([line])
        result += map(joined, groups)
    return result


def _gap(before: Line, line: Line) -> float:
    return (line.left - before.right) / min(line.size, before.size)


def _touch(before: Line, line: Line) -> bool:
    is_inside = line.right < before.right and not line.is_long
    if before.is_long and line.is_long and abs(line.order - before.order) > 5:
        return False  # an overfull line and the next column
    return is_inside or -2 < _gap(before, line) < _TOUCHING


def _is_label(label: Line, line: Line, earlier: list[Line]) -> bool:
    if not LABEL.fullmatch(label.text) or not any(map(str.isalpha, line.text)):
        return False
    if any(each.order == label.order - 1 for each in earlier):
        return False  # it is a table's cell, or a formula's number
    if abs(line.order - label.order) < 3:
        return _gap(label, line) < _LONGEST_TAB
    return _gap(label, line) < 2.5 and len(label.text) == 1


def _loose_words(row: list[Line]) -> set[Line]:
    """The words after the first in a justified line, whose wide spaces are all the same."""
    words = set()
    for a, b, c in zip(row, row[1:], row[2:], strict=False):
        are_words = (
            all(" " not in x.text for x in (a, b, c))
            and sum(x.text[-2:-1].islower() for x in (a, b, c)) > 1
        )
        if are_words and abs(_gap(a, b) - _gap(b, c)) < 0.1 and _gap(a, b) < 3:
            words |= {b, c}
    return words


def _is_wide_space(before: Line, line: Line, near: list[Line]) -> bool:
    """A gutter runs on up and down, where a space has the next line of its paragraph across it."""
    if _gap(before, line) > 3 or abs(before.baseline - line.baseline) > 0.1 * line.size:
        return False
    return any(
        abs(other.baseline - line.baseline) < 1.45 * line.size
        and other.style.is_as_large_as(line.style)
        and other.left < before.right
        and other.right > line.left
        for other in near
    )


def _with_drop_capitals(lines: list[Line]) -> list[Line]:
    capitals = [line for line in lines if len(line.text) < 3 and line.text[-1].isupper()]
    used = set()
    for capital in capitals[:100]:
        beside = [
            line
            for line in lines
            if capital.size > 1.9 * line.size
            and -line.size < line.left - capital.right < 1.5 * line.size
            and capital.top < line.baseline < capital.baseline + 0.6 * line.size
        ]
        if any(line.is_long for line in beside):
            first = min(beside, key=lambda line: line.baseline)
            first.text = capital.text + " " * _is_word(capital, first, lines) + first.text
            for line in beside:
                line.left = capital.left
            used.add(capital)
    return [line for line in lines if line not in used]


def _is_word(capital: Line, first: Line, lines: list[Line]) -> bool:
    """Whether the page has the rest as a word, and not the two together: "I was", but "It"."""
    words = set(re.findall(r"\w+", " ".join(x.text for x in lines if x is not first).lower()))
    rest = first.text.partition(" ")[0].lower()
    is_whole = len(rest) > 1 and rest in words and capital.text.lower() + rest not in words
    return is_whole and capital.text.lower() in words
