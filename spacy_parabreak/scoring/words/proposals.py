"""Propose sentences, and the chance of a paragraph at each, in text without punctuation."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...features.base import FeatureTable
from ...languages import LanguageData
from ...sentences.unpunctuated.proposal import Proposal
from ...sentences.unpunctuated.stretches import cut_at, find_stretches
from ...sentences.unpunctuated.units import WORD_SIZE, Units, timed_units
from ...text.cuts import choose_cuts, earliest_starts
from ...text.hints import Hints
from ..base import Passage
from ..blend import Blend
from ..calibration import sigmoid
from ..pauses import pause_log_odds
from .chances import sentence_chances, with_pauses
from .guess import guess_sentence_log_odds
from .model import WordModel
from .network import PARAGRAPH

Values = NDArray[np.float64]


class _Longest(NamedTuple):
    words: int | None
    characters: int | None


# A gap starts a sentence if its chances of a sentence and of a paragraph add up to more than this.
_SENTENCE_COST = 0.45
_BOUND_COST = 100.0
_SENTENCE_WORDS = (3, 60)
# Of two likely breaks a few words apart, at most one is real.
_RIVAL_WORDS = 25
_GUESSED_SENTENCE_WORDS = (6, 24)
_GUESSED_PARAGRAPH_WORDS = (50, 140)
_GUESSED_THRESHOLD = 0.5


def propose_sentences(
    text: str,
    language: LanguageData,
    model: WordModel | None,
    *,
    max_words: int | None = None,
    max_chars: int | None = None,
    hints: Hints | None = None,
    kept: Sequence[int] = (),
    blend: Blend | None = None,
) -> Proposal:
    """Cut each stretch without punctuation into sentences within `max_words` and `max_chars`.

    `kept` holds the offsets of the breaks that exist. They end a stretch, as `hints.breaks` do.
    The word model takes the place of the first scorer of `blend`.
    """
    hints = hints or Hints()
    limit = _Longest(max_words, max_chars)
    model = model and model.for_language(language.lang)
    threshold = model.threshold if model else _GUESSED_THRESHOLD
    stretches = cut_at(find_stretches(text, language), sorted({*kept, *hints.breaks}))
    offsets, probabilities = [np.empty(0, dtype=np.int64)], [np.empty(0)]
    for units, timing in timed_units(text, stretches, hints):
        if len(units.texts) < 2:
            continue
        if model and units.is_spaced == model.usage.is_spaced:
            cuts, chances = _predict(
                units, model, timing, limit, replace(blend or Blend(model), first=model)
            )
        else:
            log_odds = guess_sentence_log_odds(text, units, language, timing)
            cuts, chances = _guess(log_odds, units, threshold, timing, limit)
        offsets.append(units.offsets[cuts])
        probabilities.append(chances)
    return Proposal(stretches, np.concatenate(offsets), np.concatenate(probabilities), threshold)


def _predict(
    units: Units,
    model: WordModel,
    timing: Hints,
    limit: _Longest,
    blend: Blend,
) -> tuple[list[int], Values]:
    log_odds = model.read(units.texts).astype(np.float64)
    sentence = sentence_chances(log_odds, units, timing)
    gains = sentence * (1 + sigmoid(log_odds[:, PARAGRAPH]))
    cuts = _choose_sentences(gains, units, _SENTENCE_WORDS, limit)
    bounds = list(pairwise([0, *cuts, None]))
    passage = Passage(
        FeatureTable(len(bounds), {}),
        lambda: [" ".join(units.texts[start:end]) for start, end in bounds],
        is_bare=True,
    )
    opinions = blend.opinions(passage)[:, 1:]
    # The values only change places, so that the word model's threshold still fits them.
    paragraph = np.empty(len(cuts))
    paragraph[np.argsort(blend.mean(opinions), kind="stable")] = np.sort(opinions[0])
    paragraph = sigmoid(paragraph + pause_log_odds(units.offsets[cuts], timing))
    return cuts, _yield_to_rivals(sentence[cuts] * paragraph, cuts)


def _guess(
    log_odds: Values, units: Units, threshold: float, timing: Hints, limit: _Longest
) -> tuple[list[int], Values]:
    """Without a model, the best gaps at a paragraph's distance get above the threshold."""
    sentence = with_pauses(log_odds, units, timing)
    cuts = _choose_sentences(sentence, units, _GUESSED_SENTENCE_WORDS, limit)
    sizes = np.add.reduceat(units.sizes, [0, *cuts]).tolist()
    shortest, longest = (WORD_SIZE * words for words in _GUESSED_PARAGRAPH_WORDS)
    chances = sentence[[0, *cuts]]
    starts = choose_cuts((chances - 0.8).tolist(), sizes, shortest=shortest, longest=longest)
    probabilities = threshold * (0.05 + 0.9 * chances)
    probabilities[starts] = threshold + (1 - threshold) * (0.05 + 0.5 * chances[starts])
    return cuts, probabilities[1:]


def _choose_sentences(
    chances: Values, units: Units, words: tuple[int, int], limit: _Longest
) -> list[int]:
    shortest, longest = words
    longest = min(longest, limit.words or longest)
    ends = units.offsets + [len(text) for text in units.texts]
    gains = chances - _SENTENCE_COST - _BOUND_COST * units.is_bound
    return choose_cuts(
        gains.tolist(),
        units.sizes,
        # Under a tight limit, only pieces of any size are sure to fit.
        shortest=WORD_SIZE * shortest if longest > 2 * shortest else 1,
        longest=WORD_SIZE * longest,
        earliest=earliest_starts(units.offsets, ends, limit.characters)
        if limit.characters
        else None,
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
