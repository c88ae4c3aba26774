"""What a language's tables say about the words on either side of a mark."""

import re

from ..languages import LanguageData
from .marks import QUOTES, any_of

LOOK_BACK = 24
NUMBER = re.compile(r"(?:\d{1,3}\.?[./–-])*\d{1,3}|[IVX]{1,6}")
DOTTED = re.compile(r"(?:[^\W\d]{1,2}\.)+[^\W\d]{1,2}")


class Clues:
    """Its methods take a match of four groups: ending, space, opening marks and next word."""

    def __init__(self, language: LanguageData) -> None:
        punctuation = language.tables["punctuation"]
        abbreviations = language.tables["abbreviations"]
        self.titles = frozenset(abbreviations["titles"].split())
        self.abbreviations = frozenset(
            [*abbreviations["others"].split(), *language.tables["spacy"]["abbreviations"]]
        )
        self.function_words = frozenset(language.tables["spacy"]["stop_words"])
        listed = language.tables.get("capitals", {}).get("openers", "").split()
        self.openers = frozenset(listed or {each.title() for each in self.function_words} - {"I"})
        """Words with a capital that only the start of a sentence explains."""
        self.stops: str = punctuation["stops"]
        self.ordinal_dots: bool = punctuation["ordinal_dots"]
        self.capital_nouns: bool = punctuation["capital_nouns"]
        self.closing_dashes: bool = punctuation["closing_dashes"]
        opening, closing = map(set, zip(*punctuation["quotes"], strict=True))
        self.only_opening = "".join(sorted(opening - closing))
        self.closing_quotes = frozenset(closing)
        self.speech_quotes = "".join(sorted(opening - set("'‘")))
        dialogue = language.tables.get("dialogue")
        self._speech_tag = _speech_tag(dialogue) if dialogue else None

    def is_before_opener(self, text: str, match: re.Match[str]) -> bool:
        """Whether the next word is a function word, whose capital only a new sentence explains."""
        word = match[4]
        is_initial = len(word) == 1 and text.startswith(".", match.end(4))
        if word == "I" and match[1] != ".":
            return False  # The English pronoun has a capital anywhere.
        return word.istitle() and word.lower() in self.function_words and not is_initial

    def is_before_speech_tag(self, text: str, match: re.Match[str]) -> bool:
        ending, _, opening, _ = match.groups()
        has_full_stop = ending.count(".") == 1
        if not self._speech_tag or opening or has_full_stop or ending[-1] not in QUOTES:
            return False
        return self._speech_tag.match(text, match.end()) is not None


def word_before(text: str, end: int) -> str:
    """The last run of characters before `end` that has no whitespace, or its last part."""
    words = text[max(end - LOOK_BACK, 0) : end].rsplit(None, 1)
    return words[-1] if words else ""


def _speech_tag(table: dict[str, str]) -> re.Pattern[str]:
    """A name and a verb of speaking, unless they lead into speech of their own."""
    verbs, links = ("|".join(map(re.escape, table[k].split())) for k in ("tag_verbs", "tag_links"))
    name = r"(?:[A-Z][\w'’-]{0,20}(?:(?<=[MD]r)\.|(?<=Mrs)\.)?\s){1,3}"
    end = rf"[.;]|,\s(?!{any_of(QUOTES)})|\s(?:{links})\s"
    return re.compile(rf"{name}(?:{verbs})(?:\s\w{{2,20}}ly)?(?:{end})")
