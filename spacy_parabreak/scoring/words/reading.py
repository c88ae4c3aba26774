"""The one way to log-odds of sentences, marks and capitals: the word model's and any scorer's."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ...languages import LanguageData
from ...sentences.unpunctuated.units import Units
from ...text.words import UNSPACED
from .evidence import weigh_recurring, weigh_typed
from .memory import Read, remembered, remembered_in_blocks
from .model import WordModel
from .network import HEADS, Floats
from .usage import Marks, Usage

_BARE_WORD = re.compile(r"[^\W_](?:.*[^\W_])?[^\x00-\x7f\u2000-\u206f«»،؛؟।॥]*")


@dataclass(frozen=True, kw_only=True)
class MarksOffer:
    """What a scorer's method `offer_marks(lang, *, is_alone)` gives, unless it gives None.

    `is_alone` says that no word model reads these words.
    """

    read: Read
    """From bare words, in the case that they were typed in, to `network.HEADS` and any more."""
    shares: ArrayLike = 0.5
    """Its part in the log-odds, for all columns or for each. The word model has the rest."""
    thresholds: Mapping[str, float]
    """They are laid over the word model's."""


class Reading(NamedTuple):
    units: Units
    log_odds: Floats
    """One line a unit."""
    usage: Usage


class _Voices(NamedTuple):
    model: WordModel | None
    offers: list[tuple[object, MarksOffer]]
    usage: Usage


class WordReader:
    def __init__(
        self, language: LanguageData, model: WordModel | None, scorers: Iterable[object] = ()
    ) -> None:
        self.language = language
        self._model = model
        self._scorers = [each for each in scorers if hasattr(each, "offer_marks")]

    def usage(self, *, is_spaced: bool | None = None) -> Usage | None:
        """For text in such a script, or in the language's own. None if nothing reads it."""
        voices = self._voices(is_spaced)
        return voices and voices.usage

    def read(self, stretches: Sequence[Units]) -> list[Reading | None]:
        """The stretches of one text. What recurs among them is read alike everywhere."""
        readings = list(map(self._reading, stretches))
        weigh_recurring([each[:2] for each in readings if each], self.language)
        return readings

    def log_odds(self, words: list[str], *, is_spaced: bool = True) -> Floats:
        """Of bare words in a script that has a `usage`."""
        voices = self._voices(is_spaced)
        assert voices is not None
        lang = self.language.lang
        log_odds = None
        if voices.model:
            log_odds = remembered(self._model, lang, voices.model.predict, words).copy()
        for scorer, offer in voices.offers:
            own = remembered_in_blocks(scorer, lang, offer.read, words)[:, : len(HEADS)]
            shares = np.asarray(offer.shares, dtype=np.float32)
            log_odds = own if log_odds is None else shares * own + (1 - shares) * log_odds
        assert log_odds is not None
        return log_odds

    def _reading(self, units: Units) -> Reading | None:
        usage = self.usage(is_spaced=units.is_spaced)
        words = list(map(bare_word, units.texts))
        if usage is None or not any(words):
            return None
        log_odds = self.log_odds(list(filter(None, words)), is_spaced=units.is_spaced)
        # A mark that stands alone takes the line of the word after it.
        is_word = np.array(list(map(bool, words)))
        log_odds = log_odds.take(np.cumsum(is_word) - is_word, axis=0, mode="clip")
        weigh_typed(units, log_odds, self.language)
        return Reading(units, log_odds, usage)

    def _voices(self, is_spaced: bool | None) -> _Voices | None:
        lang = self.language.lang
        model = self._model and self._model.for_language(lang)
        if model and is_spaced not in (None, model.usage.is_spaced):
            model = None
        # A word model of format 1 has no columns for marks, so a scorer that has them replaces it.
        is_alone = model is None or model.usage.marks is None
        asked = ((each, each.offer_marks(lang, is_alone=is_alone)) for each in self._scorers)
        offers = [(scorer, offer) for scorer, offer in asked if offer]
        if is_alone and offers:
            model, usage = None, _usage_from_tables(self.language, is_spaced)
        elif model:
            usage = model.usage
        else:
            return None
        for _, offer in offers:
            usage = replace(usage, thresholds={**usage.thresholds, **offer.thresholds})
        return _Voices(model, offers, usage)


def bare_word(unit: str) -> str:
    """Without the marks at its edges. A vowel sign or an accent is part of the word."""
    if unit.isalnum():
        return unit
    if len(unit) == 1:
        return unit if unicodedata.category(unit)[0] == "M" else ""
    found = _BARE_WORD.search(unit)
    return found[0] if found else ""


def _usage_from_tables(language: LanguageData, is_spaced: bool | None) -> Usage:
    table = language.tables.get("marks", {})
    if is_spaced and UNSPACED.match(table.get("stop", ".")):
        table = {}  # It is a passage in another script than the language's.
    marks = Marks(**{"stop": ".", "question": "?", "question_opener": "", "comma": ",", **table})
    return Usage(is_spaced=is_spaced is not False, marks=marks)
