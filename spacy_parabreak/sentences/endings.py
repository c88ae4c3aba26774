"""Sentence ends in scripts that have spaces.

One pattern finds each run of final punctuation with all that trails it, and the words on either
side decide whether a sentence ends there.
"""

import re

from ..languages import LanguageData
from .clues import LOOK_BACK, Clues, word_before
from .dots import Dots
from .ending_pattern import ending_pattern
from .marks import COLONS, DASHES, QUOTES, SCRIPT_STOPS, STOPS, any_of

_DASH_AFTER_STOP = re.compile(rf"[.!?:]\s{any_of(DASHES)}")
_REST_OF_ASIDE = re.compile(r"[^.!?…–—]{1,120} [–—] [a-z]")
_ELLIPSES = ("...", ". . .", "…")
_PLAIN_WORD = re.compile(r"[\"“«(¿¡]{0,2}\w[\w'’-]*")
_IN_ADDRESS = re.compile(r"[(/=_@]|\.[a-z]")
_SPEECH_MARKS = frozenset(QUOTES + DASHES)
# A name in code, a link or a handle has no capital even where it opens a sentence.
_NAMING = frozenset("`@[")
_GUILLEMET = re.compile("[«»]")
_TURNED = str.maketrans("»›", "«‹")
_SCRIPT_STOPS = frozenset(SCRIPT_STOPS)


class Endings:
    def __init__(self, language: LanguageData) -> None:
        self._clues = clues = language.view(Clues)
        self._dots = language.view(Dots)
        self._stops = frozenset(STOPS + SCRIPT_STOPS + clues.stops)
        colons = language.tables.get("colons", {})
        self._announcers = frozenset(colons.get("announcers", "").split())
        self._announcer_reach = colons.get("reach", 4)
        self._enumerators = frozenset(colons.get("enumerators", "").split())
        particles = language.tables.get("particles", {})
        self._final_letters = frozenset(particles.get("final", ""))
        self._quoting_particles = frozenset(particles.get("quoting", "").split())

    def __call__(self, text: str, is_flattened: bool) -> list[int]:
        """`is_flattened` says that the text is Markdown without its blank lines."""
        pattern = ending_pattern(
            self._stops, self._only_opening(text), self._dashes_close(text), self._dots.short_forms
        )
        starts: list[int] = []
        lower_case: list[int] = []
        glued: list[int] = []
        last = n_glued = 0
        for match in pattern.finditer(text):
            if match.lastindex == 1:
                starts.append(last := match.end())
                continue
            ending, space, opening, word = match.groups()
            if not word:
                continue
            mark, start = match.span()
            if not space:
                if not self._may_lack_space(text, match):
                    continue
                is_doubtful = ending == "." and not opening and word.istitle()
                if is_doubtful and not self._clues.is_before_opener(text, match):
                    glued.append(start)
                    continue
                n_glued += 1
            elif word[0].islower() and not word[1:2].isupper() and _NAMING.isdisjoint(opening):
                if opening or ending not in self._stops or not self._ends(text, match, last):
                    continue
                if ending != "." or not self._dots.is_whole_word(word_before(text, mark)):
                    lower_case.append(start)
                    continue
            elif ending == ".":
                if not self._dots.ends(text, match, last):
                    continue
            elif not self._ends(text, match, last, is_flattened):
                continue
            starts.append(last := start)
        # "http.Client" looks like a lost space, so the text must have lost others too.
        if n_glued >= len(starts) / 10:
            starts += glued
        # A text that is typed without capitals has only its punctuation to go by.
        if len(lower_case) > 2 * len(starts):
            is_sure = len(lower_case) > 2 or not text.lstrip()[:1].isupper()
            starts += [at for at in lower_case if is_sure or word_before(text, at).endswith(".")]
        return starts

    def _only_opening(self, text: str) -> str:
        """A translation may keep the spaced guillemets of French, even where « should close."""
        marks = self._clues.only_opening
        if "«" not in self._clues.closing_quotes:
            return marks + "«‹"
        first = "«" in text and _GUILLEMET.search(text)
        is_french = first and first[0] == "«" and not text[: first.start()][-1:].strip()
        return marks.translate(_TURNED) if is_french else marks

    def _dashes_close(self, text: str) -> bool:
        """Whether speech has quotes here, so that a dash between sentences opens none."""
        if not self._clues.closing_dashes:
            return False
        n_quotes = sum(map(text.count, self._clues.speech_quotes))
        if not n_quotes or self._clues.capital_nouns:
            return n_quotes > 0  # German prose with any quotes at all has no dashes for speech.
        return n_quotes > 3 * len(_DASH_AFTER_STOP.findall(text))

    def _may_lack_space(self, text: str, match: re.Match[str]) -> bool:
        ending, _, opening, word = match.groups()
        if not _SCRIPT_STOPS.isdisjoint(ending):
            return True
        if opening.strip('*_"“«(¿¡'):
            return False
        if ending[0] not in ".!?" or ending.rstrip('"”’»)')[1:]:
            return False
        if text[match.start() - 1] in self._final_letters:
            return len(ending + opening) == 1 and word[0].isalpha() and not word[0].isascii()
        if not word.istitle():
            return False
        before = re.split("[.!?]", word_before(text, match.start()))[-1]
        if len(before) < 2 or not _PLAIN_WORD.fullmatch(before) or before in self._dots.short_forms:
            return False
        is_word = word in ("A", "I") or word[1:].islower()
        return is_word and not _IN_ADDRESS.match(text, match.end(4))

    def _ends(self, text: str, match: re.Match[str], last: int, is_flattened: bool = False) -> bool:
        """`last` is where the sentence started."""
        ending, _, opening, word = match.groups()
        mark = match.start()
        if ending in (".", ".)"):
            return self._dots.ends(text, match, last)
        if self._clues.is_before_speech_tag(text, match):
            return False
        if word in self._quoting_particles and ending[-1] in QUOTES and not opening:
            return False
        if ending in _ELLIPSES and (opening.startswith(_ELLIPSES) or opening + word == "I"):
            return False  # The speaker hesitates, or the sentence runs on from another caption.
        if (
            ending in ("!", "?")
            and (name := word_before(text, mark) + ending) in self._dots.short_forms
        ):
            return name not in self._clues.titles and self._clues.is_before_opener(text, match)
        if not self._stops.isdisjoint(ending):
            return mark > last or len(ending) > 3
        if mark <= last or not word[0].isalpha():
            return False
        opens_speech = opening[:1] in _SPEECH_MARKS
        if ending[0] in COLONS:
            if is_flattened and ending[0] == ":" and mark - last > LOOK_BACK:
                return True
            return opens_speech or self._colon_ends(text, match, last)
        is_attached = not text[mark - 1].isspace()
        is_before_opener = self._clues.is_before_opener(text, match)
        if ending[0] in DASHES:
            if ending[-1] in QUOTES or (ending.count(ending[0]) > 1 and ending != "--"):
                return True  # Speech is interrupted, or trails off.
            if not opens_speech and _REST_OF_ASIDE.match(text, match.end()):
                return False
            return ending != "-" and (opens_speech or (not is_attached and is_before_opener))
        closes_speech = is_attached and ending[-1] in QUOTES and ending not in "'’"
        return closes_speech and word[0].isupper() and (opens_speech or is_before_opener)

    def _colon_ends(self, text: str, match: re.Match[str], last: int) -> bool:
        """Not after a label, such as a speaker's name, nor before a subtitle."""
        mark = match.start()
        if self._announcers and match[1] == ":":
            reach = self._announcer_reach
            lead_in = text[max(mark - reach * LOOK_BACK // 2, last) : mark].split()[-reach:]
            return match[4] in self._enumerators or not self._announcers.isdisjoint(lead_in)
        if self._clues.capital_nouns and match[1] == ":":
            return mark - last > LOOK_BACK
        after_name = not self._clues.capital_nouns and word_before(text, mark)[:1].isupper()
        return not after_name and self._clues.is_before_opener(text, match)
