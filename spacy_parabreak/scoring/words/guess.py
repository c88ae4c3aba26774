"""Where sentences may start in a language that has no word model.

These cues hold in most languages. They rank the gaps, and make no claim to be calibrated.
"""

import re

import numpy as np
from numpy.typing import NDArray

from ...languages import LanguageData
from ...sentences.unpunctuated.units import Units
from ...text.hints import Hints
from ..pauses import pauses_at
from .inputs import CAPITALISED, case_rows

_BASE = -3.0
_LONG_WORD = 8
_HIRAGANA = ("\u3041", "\u309f")


def guess_sentence_log_odds(
    text: str, units: Units, language: LanguageData, timing: Hints
) -> NDArray[np.float64]:
    log_odds = _from_spelling(units)
    if not timing.word_times:
        log_odds += 1.5 * np.isfinite(pauses_at(units.offsets, timing))
    if pattern := language.tables.get("speech", {}).get("sentence_end"):
        ends = re.compile(pattern).finditer(text, units.offsets[0], units.offsets[-1] + 1)
        log_odds += 4.0 * np.isin(units.offsets, [match.end() for match in ends])
    return log_odds


def _from_spelling(units: Units) -> NDArray[np.float64]:
    if units.is_spaced:
        # Sentences tend to end on a long word, and to start with a short one or with a capital.
        length = np.minimum([len(text) for text in units.texts], _LONG_WORD) / _LONG_WORD
        is_capital = case_rows([text[0].isupper() for text in units.texts]) == CAPITALISED
        cues = np.roll(length, 1) - length + 2.5 * (is_capital & ~np.roll(is_capital, 1))
        return _BASE + cues - 3.0 * ~units.follows_space
    # Here a space is as good as a stop. Japanese words tend to end in hiragana, not to start so.
    is_ending = np.array([_HIRAGANA[0] <= text <= _HIRAGANA[1] for text in units.texts])
    ends_word = np.roll(is_ending, 1)
    return _BASE - 2.0 + 4.0 * units.follows_space + 1.0 * ends_word + 1.0 * ~is_ending
