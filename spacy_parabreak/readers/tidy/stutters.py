"""Words and short phrases that a speaker starts twice. The last copy stays."""

import re
from collections.abc import Iterator

from .tables import Cut, SpeechTable, folded

_WORD = re.compile(r"\w+(?:['’.@/:-]+\w+)*")
_PLAIN_GAP = re.compile(r"[^\S\n\t]*\n?[^\S\n\t]*")
_PAUSE = re.compile(r"(?:,|\.\.\.|…| ?(?:[—–]|--?))[^\S\n]?\n?")
_BROKEN_OFF = re.compile(r"(?:[—–]|--?) ")
_SOUNDED_OUT = re.compile(r"(\w{1,3})-(?:\1-)*(?=\1)", re.IGNORECASE)
_LONGEST_PHRASE = 4


def stutters(text: str, table: SpeechTable) -> Iterator[Cut]:
    speech = _Speech(text, table)
    index = 0
    while index < len(speech.keys):
        cut, step = speech.stutter_at(index)
        if cut:
            yield cut
        index += step


class _Speech:
    def __init__(self, text: str, table: SpeechTable) -> None:
        self._table = table
        self._words = words = list(_WORD.finditer(text))
        self.keys = [folded(word[0]) for word in words]
        edges = [0, *(edge for word in words for edge in word.span()), len(text)]
        self._gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
        """What stands before each word, and after the last."""
        self._has_case = not (text.islower() or text.isupper())

    def stutter_at(self, index: int) -> tuple[Cut | None, int]:
        """The cut that starts at this word, if any, and how many words are done with."""
        keys, word = self.keys, self._words[index]
        for length in range(1, _LONGEST_PHRASE + 1):
            second = index + length
            if second < len(keys) and keys[index] == keys[second]:
                if length == 1 and self._is_echo(index):
                    return Cut(word.end(), self._words[second].end()), 2
                if keys[index:second] == keys[second : second + length] and self._is_stutter(
                    index, length
                ):
                    return Cut(
                        word.start(), self._words[second].start(), self._opens(index)
                    ), length
        if self._is_broken_off(index):
            return Cut(word.start(), self._words[index + 1].start(), self._opens(index)), 1
        if (sounded := _SOUNDED_OUT.match(word[0])) and self._is_sounded_out(index, sounded):
            return Cut(word.start(), word.start() + sounded.end(), self._opens(index)), 1
        return None, 1

    def _is_stutter(self, index: int, length: int) -> bool:
        table, second = self._table, index + length
        phrase, gap = self.keys[index:second], self._gaps[second]
        if any(not key[0].isalpha() or key in table.numbers for key in phrase):
            return False
        inner = [*self._gaps[index + 1 : second], *self._gaps[second + 1 : second + length]]
        if not all(map(_PLAIN_GAP.fullmatch, inner)) or table.doubled.issuperset(phrase):
            return False
        is_light = all(map(table.is_function_word, phrase))
        goes_on = second + length < len(self.keys) and _PLAIN_GAP.fullmatch(
            self._gaps[second + length]
        )
        if gap == ". ":  # Zoom closes a false start with a stop.
            return is_light and bool(goes_on) and self._starts_sentence(index)
        is_plain = _PLAIN_GAP.fullmatch(gap) is not None
        if not is_plain and not (goes_on and _PAUSE.fullmatch(gap)):
            return False
        # After a comma, words are also said again to stress or explain them, or by grammar.
        is_hasty = is_light and (self._starts_clause(index) or phrase[-1] in table.leads_on)
        if length == 1:
            return (is_plain or is_hasty) and self._is_doubled_by_mistake(index)
        if "," in gap and (not is_hasty or phrase[-1] in table.doubled):
            return False
        # As in "more and more and" or "step by step by step".
        is_chain = length == 2 and not table.joiners.isdisjoint(phrase)
        is_chain = is_chain and not (table.joiners | table.leads_on).issuperset(phrase)
        return bool(goes_on) and not is_chain and any(map(table.is_function_word, phrase))

    def _is_doubled_by_mistake(self, index: int) -> bool:
        table, key, second = self._table, self.keys[index], self._words[index + 1][0]
        previous = self.keys[index - 1] if index else None
        if key in table.two_sided and not self._starts_clause(index):
            return previous == key
        if key in table.particles and previous in table.particle_verbs:
            return False
        if len(key) == 1 and (key not in table.leads_on or (second.isupper() and key != "i")):
            return False  # The speaker spells.
        if table.is_function_word(key):
            return self._starts_sentence(index) or not second.istitle() or key[:2] in ("i", "i'")
        return not table.reduplicates and not (self._has_case and second[0].isupper())

    def _starts_clause(self, index: int) -> bool:
        return (
            not index
            or bool(self._gaps[index].strip())
            or "\n\n" in self._gaps[index]
            or (self.keys[index - 1] in self._table.links)
        )

    def _is_echo(self, index: int) -> bool:
        """Whisper may say a segment's last word again, after its stop and in small letters."""
        key = self.keys[index]
        is_small = self._has_case and self._words[index + 1][0].islower()
        is_heavy = len(key) > 3 and key not in self._table.two_sided | self._table.doubled
        return is_small and is_heavy and self._gaps[index + 1] == ". "

    def _is_broken_off(self, index: int) -> bool:
        """As in "the prob- problem" and "it it's late"."""
        key, following = self.keys[index], "".join(self.keys[index + 1 : index + 2])
        is_start = key.isalpha() and following.startswith(key) and following != key
        gap = self._gaps[index + 1]
        if following.startswith(f"{key}'") and gap == " " and self._starts_clause(index):
            return self._table.is_function_word(key) and key not in self._table.doubled
        is_word = self._table.is_function_word(key) and gap != "- "
        return is_start and not is_word and _BROKEN_OFF.fullmatch(gap) is not None

    def _is_sounded_out(self, index: int, sounded: re.Match[str]) -> bool:
        """As in "b-but" and "p-p-please", and not in "t-test" or "re-read"."""
        rest = self.keys[index][sounded.end() :]
        if not rest.replace("'", "").isalpha() or rest == folded(sounded[1]) in self._table.doubled:
            return False
        is_whole = rest == folded(sounded[1])
        is_sound = is_whole or len(sounded[1]) == 1 or set(sounded[1].lower()).isdisjoint("aeiou")
        return is_sound and (
            self._table.is_function_word(rest) or (sounded[0].count("-") > 1 and not is_whole)
        )

    def _starts_sentence(self, index: int) -> bool:
        return not index or re.search(r"[.?!…]|\n\s*\n", self._gaps[index]) is not None

    def _opens(self, index: int) -> bool:
        is_placed = self._starts_sentence(index) or self._gaps[index].strip() not in ("", ",")
        return is_placed and self._words[index][0][0].isupper()
