"""The rule-based sentence splitter.

It reads characters, because tokenizers cut footnote marks and quotes in unhelpful places. One
pattern finds each run of final punctuation with all that trails it, and the words on either side
decide whether a sentence ends there.
"""

import re

from ..languages import LanguageData

QUOTES = "\"'`´“”„‟‘’‚«»‹›「」『』"
DASHES = "-‒–—―"
OPENING_BRACKETS = "([{（【〈《¿¡"
CLOSING_BRACKETS = ")]}）】〉》"
_STOPS = ".!?…‼⁇⁈⁉\u037e।॥؟۔։።။"
_UNSPACED_STOPS = "。！？｡"
_COLONS = ":;\u00b7\u0387"

_FOOTNOTE = r"\[(?:\^?\d[\d,–\- ]{0,12}|[a-z]|(?:note|Anm\.) \d{1,3}|citation needed)\]"
_ROMAN = re.compile(r"[IVX]{1,6}")
_DOTTED = re.compile(r"(?:[^\W\d]{1,2}\.)+[^\W\d]{1,2}")
_DAY_OR_RANK = re.compile(r"(?:\d{1,3}\.?[./–-])*\d{1,3}")
_LAST_WORD = re.compile(r"(?:\w[\w./–-]*)?$")
_LOOK_BACK = 24
# Japanese goes on after a quotation with one of these particles.
_QUOTATIVES = ("と", "っ")


def _any_of(characters: str) -> str:
    return f"[{re.escape(characters)}]"


def _speech_tag(table: dict[str, str]) -> re.Pattern[str]:
    """A name and a verb of speaking, unless they lead into speech of their own."""
    verbs, links = ("|".join(map(re.escape, table[k].split())) for k in ("tag_verbs", "tag_links"))
    name = r"(?:[A-Z][\w'’-]{0,20}(?:(?<=[MD]r)\.|(?<=Mrs)\.)?\s){1,3}"
    end = rf"[.;]|,\s(?!{_any_of(QUOTES)})|\s(?:{links})\s"
    return re.compile(rf"{name}(?:{verbs})(?:\s\w{{2,20}}ly)?(?:{end})")


class Splitter:
    def __init__(self, language: LanguageData) -> None:
        punctuation = language.tables["punctuation"]
        abbreviations = language.tables["abbreviations"]
        self._titles = frozenset(abbreviations["titles"].split())
        self._abbreviations = frozenset(
            [*abbreviations["others"].split(), *language.tables["spacy"]["abbreviations"]]
        )
        self._function_words = frozenset(language.tables["spacy"]["stop_words"])
        self._stops = frozenset(_STOPS + _UNSPACED_STOPS + punctuation["stops"])
        self._ordinal_dots = punctuation["ordinal_dots"]
        self._capital_nouns = punctuation["capital_nouns"]
        self._closing_dashes = punctuation["closing_dashes"]
        opening, closing = map(set, zip(*punctuation["quotes"], strict=True))
        self._only_opening = "".join(sorted(opening - closing))
        self._quote = re.compile(_any_of("".join(sorted(opening - set("'‘")))))
        dialogue = language.tables.get("dialogue")
        self._speech_tag = _speech_tag(dialogue) if dialogue else None
        self._patterns = {
            dashes_close: self._compile(dashes_close)
            for dashes_close in {False, self._closing_dashes}
        }

    def __call__(self, text: str) -> list[int]:
        """The offset of every sentence but the first."""
        dashes_close = self._closing_dashes and self._quote.search(text) is not None
        starts: list[int] = []
        lower_case_starts: list[int] = []
        for match in self._patterns[dashes_close].finditer(text):
            ending, space, opening, word = match.groups()
            if not word:
                continue
            start = match.end()
            if not space:
                if self._ends_without_space(ending, word):
                    starts.append(start)
            elif not word[0].islower() or (not word[1:2].islower() and word[1:2].isalpha()):
                if self._ends(text, match, starts[-1] if starts else 0):
                    starts.append(start)
            elif ending in self._stops and not opening and self._ends(text, match, 0):
                lower_case_starts.append(start)
        # A text that is typed without capitals has only its punctuation to go by.
        if len(lower_case_starts) > 2 * len(starts):
            return sorted(starts + lower_case_starts)
        return starts

    def _compile(self, dashes_close: bool) -> re.Pattern[str]:
        stops = "".join(sorted(self._stops))
        closers = CLOSING_BRACKETS + QUOTES
        free_closers = "".join(mark for mark in closers if mark not in self._only_opening)
        dash = _any_of(DASHES)
        # Of several dashes in a row, only the last can open a line of dialogue.
        after_closing_dash = r"\s" if dashes_close else rf"\s{{1,3}}{dash}|\s*$"
        trailing = [
            _any_of(stops + _COLONS + DASHES[1:] + "*_¹²³⁴⁵⁶⁷⁸⁹⁰†" + CLOSING_BRACKETS),
            rf"(?<![{_UNSPACED_STOPS}])(?![「『]){_any_of(QUOTES)}",
            _any_of("」』”’"),
            rf"\s{{0,2}}{_FOOTNOTE}",
            r"(?<=[a-z]{4}\.)\d{1,3}(?=\s)",
            rf"\s{{1,2}}{_any_of(stops + free_closers)}{{1,8}}(?=\s|$)",
            rf"\s{{1,2}}{dash}{{1,4}}(?={after_closing_dash}|{_any_of(free_closers)}\s)",
            "-(?=-|\\W)",
        ]
        first = _any_of(stops + _COLONS + DASHES + QUOTES)
        opener = _any_of(QUOTES + OPENING_BRACKETS + DASHES + "*_#§$€£@•→….")
        # Every part is optional after the first mark, so the search never backtracks or rescans.
        return re.compile(
            rf"({first}(?:{'|'.join(trailing)})*)(\s*)(?=((?:{opener}\s?){{0,8}})([^\W_]{{0,20}}))"
        )

    @staticmethod
    def _ends_without_space(ending: str, word: str) -> bool:
        if not any(mark in _UNSPACED_STOPS for mark in ending):
            return False
        return ending[-1] in _UNSPACED_STOPS or not word.startswith(_QUOTATIVES)

    def _ends(self, text: str, match: re.Match[str], sentence_start: int) -> bool:
        ending, _, opening, word = match.groups()
        if ending in (".", ".)"):
            return self._dot_ends(text, match, sentence_start)
        if self._is_before_speech_tag(text, match):
            return False
        if not self._stops.isdisjoint(ending):
            return match.start() > sentence_start or len(ending) > 3
        if match.start() <= sentence_start or not word[0].isalpha():
            return False
        opens_speech = bool(opening) and opening[0] in QUOTES + DASHES
        if ending[0] in _COLONS:
            return opens_speech or self._colon_ends(text, match, sentence_start)
        if ending[0] in DASHES:
            if ending[-1] in QUOTES or (ending.count(ending[0]) > 1 and ending != "--"):
                return True  # Speech is interrupted, or trails off.
            spaced = text[match.start() - 1].isspace()
            return ending != "-" and (opens_speech or (spaced and self._is_opener(text, match)))
        attached = not text[match.start() - 1].isspace()
        closes_speech = attached and ending[-1] in QUOTES and ending not in "'’"
        return closes_speech and (opens_speech or self._is_opener(text, match))

    def _is_before_speech_tag(self, text: str, match: re.Match[str]) -> bool:
        ending, _, opening, _ = match.groups()
        has_full_stop = ending.count(".") == 1
        if not self._speech_tag or opening or has_full_stop or ending[-1] not in QUOTES:
            return False
        return self._speech_tag.match(text, match.end()) is not None

    def _dot_ends(self, text: str, match: re.Match[str], sentence_start: int) -> bool:
        dot = match.start()
        before = text[max(dot - _LOOK_BACK, 0) : dot]
        word = before.rpartition(" ")[2]
        if not word.isalpha():
            word = _LAST_WORD.search(before).group()  # type: ignore[union-attr]
        if word in self._titles:
            return False
        is_number = bool(_DAY_OR_RANK.fullmatch(word) or _ROMAN.fullmatch(word))
        if is_number and dot - len(word) == sentence_start:
            return False  # It numbers an item.
        is_letter = len(word) == 1 and word.lower() != word.upper()
        ambiguous = (
            (is_letter and not before[:-1].endswith(("'", "’")))
            or (is_number and self._ordinal_dots)
            or word in self._abbreviations
            or word.rpartition("-")[2] in self._abbreviations
            or ("." in word and _DOTTED.fullmatch(word))
        )
        if not ambiguous:
            return True
        opening = match.group(3)
        return (bool(opening) and opening[0] in QUOTES) or self._is_opener(text, match)

    def _colon_ends(self, text: str, match: re.Match[str], sentence_start: int) -> bool:
        """Not after a label, such as a speaker's name, nor before a subtitle."""
        if self._capital_nouns and match.group(1) == ":":
            return match.start() - sentence_start > _LOOK_BACK
        before = text[max(match.start() - _LOOK_BACK, 0) : match.start()]
        after_name = not self._capital_nouns and before.rpartition(" ")[2][:1].isupper()
        return not after_name and self._is_opener(text, match)

    def _is_opener(self, text: str, match: re.Match[str]) -> bool:
        """Whether the next word is a function word, whose capital only a new sentence explains."""
        word = match.group(4)
        is_initial = len(word) == 1 and text.startswith(".", match.end(4))
        if word == "I" and match.group(1) != ".":
            return False  # The English pronoun has a capital anywhere.
        return word.istitle() and word.lower() in self._function_words and not is_initial
