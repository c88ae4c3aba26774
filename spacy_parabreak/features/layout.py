"""Lengths, position and quotation state. Every value is local or bounded, whatever the length."""

import numpy as np
from numpy.typing import NDArray

from ..sentences import Sentences
from ..text.running import running_mean
from .base import Columns, FeatureGroup, Numbers
from .lexicon import Flag, Words

_NEIGHBOURHOOD = 20
# A quotation that stays open for longer has most likely lost its closing mark.
_LONGEST_QUOTATION = 12


class SentenceLayout(FeatureGroup):
    def extract(self, sentences: Sentences) -> Columns:
        words = sentences.view(Words)
        index = np.arange(len(sentences))
        remaining = len(sentences) - index
        length = np.log(words.lengths)
        n_tokens = sentences.bounds[-1]
        values = {
            "log_length": length - 3,
            "local_length": running_mean(length, _NEIGHBOURHOOD) - 3,
            "log_characters": np.log(sentences.char_ends - sentences.char_starts) - 4.5,
            "commas": np.log1p(words.per_sentence(words.has(Flag.COMMA))),
            "capitals": words.per_sentence(words.has(Flag.CAPITAL)) / words.lengths * 3,
            "digits": words.per_sentence(words.has(Flag.DIGITS)) / words.lengths * 5,
            "has_year": words.per_sentence(words.has(Flag.YEAR)) > 0,
            "near_start": 2 / (index + 1),
            "near_end": 2 / (remaining + 1),
            "tokens_from_start": np.exp(-words.starts / 80),
            "tokens_to_end": np.exp((words.starts - n_tokens) / 80),
            "opening_part": np.exp(-index / 15),
            "closing_part": np.exp(-remaining / 15),
            **_quotation(words, Flag.DOUBLE_QUOTE, "double"),
            **_quotation(words, Flag.SINGLE_QUOTE, "single"),
        }
        matrix = np.array(list(values.values()), dtype=np.float32)
        return dict(zip(values, map(Numbers, matrix), strict=True))


def _quotation(words: Words, kind: Flag, name: str) -> dict[str, NDArray[np.generic]]:
    """Whether a sentence starts inside a quotation, and how much of it is quoted."""
    marks = np.flatnonzero(words.has(kind) & words.has(Flag.OPENS | Flag.CLOSES))
    inside = share = np.zeros(len(words.starts))
    if len(marks):
        latest = np.full(len(words.flags), -1)
        latest[marks] = marks
        latest = np.maximum.accumulate(latest)
        quoted = (latest >= 0) & words.has(Flag.OPENS)[latest]
        quoted &= words.sentence - words.sentence[latest] <= _LONGEST_QUOTATION
        inside = np.concatenate(([False], quoted[words.starts[1:] - 1]))
        share = words.per_sentence(quoted) / words.lengths
    return {f"in_{name}_quotes": inside, f"{name}_quoted_share": share}
