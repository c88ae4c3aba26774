"""Numbers in the margin, which count lines or paragraphs."""

from collections import Counter, defaultdict
from itertools import pairwise

from .model import Line, joined, rows_of

_FEWEST = 3


def take_line_numbers(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The other lines, and a line of numbers for each margin that has them."""
    stacks: dict[int, list[Line]] = defaultdict(list)
    edge, count = -1e9, 0
    numbers = (line for line in lines if line.text.isdecimal() and len(line.text) < 6)
    for number in sorted(numbers, key=lambda line: line.left):
        count += number.left > edge
        edge = max(edge, number.right)
        stacks[count].append(number)
    taken: set[Line] = set()
    found = []
    for stack in stacks.values():
        stack.sort(key=lambda line: line.baseline)
        if _counts_lines(stack, lines):
            taken.update(stack)
            found.append(joined(stack))
            found[-1].text = " ".join(number.text for number in stack)
    return [line for line in lines if line not in taken], found


def _counts_lines(stack: list[Line], lines: list[Line]) -> bool:
    if len(stack) < _FEWEST:
        return False
    steps = Counter(int(b.text) - int(a.text) for a, b in pairwise(stack))
    step, n_steps = steps.most_common(1)[0]
    if step not in (1, 5, 10) or n_steps < 0.75 * (len(stack) - 1):
        return False
    own, top, bottom = set(stack), stack[0].top, stack[-1].bottom
    others = [line for line in lines if line not in own]
    beside = [line for line in others if top < line.baseline < bottom]
    if sum(line.overlaps(stack[-1]) for line in others) > 0.1 * len(others) + 1:
        return False
    # A table's first column has short cells beside it, and paragraphs have more lines than numbers.
    is_prose = 2 * sum(len(line.text) for line in beside if line.is_long) > sum(
        len(line.text) for line in beside
    )
    distances = sorted(b.baseline - a.baseline for a, b in pairwise(stack))
    is_even = distances[len(distances) * 2 // 3] < 1.3 * distances[len(distances) // 4]
    return is_prose and (is_even or len(rows_of(beside)) < 1.3 * step * len(stack))
