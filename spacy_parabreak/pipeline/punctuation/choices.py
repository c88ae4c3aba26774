"""Decide where one stretch has its sentences, questions, commas and names."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ...scoring.calibration import sigmoid
from ...scoring.words.chances import comma_chances, sentence_chances
from ...scoring.words.network import CAPITAL, LIST_COMMA, QUESTION, Floats
from ...scoring.words.usage import Usage
from ...sentences.unpunctuated.units import WORD_SIZE, Units
from ...text.cuts import choose_cuts
from ...text.hints import Hints

Flags = NDArray[np.bool_]

_SENTENCE_WORDS = (2, 60)
_BOUND_COST = 100.0
_NAME_THRESHOLD = 0.4
_QUESTION_THRESHOLD = 0.5


@dataclass(frozen=True)
class Choices:
    sentences: list[tuple[int, int]]
    """As ranges of units."""
    is_question: Flags
    """For each sentence. The other flags are for each unit."""
    follows_comma: Flags
    is_listed: Flags
    """Whether a comma before it would be that of a Chinese list."""
    is_name: Flags


def choose(
    log_odds: Floats,
    units: Units,
    timing: Hints,
    usage: Usage,
    starts: Sequence[int],
    *,
    adds_sentences: bool,
) -> Choices:
    """`starts` are the units, from 0 up, at which a sentence starts whatever the model says."""
    sentence = sentence_chances(log_odds, units, timing)
    if adds_sentences:
        gains = sentence - usage.thresholds["sentence"] - _BOUND_COST * units.is_bound
        starts = _with_likely_starts(starts, gains.tolist(), units.sizes)
    edges = [*starts, len(sentence)]
    asks = np.add.reduceat(sigmoid(log_odds[:, QUESTION]), starts) / np.diff(edges)
    return Choices(
        list(pairwise(edges)),
        asks > _QUESTION_THRESHOLD,
        comma_chances(log_odds, sentence, units) > usage.thresholds.get("comma", 1.0),
        log_odds[:, LIST_COMMA] > 0,
        sigmoid(log_odds[:, CAPITAL]) > _NAME_THRESHOLD,
    )


def _with_likely_starts(starts: Sequence[int], gains: list[float], sizes: list[int]) -> list[int]:
    shortest, longest = (WORD_SIZE * words for words in _SENTENCE_WORDS)
    result = []
    for start, end in pairwise([*starts, len(gains)]):
        cuts = choose_cuts(gains[start:end], sizes[start:end], shortest=shortest, longest=longest)
        result += [start, *(start + cut for cut in cuts)]
    return result
