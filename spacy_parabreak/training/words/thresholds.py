"""Choose a language's thresholds on `dev`, in lower case and without its marks."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...languages import LanguageData
from ...scoring.calibration import Scored, choose_threshold
from ...scoring.words import WordModel, propose_sentences
from ...scoring.words.chances import comma_chances, sentence_chances
from ...scoring.words.network import COMMA, PARAGRAPH, SENTENCE, Floats
from ...sentences.unpunctuated.units import Units
from ...text.hints import Hints
from ...text.matches import Matches
from ...text.words import UNSPACED
from .labels import BareText, read_bare

# Below this F1, about two commas in three are misplaced, which hinders more than it helps.
_LEAST_COMMA_F1 = 0.35


def fit_thresholds(model: WordModel, folders: Sequence[Path]) -> dict[str, float]:
    language = LanguageData.load(model.lang)
    paragraphs, marks = [], []
    for text in (text for folder in folders for text in read_bare(folder, "dev", language)):
        flat, units = as_heard(text)
        proposal = propose_sentences(flat, language, model)
        chances = np.zeros(len(text.words))
        chances[np.searchsorted(units.offsets, proposal.offsets)] = proposal.probabilities
        paragraphs.append((chances[1:], text.labels[1:, PARAGRAPH]))
        marks.append(scored_marks(model.predict(units.texts), text, units))
    return {"paragraph": _threshold(paragraphs), **mark_thresholds(marks)}


def as_heard(text: BareText) -> tuple[str, Units]:
    """Without marks and capitals, and with a space only between two words of a spaced script."""
    parts, follows_word = [], False
    for word in text.words:
        is_word = not UNSPACED.match(word)
        parts.append(" " * (is_word and follows_word) + word.lower())
        follows_word = is_word
    flat = "".join(parts)
    return flat, Units.of(flat, 0, len(flat))


def scored_marks(log_odds: Floats, text: BareText, units: Units) -> tuple[Scored, Scored]:
    """The chances of sentences and of commas, each with the truth."""
    sentence = sentence_chances(log_odds, units, Hints())
    comma = comma_chances(log_odds, sentence, units)
    return (sentence[1:], text.labels[1:, SENTENCE]), (comma[1:], text.labels[1:, COMMA])


def mark_thresholds(scored: Sequence[tuple[Scored, Scored]]) -> dict[str, float]:
    sentences, commas = ([pair[n] for pair in scored] for n in (0, 1))
    thresholds = {"sentence": _threshold(sentences)}
    cut = _threshold(commas)
    found = Matches.total(Matches.of_flags(chances > cut, truth) for chances, truth in commas)
    return thresholds | ({"comma": cut} if found.f1 >= _LEAST_COMMA_F1 else {})


def _threshold(parts: Sequence[Scored]) -> float:
    truth: NDArray[np.bool_] = np.concatenate([np.zeros(0, bool), *(part[1] for part in parts)])
    if not truth.any():
        return 0.5
    return choose_threshold(np.concatenate([part[0] for part in parts]), truth)
