"""Put together the parts of a line that a file draws apart: accents, bullets, drop capitals."""

import re
from itertools import pairwise

from .marks import LABEL
from .model import Line, joined, rows_of

_TOUCHING = 0.6
_LONGEST_TAB = 5


def mended(lines: list[Line]) -> list[Line]:
    result: list[Line] = []
    for row in rows_of(_with_drop_capitals(lines)):
        groups = [[row[0]]]
        for at, (before, line) in enumerate(pairwise(row), 1):
            gap = (line.left - before.right) / min(line.size, before.size)
            is_label = (
                len(groups[-1]) == 1
                and LABEL.fullmatch(before.text)
                and gap < _LONGEST_TAB
                and any(map(str.isalpha, line.text))
                # In a table or a loose line, the file has more on the same baseline.
                and not any(each.order == before.order - 1 for each in row[max(at - 2, 0) : at])
                and (abs(line.order - before.order) < 3 or (gap < 2.5 and len(before.text) == 1))
            )
            if is_label and before.text == "o" and before.style.font != line.style.font:
                before.text = "◦"  # Word's bullet for the second level
            if -2 < gap < _TOUCHING or line.right < before.right or is_label:
                groups[-1].append(line)
            else:
                groups.append([line])
        result += map(joined, groups)
    return result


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
