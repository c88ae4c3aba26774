"""Decide where one stretch has its sentences, questions and commas."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ...scoring.calibration import sigmoid
from ...scoring.words.chances import clause_spaces, comma_chances, sentence_chances
from ...scoring.words.evidence import has_its_commas
from ...scoring.words.network import LIST_COMMA, QUESTION
from ...scoring.words.reading import Reading
from ...sentences.unpunctuated.units import WORD_SIZE, Units
from ...text.cuts import choose_cuts
from ...text.hints import Hints

Flags = NDArray[np.bool_]

_SENTENCE_WORDS = (2, 60)
_BOUND_COST = 100.0
_FURTHER_COMMA_THRESHOLD = 0.7
# Questions are rare in the training text, so their chances run low.
_QUESTION_THRESHOLD = 0.22


@dataclass(frozen=True)
class Choices:
    sentences: list[tuple[int, int]]
    """As ranges of units."""
    is_question: Flags
    """For each sentence. The other flags are for each unit."""
    follows_comma: Flags
    is_listed: Flags
    """Whether a comma before it would be that of a Chinese list."""
    spaces_tell: bool
    """Whether the spaces in a script without them part clauses."""


def choose(
    reading: Reading,
    units: Units,
    timing: Hints,
    starts: Sequence[int],
    *,
    adds_sentences: bool,
    adds_commas: bool,
) -> Choices:
    """`starts` are the units, from 0 up, at which a sentence starts whatever the model says."""
    _, log_odds, usage = reading
    sentence = sentence_chances(log_odds, units, timing)
    if adds_sentences:
        gains = sentence - usage.thresholds["sentence"] - _BOUND_COST * units.is_bound
        starts = _with_likely_starts(starts, gains.tolist(), units.sizes)
    edges = [*starts, len(sentence)]
    asks = np.add.reduceat(sigmoid(log_odds[:, QUESTION]), starts) / np.diff(edges)
    threshold = usage.thresholds.get("comma", 1.0) if adds_commas else 1.0
    if has_its_commas(units):
        threshold = max(threshold, _FURTHER_COMMA_THRESHOLD)
    return Choices(
        list(pairwise(edges)),
        asks > _QUESTION_THRESHOLD,
        comma_chances(log_odds, sentence, units) > threshold,
        log_odds[:, LIST_COMMA] > 0,
        adds_commas and bool(clause_spaces(units).any()),
    )


def _with_likely_starts(starts: Sequence[int], gains: list[float], sizes: list[int]) -> list[int]:
    shortest, longest = (WORD_SIZE * words for words in _SENTENCE_WORDS)
    result = []
    for start, end in pairwise([*starts, len(gains)]):
        cuts = choose_cuts(gains[start:end], sizes[start:end], shortest=shortest, longest=longest)
        result += [start, *(start + cut for cut in cuts)]
    return result
