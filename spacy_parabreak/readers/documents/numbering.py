"""The numbers of items and headings, which a file leaves to the program that shows it."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from .pieces import BULLET

_ROMAN = {
    **{1000: "m", 900: "cm", 500: "d", 400: "cd", 100: "c", 90: "xc", 50: "l", 40: "xl"},
    **{10: "x", 9: "ix", 5: "v", 4: "iv", 1: "i"},
}
_WORD_FORMATS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_LONGEST_LABEL = 60


def numeral(number: int, like: str | None) -> str:
    """In letters if `like` is "a" or "A", in Roman numerals if "i" or "I", and else in figures."""
    if like not in ("a", "A", "i", "I") or not 0 < number < 1000:
        return str(number)
    text = ""
    if like in "aA":
        text = chr(ord("a") + (number - 1) % 26) * ((number + 25) // 26)
    else:
        for size, letters in _ROMAN.items():
            text += letters * (number // size)
            number %= size
    return text.upper() if like.isupper() else text


def integer(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"[0-9]{1,9}", text) else default


def value(element: Element | None, path: str) -> str | None:
    """Word gives a property as an element with the attribute `val`."""
    found = None if element is None else element.find(path)
    return None if found is None else found.get("val", "")


class WordNumbering:
    def __init__(self, root: Element) -> None:
        shared = {each.get("abstractNumId"): each for each in root.findall("abstractNum")}
        of_style = {value(each, "styleLink"): each for each in shared.values()}
        levels = {
            each: {integer(level.get("ilvl"), 0): level for level in each.findall("lvl")[:9]}
            for each in shared.values()
        }
        self._lists: dict[str | None, tuple[Element, dict[int, Element]]] = {}
        self._restarts: dict[tuple[str | None, int], int] = {}
        self._counts: dict[Element, dict[int, int]] = defaultdict(dict)
        for each in root.findall("num"):
            if (definition := shared.get(value(each, "abstractNumId"))) is None:
                continue
            definition = of_style.get(value(definition, "numStyleLink") or "", definition)
            own = dict(levels[definition])
            for override in each.findall("lvlOverride"):
                depth = integer(override.get("ilvl"), 0)
                if (level := override.find("lvl")) is not None:
                    own[depth] = level
                if start := value(override, "startOverride"):
                    self._restarts[each.get("numId"), depth] = integer(start, 1)
            self._lists[each.get("numId")] = definition, own

    def next_label(self, list_id: str | None, depth: int) -> str | None:
        """Counts one more item. None if there is no such list."""
        if list_id not in self._lists:
            return None
        definition, levels = self._lists[list_id]

        def start(depth: int) -> int:
            return integer(value(levels.get(depth), "start"), 1)

        counts = self._counts[definition]
        following = counts[depth] + 1 if depth in counts else start(depth)
        counts[depth] = self._restarts.pop((list_id, depth), following)
        for deeper in range(depth + 1, 9):
            if value(levels.get(deeper), "lvlRestart") != "0":
                counts.pop(deeper, None)

        def shown(match: re.Match[str]) -> str:
            at = int(match[1]) - 1
            is_legal = value(levels.get(depth), "isLgl") is not None
            like = None if is_legal else _WORD_FORMATS.get(value(levels.get(at), "numFmt") or "")
            return numeral(counts.setdefault(at, start(at)), like)

        pattern = (value(levels.get(depth), "lvlText") or "")[:_LONGEST_LABEL].strip()
        if value(levels.get(depth), "numFmt") == "bullet":
            return BULLET if pattern else ""
        return re.sub("%([1-9])", shown, pattern)
