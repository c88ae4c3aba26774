"""The set phrases of a letter: its greeting, its sign-off and its postscripts."""

import re
from functools import cache
from pathlib import Path

from . import LanguageData

POSTSCRIPT = re.compile(r"P(?<!\S.)(?:\.? ?P)?(?:\. ?[SD]\.:?|\.?-?[SD]\.? ?:|S\.?)(?=\s+\S)")
_NAME = r"[A-ZÀ-ÞĀ-Ž][\w'’-]*(?:(?<!\w{5})\.)?"
_MOST_NAMES = 6


class Letters:
    """Patterns for one language. Without a table of its own, they match nothing."""

    def __init__(self, language: LanguageData) -> None:
        table = language.tables.get("letters", {})

        def phrases(key: str) -> str:
            listed = sorted(filter(None, map(str.strip, table.get(key, "").split(","))), key=len)
            escaped = [re.escape(each).replace("'", "['’]") for each in reversed(listed)]
            return rf"(?i:{'|'.join(escaped)})\b" if listed else "(?!)"

        addressee = rf"(?:{_NAME}|{phrases('addressees')}|&)"
        # A comma stands only before the first name: in "Hi Tom, Thanks, Anna" it ends the greeting.
        names = rf"(?:,? {addressee}(?:[ /]{addressee}){{0,{_MOST_NAMES}}})?"
        address = phrases("greetings") + names
        self.greeting = re.compile(rf"¡?{address}(?:, {address})?(?: ?[,:!]|\s*$)")
        self.sign_off = re.compile(rf"(?=[A-ZÀ-Þ]){phrases('sign_offs')}")
        self.casual_sign_off = re.compile(rf"(?=[A-ZÀ-Þ]){phrases('casual_sign_offs')}")
        self.formula = re.compile(rf"(?=[A-ZÀ-Þ]){phrases('formulas')}")


def is_greeting(line: str) -> bool:
    return any(each.greeting.fullmatch(line.strip()) for each in _in_every_language())


def is_sign_off(line: str) -> bool:
    words = line.strip().rstrip(",.! ")
    return any(
        each.sign_off.fullmatch(words) or each.casual_sign_off.fullmatch(words)
        for each in _in_every_language()
    )


def is_postscript(line: str) -> bool:
    return POSTSCRIPT.match(line.strip()) is not None


@cache
def _in_every_language() -> list[Letters]:
    import srsly

    paths = sorted(Path(__file__).parent.glob("*/letters.yml"))
    return [Letters(LanguageData(p.parent.name, {"letters": srsly.read_yaml(p)})) for p in paths]
