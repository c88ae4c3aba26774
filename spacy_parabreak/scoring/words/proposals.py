"""Propose sentences, and the chance of a paragraph at each, in text without punctuation."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...features.base import FeatureTable
from ...languages import LanguageData
from ...sentences.unpunctuated.proposal import Proposal
from ...sentences.unpunctuated.stretches import cut_at, find_stretches
from ...sentences.unpunctuated.units import WORD_SIZE, Units, timed_units
from ...text.cuts import choose_cuts, earliest_starts
from ...text.hints import Hints
from ..base import ByTask, Passage, Task
from ..blend import Blend
from ..calibration import sigmoid
from ..pauses import pause_log_odds
from .chances import sentence_chances, with_pauses
from .guess import guess_sentence_log_odds
from .model import WordModel
from .network import PARAGRAPH
from .reading import Reading, WordReader
from .usage import Usage

Values = NDArray[np.float64]


class _Longest(NamedTuple):
    words: int | None
    characters: int | None


@dataclass(frozen=True)
class _Given:
    """A scorer of the paragraph log-odds that the words gave."""

    name: ClassVar[str] = WordModel.name
    log_odds: Values

    def score(self, passage: Passage) -> ByTask:
        return {"paragraph": self.log_odds}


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
    What the words say of paragraphs takes the place of the first scorer of `blend`.
    """
    hints = hints or Hints()
    limit = _Longest(max_words, max_chars)
    reader = WordReader(language, model, blend.others if blend else ())
    threshold = _threshold(reader.usage())
    stretches = find_stretches(text, language, is_speech=hints.is_timed)
    stretches = cut_at(stretches, sorted({*kept, *hints.breaks}))
    timed = [each for each in timed_units(text, stretches, hints) if len(each[0].texts) > 1]
    readings = reader.read([units for units, _ in timed])
    offsets, probabilities = [np.empty(0, dtype=np.int64)], [np.empty(0)]
    others: list[tuple[NDArray[np.int64], ByTask]] = []
    for (units, timing), reading in zip(timed, readings, strict=True):
        if reading:
            cuts, chances, by_task = _predict(text, reading, timing, limit, blend)
            others.append((units.offsets[cuts], by_task))
            # A passage in another script may have other readers, with a threshold of their own.
            if (own := _threshold(reading.usage)) != threshold:
                chances = np.interp(chances, [0, own, 1], [0, threshold, 1])
        else:
            log_odds = guess_sentence_log_odds(text, units, language, timing)
            cuts, chances = _guess(log_odds, units, threshold, timing, limit)
        offsets.append(units.offsets[cuts])
        probabilities.append(chances)
    starts = np.concatenate(offsets)
    return Proposal(
        stretches, starts, np.concatenate(probabilities), threshold, _spread(others, starts)
    )


def _spread(
    parts: list[tuple[NDArray[np.int64], ByTask]], starts: NDArray[np.int64]
) -> dict[Task, Values]:
    spread = {task: np.full(len(starts), np.nan) for task in {t for _, each in parts for t in each}}
    for offsets, by_task in parts:
        for task, values in by_task.items():
            spread[task][np.searchsorted(starts, offsets)] = values
    return spread


def _threshold(usage: Usage | None) -> float:
    return usage.thresholds.get("paragraph", _GUESSED_THRESHOLD) if usage else _GUESSED_THRESHOLD


def _predict(
    text: str, reading: Reading, timing: Hints, limit: _Longest, blend: Blend | None
) -> tuple[list[int], Values, ByTask]:
    units, log_odds = reading.units, reading.log_odds.astype(np.float64)
    sentence = sentence_chances(log_odds, units, timing)
    gains = sentence * (1 + sigmoid(log_odds[:, PARAGRAPH]))
    cuts = _choose_sentences(gains, units, _SENTENCE_WORDS, limit)
    paragraph = log_odds[cuts, PARAGRAPH]
    others: ByTask = {}
    if blend and blend.others and cuts:
        edges = [*units.offsets[[0, *cuts]], units.offsets[-1] + len(units.texts[-1])]
        passage = Passage(
            FeatureTable(len(cuts) + 1, {}),
            lambda: [" ".join(text[start:end].split()) for start, end in pairwise(edges)],
            is_bare=True,
        )
        first = _Given(log_odds[[0, *cuts], PARAGRAPH])
        opinions, by_task = replace(blend, first=first).score(passage)
        others = {task: values[1:] for task, values in by_task.items()}
        # The values only change places, so that their threshold still fits them.
        order = np.argsort(blend.mean(opinions)[1:], kind="stable")
        paragraph[order] = np.sort(paragraph)
    paragraph = sigmoid(paragraph + pause_log_odds(units.offsets[cuts], timing))
    return cuts, _yield_to_rivals(sentence[cuts] * paragraph, cuts), others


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
