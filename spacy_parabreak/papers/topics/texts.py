"""The texts that topic segmenters read."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Text = Sequence[Sequence[str]]
"""One list of terms a sentence."""

LabelledText = tuple[Text, NDArray[np.bool_]]
"""A text, and whether each of its sentences starts a paragraph."""


class Occurrences(NamedTuple):
    """One element for each occurrence of a term, in the order of the text."""

    terms: NDArray[np.int64]
    """The term's number, from zero up."""
    sentences: NDArray[np.int64]


def occurrences(text: Text) -> Occurrences:
    numbers: dict[str, int] = {}
    terms = [numbers.setdefault(term, len(numbers)) for sentence in text for term in sentence]
    lengths = np.array([len(sentence) for sentence in text], dtype=np.int64)
    return Occurrences(np.array(terms, dtype=np.int64), np.repeat(np.arange(len(text)), lengths))


def sample(train: Sequence[LabelledText], n_sentences: int) -> Sequence[LabelledText]:
    """Evenly spaced texts with about so many sentences in all: enough to fit a few numbers."""
    total = sum(len(text) for text, _ in train)
    return [each for each in train[:: max(total // n_sentences, 1)] if len(each[0])]
