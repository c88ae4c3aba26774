"""What bare words do not show: the marks and capitals that were typed, and the names that recur.

Both functions change the log-odds in place.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ...languages import LanguageData
from ...sentences.clues import Clues
from ...sentences.unpunctuated.units import Units
from ..calibration import sigmoid
from .network import CAPITAL, COMMA, SENTENCE, Floats

_COMMAS = tuple(",，、،")
_AFTER_COMMA = 1.0
_AWAY_FROM_COMMA = -1.5
_AT_CAPITAL = 3.0
_WORDS_PER_COMMA = 30
# Above this share of capitals, a text is in title case.
_MOST_CAPITALS = 0.5
_NEVER, _LIKELY = -12.0, 1.0
_LEAST_RECURRENCES = 3
_MOST_PARTED = 0.3


def weigh_typed(units: Units, log_odds: Floats, language: LanguageData) -> None:
    """Where stops were lost, they were most likely at a comma or before a needless capital."""
    texts = units.texts
    follows_comma = np.array([False, *(text.endswith(_COMMAS) for text in texts[:-1])])
    openers = language.view(Clues).openers
    capitals = [index for index, text in enumerate(texts) if text.istitle()]
    needless = [n for n in capitals if n and texts[n].rstrip(",") in openers]
    if len(capitals) < _MOST_CAPITALS * len(texts):
        log_odds[needless, SENTENCE] += _AT_CAPITAL
    if has_its_commas(units):
        shifts = np.where(follows_comma, _AFTER_COMMA, _AWAY_FROM_COMMA)
        if len(needless) > 1:  # The text has kept the capitals of its sentences.
            shifts[:] = _AWAY_FROM_COMMA
            shifts[capitals] = 0
        log_odds[:, SENTENCE] += shifts


def has_its_commas(units: Units) -> bool:
    n_commas = sum(text.endswith(_COMMAS) for text in units.texts)
    return n_commas > 1 and n_commas * _WORDS_PER_COMMA > len(units.texts)


def weigh_recurring(readings: Sequence[tuple[Units, Floats]], language: LanguageData) -> None:
    """Two words that mostly read as one name or term do so everywhere, and so does a capital."""
    readings = [each for each in readings if each[0].is_spaced and each[1].shape[1] > CAPITAL]
    if not readings:
        return
    function_words = language.view(Clues).function_words
    places: dict[str | tuple[str, str], list[int]] = defaultdict(list)
    index = 0
    for units, _ in readings:
        before = ""
        for text in units.texts:
            word = text.lower()
            word = word if word.isalnum() and word not in function_words else ""
            if word:
                places[word].append(index)
            if word and before and word != before:
                places[before, word].append(index)
            before, index = word, index + 1
    log_odds = np.concatenate([each for _, each in readings])
    sentence, comma, capital = sigmoid(log_odds[:, [SENTENCE, COMMA, CAPITAL]]).T
    parted = sentence + (1 - sentence) * comma
    is_typed = [text[0].isupper() for units, _ in readings for text in units.texts]
    capital = np.where(is_typed, 1 - parted, capital)
    for key, at in places.items():
        if len(at) < 2:
            continue
        if isinstance(key, str):
            if len(at) >= _LEAST_RECURRENCES and np.median(capital[at]) > 0.5:
                log_odds[at, CAPITAL] = log_odds[at, CAPITAL].clip(min=_LIKELY)
            continue
        both = [*at, *(each - 1 for each in at)]
        is_name = min(capital[at].mean(), capital[np.array(at) - 1].mean()) > 0.4
        if is_name and parted[at].mean() < 0.5:
            log_odds[both, CAPITAL] = log_odds[both, CAPITAL].clip(min=_LIKELY)
        elif len(at) < _LEAST_RECURRENCES or parted[at].mean() > _MOST_PARTED:
            continue
        log_odds[at, SENTENCE] = log_odds[at, COMMA] = _NEVER
    edges = np.cumsum([len(each) for _, each in readings])[:-1]
    for (_, each), weighed in zip(readings, np.split(log_odds, edges), strict=True):
        each[:] = weighed
