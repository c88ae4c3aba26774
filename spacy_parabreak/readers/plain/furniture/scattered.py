"""Furniture that a converter has put anywhere on its page."""

from collections import defaultdict
from itertools import accumulate

from ..lines import Line
from .edges import LONGEST, NUMBER, interrupts, words_of

_FEWEST_PAGES = 3
_SHORTEST_COUNT = 20


def scattered(lines: list[Line], found: set[int]) -> set[int]:
    """`found` is the furniture at the pages' edges."""
    pages = list(accumulate(int(line.opens_page) for line in lines))
    found = found | _line_numbers(lines, pages)
    groups = defaultdict(list)
    for index, line in enumerate(lines):
        if (
            len(line.text) <= LONGEST
            and not line.is_lower
            and not line.is_closed
            and index not in found
        ):
            words = words_of(line)
            groups[words, 0].append(index)
            # The same but for a number that keeps step with the pages.
            if numbers := NUMBER.findall(words):
                groups[NUMBER.sub("#", words), sum(map(int, numbers)) - pages[index]].append(index)
    regular = [
        group
        for group in groups.values()
        if len(group) >= max(_FEWEST_PAGES, 0.4 * pages[-1])
        and len({pages[index] for index in group}) >= 0.9 * len(group)
    ]
    likely = found.union(*regular)
    for group in regular:
        is_word = any(map(str.isalnum, lines[group[0]].text))
        if is_word and sum(interrupts(lines, index, likely) for index in group) >= len(group) / 4:
            found.update(group)
    return found


def _line_numbers(lines: list[Line], pages: list[int]) -> set[int]:
    """Bare numbers that count on from page to page, as in the margin of a manuscript."""
    counts: dict[int, list[int]] = {}
    ended = []
    for index, line in enumerate(lines):
        if NUMBER.fullmatch(line.text):
            number = int(line.text)
            before = [counts[n] for n in range(number - 3, number) if n in counts]
            count = max(before, key=len, default=[])
            if count:
                del counts[int(lines[count[-1]].text)]
            else:
                ended.append(count)
            count.append(index)
            if len(count) >= len(counts.get(number, ())):
                counts[number] = count
    return {
        index
        for count in ended
        for n_pages in [len({pages[index] for index in count})]
        if n_pages >= max(_FEWEST_PAGES, pages[-1] / 2)
        and len(count) >= _SHORTEST_COUNT * n_pages / 2
        for index in count
    }
