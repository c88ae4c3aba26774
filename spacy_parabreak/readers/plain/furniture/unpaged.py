"""Furniture in text whose pages were joined without form feeds."""

from collections import defaultdict
from itertools import pairwise
from statistics import median

from ..lines import Line
from .edges import LONGEST, NUMBER, PAGE_WORD, interrupts, is_in_sentence, words_of

_FEWEST_PAGE_LINES = 12
_LONGEST_SEPARATOR = 8


def without_page_ends(lines: list[Line]) -> set[int]:
    """Where pages were joined with line ends: lines that recur evenly, and inside sentences."""
    groups = defaultdict(list)
    for index, line in enumerate(lines):
        if len(line.text) <= LONGEST and not line.is_closed:
            words = NUMBER.sub("#", words_of(line))
            if not line.is_lower or PAGE_WORD.match(words):
                groups[words].append(index)
    repeated = [group for group in groups.values() if len(group) >= 2]
    likely = {index for group in repeated for index in group}
    regular = [
        group for group in repeated if _is_paged(lines, group) or _names_pages(lines, group, likely)
    ]
    likely = {index for group in regular for index in group}
    usual = median(line.columns for line in lines) if likely else 0
    found = set()
    for group in regular:
        n_inside = sum(interrupts(lines, index, likely) for index in group)
        is_numbered = len({lines[index].text for index in group}) > 1
        has_word = PAGE_WORD.search(NUMBER.sub("#", lines[group[0]].text))
        if is_numbered and (has_word or n_inside >= len(group) / 4):
            found.update(group)
        elif len(group) >= 3 and n_inside >= len(group) / 3:
            found.update(i for i in group if not is_in_sentence(lines, i, usual))
    # A head that stands beside the numbers is on the same pages.
    for group in repeated if found else ():
        if sum(bool({index - 1, index + 1} & found) for index in group) >= max(2, len(group) - 1):
            found.update(i for i in group if not is_in_sentence(lines, i, usual))
    return found


def _names_pages(lines: list[Line], group: list[int], likely: set[int]) -> bool:
    """Lines that count pages by name, and either part a sentence or are set off."""
    words = NUMBER.sub("#", words_of(lines[group[0]]))
    if not PAGE_WORD.search(words) or len(words.split()) > _LONGEST_SEPARATOR:
        return False
    numbers = [sum(map(int, NUMBER.findall(lines[index].text))) for index in group]
    is_in_step = all(after - before == 1 for before, after in pairwise(numbers))
    is_drawn = words.startswith(("--", "==", "<!--", "[", "**"))
    return is_in_step and (is_drawn or any(interrupts(lines, index, likely) for index in group))


def _is_paged(lines: list[Line], group: list[int]) -> bool:
    steps = [after - before for before, after in pairwise(group)]
    usual = median(steps)
    n_even = sum(abs(step - usual) <= 0.25 * usual for step in steps)
    numbers = [sum(map(int, NUMBER.findall(lines[index].text))) for index in group]
    n_in_step = sum(0 <= after - before <= 2 for before, after in pairwise(numbers))
    return usual >= _FEWEST_PAGE_LINES and min(n_even + 1, n_in_step) >= 0.7 * len(steps)
