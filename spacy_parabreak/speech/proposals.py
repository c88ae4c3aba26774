"""Propose sentences, and the chance of a paragraph at each, in text without punctuation."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..calibration import sigmoid
from ..hints import Hints
from ..languages import LanguageData
from .guess import guess_sentence_log_odds
from .model import WordModel
from .network import PARAGRAPH, SENTENCE
from .pauses import SENTENCE_SCALES, pause_log_odds
from .selection import choose_cuts
from .stretches import find_stretches
from .units import WORD_SIZE, Units

Values = NDArray[np.float64]
SecondOpinion = Callable[[list[str], Values], Values]
"""From sentences, and the word model's log-odds of a paragraph at each but the first, to better."""

# A gap starts a sentence if its chances of a sentence and of a paragraph add up to more than this.
_SENTENCE_COST = 0.45
_BOUND_COST = 100.0
_SENTENCE_WORDS = (3, 60)
# Of two likely breaks a few words apart, at most one is real.
_RIVAL_WORDS = 25
_GUESSED_SENTENCE_WORDS = (6, 24)
_GUESSED_PARAGRAPH_WORDS = (50, 140)
_GUESSED_THRESHOLD = 0.5


@dataclass(frozen=True)
class Proposal:
    stretches: list[tuple[int, int]]
    """Each stretch without punctuation, from its first word to the sentence after it."""

    offsets: NDArray[np.int64]
    """Where sentences start inside the stretches, in order. No stretch's own start is one."""

    probabilities: Values
    """The chance of a paragraph at each offset, with the pauses weighed already."""

    threshold: float
    """The probability above which breaks give paragraphs of a natural length."""


def propose_sentences(
    text: str,
    language: LanguageData,
    model: WordModel | None,
    *,
    max_words: int | None = None,
    hints: Hints | None = None,
    kept: Sequence[int] = (),
    second_opinion: SecondOpinion | None = None,
) -> Proposal:
    """Cut each stretch without punctuation into sentences of at most `max_words` words.

    `kept` holds the offsets of the breaks that exist. They end a stretch, as `hints.breaks` do.
    """
    hints = hints or Hints()
    threshold = model.threshold if model else _GUESSED_THRESHOLD
    stretches = _cut_at(find_stretches(text, language), sorted({*kept, *hints.breaks}))
    pauses = np.array(hints.pauses if stretches else (), dtype=np.float64).reshape(-1, 2)
    places = pauses[:, 0].copy()
    offsets, probabilities = [np.empty(0, dtype=np.int64)], [np.empty(0)]
    for start, end in stretches:
        units = Units.of(text, start, end)
        if len(units.texts) < 2:
            continue
        low, high = np.searchsorted(places, [start + 1, end])
        timing = Hints(pauses=pauses[low:high].tolist(), word_times=hints.word_times)
        if model and units.is_spaced:
            cuts, chances = _predict(units, model, timing, max_words, second_opinion)
        else:
            log_odds = guess_sentence_log_odds(text, units, language, timing)
            cuts, chances = _guess(log_odds, units, threshold, timing, max_words)
        offsets.append(units.offsets[cuts])
        probabilities.append(chances)
    return Proposal(stretches, np.concatenate(offsets), np.concatenate(probabilities), threshold)


def _cut_at(stretches: list[tuple[int, int]], breaks: list[int]) -> list[tuple[int, int]]:
    return [
        piece
        for start, end in stretches
        for piece in pairwise(
            [start, *breaks[bisect_right(breaks, start) : bisect_left(breaks, end)], end]
        )
    ]


def _predict(
    units: Units,
    model: WordModel,
    timing: Hints,
    max_words: int | None,
    second_opinion: SecondOpinion | None,
) -> tuple[list[int], Values]:
    log_odds = model.predict(units.texts).astype(np.float64)
    sentence = _sentence_chances(log_odds[:, SENTENCE], units, timing) * units.follows_space
    gains = sentence * (1 + sigmoid(log_odds[:, PARAGRAPH]))
    cuts = _choose_sentences(gains, units, _SENTENCE_WORDS, max_words)
    paragraph = log_odds[cuts, PARAGRAPH]
    if second_opinion and cuts:
        texts = [" ".join(units.texts[start:end]) for start, end in pairwise([0, *cuts, None])]
        # The values only change places, so that the word model's threshold still fits them.
        paragraph[np.argsort(second_opinion(texts, paragraph))] = np.sort(paragraph)
    paragraph = sigmoid(paragraph + pause_log_odds(units.offsets[cuts], timing))
    return cuts, _yield_to_rivals(sentence[cuts] * paragraph, cuts)


def _guess(
    log_odds: Values, units: Units, threshold: float, timing: Hints, max_words: int | None
) -> tuple[list[int], Values]:
    """Without a model, the best gaps at a paragraph's distance get above the threshold."""
    sentence = _sentence_chances(log_odds, units, timing)
    cuts = _choose_sentences(sentence, units, _GUESSED_SENTENCE_WORDS, max_words)
    sizes = np.add.reduceat(units.sizes, [0, *cuts]).tolist()
    shortest, longest = (WORD_SIZE * words for words in _GUESSED_PARAGRAPH_WORDS)
    chances = sentence[[0, *cuts]]
    starts = choose_cuts((chances - 0.8).tolist(), sizes, shortest=shortest, longest=longest)
    probabilities = threshold * (0.05 + 0.9 * chances)
    probabilities[starts] = threshold + (1 - threshold) * (0.05 + 0.5 * chances[starts])
    return cuts, probabilities[1:]


def _sentence_chances(log_odds: Values, units: Units, timing: Hints) -> Values:
    scale = SENTENCE_SCALES[timing.word_times]
    return sigmoid(log_odds + pause_log_odds(units.offsets, timing, scale))


def _choose_sentences(
    chances: Values, units: Units, words: tuple[int, int], max_words: int | None
) -> list[int]:
    shortest, longest = words
    longest = min(longest, max_words or longest)
    gains = chances - _SENTENCE_COST - _BOUND_COST * units.is_bound
    return choose_cuts(
        gains.tolist(),
        units.sizes,
        # Under a tight limit, only pieces of any size are sure to fit.
        shortest=WORD_SIZE * shortest if longest > 2 * shortest else 1,
        longest=WORD_SIZE * longest,
    )


def _yield_to_rivals(probabilities: Values, cuts: list[int]) -> Values:
    """Lower each probability by the likelier breaks near it, the more the nearer they are."""
    places, result = np.array(cuts), probabilities.copy()
    for step in range(1, min(_RIVAL_WORDS, len(cuts))):
        nearness = np.maximum(1 - (places[step:] - places[:-step]) / _RIVAL_WORDS, 0)
        left, right = probabilities[:-step], probabilities[step:]
        result[:-step] *= 1 - nearness * (right > left)
        result[step:] *= 1 - nearness * (left >= right)
    return result
