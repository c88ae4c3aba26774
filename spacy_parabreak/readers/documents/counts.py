"""How many words each element of a page holds: in all, in links, and in running text."""

from collections import Counter

from ...text.words import count_words
from .tree import BLOCKS, HEADINGS, Element

FEWEST_WORDS = 10
"""Of a block that counts as running text."""


class Counts:
    def __init__(self, root: Element) -> None:
        self.all: Counter[Element] = Counter()
        self.linked: Counter[Element] = Counter()
        self.running: Counter[Element] = Counter()
        self.links: Counter[Element] = Counter()
        loose: Counter[Element] = Counter()
        for element in reversed(list(root.iter())):
            own = count_words(" ".join([element.text or "", *(c.tail or "" for c in element)]))
            self.all[element] += own
            loose[element] += own
            if element.tag == "a" and element.get("href") is not None:
                self.linked[element], self.links[element], loose[element] = self.all[element], 1, 0
            if element.tag in BLOCKS or element is root:
                is_running = loose[element] >= FEWEST_WORDS and element.tag not in HEADINGS
                self.running[element] += loose[element] * is_running
                loose[element] = 0
            parent = element.getparent()
            for counts in (self.all, self.linked, self.running, self.links, loose):
                counts[parent] += counts[element]

    def unlinked(self, element: Element) -> int:
        return self.all[element] - self.linked[element]

    def is_links(self, element: Element) -> bool:
        return not self.running[element] and self.linked[element] > 0.6 * self.all[element]
