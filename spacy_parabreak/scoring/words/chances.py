"""From the word model's log-odds to the chances of a sentence and of a comma before each unit."""

import numpy as np
from numpy.typing import NDArray

from ...sentences.unpunctuated.units import WORD_SIZE, Units
from ...text.hints import Hints
from ..calibration import sigmoid
from ..pauses import SENTENCE_SCALES, pause_log_odds
from .network import COMMA, SENTENCE

Values = NDArray[np.float64]
LogOdds = NDArray[np.floating]

# Chinese and Japanese captions often have a space where print has a mark.
_SPACE_LOG_ODDS = {SENTENCE: 1.5, COMMA: 2.5}
# With more spaces than this for each character, they part words and not clauses.
_MOST_SPACES = 0.25


def sentence_chances(log_odds: LogOdds, units: Units, timing: Hints) -> Values:
    return with_pauses(_with_spaces(log_odds, SENTENCE, units), units, timing)


def comma_chances(log_odds: LogOdds, sentence: Values, units: Units) -> Values:
    return (1 - sentence) * sigmoid(_with_spaces(log_odds, COMMA, units)) * ~units.is_bound


def with_pauses(sentence_log_odds: Values, units: Units, timing: Hints) -> Values:
    scale = SENTENCE_SCALES[timing.word_times]
    return sigmoid(sentence_log_odds + pause_log_odds(units.offsets, timing, scale))


def _with_spaces(log_odds: LogOdds, head: int, units: Units) -> Values:
    own = log_odds[:, head].astype(np.float64)
    if units.is_spaced:
        return np.where(units.follows_space, own, -np.inf)
    return own + _SPACE_LOG_ODDS[head] * clause_spaces(units)


def clause_spaces(units: Units) -> NDArray[np.bool_]:
    """Which units follow a space between two characters, unless such spaces part all words."""
    is_character = np.array(units.sizes) < WORD_SIZE
    parts_characters = units.follows_space & is_character & np.roll(is_character, 1)
    return parts_characters & (parts_characters.mean() <= _MOST_SPACES)
