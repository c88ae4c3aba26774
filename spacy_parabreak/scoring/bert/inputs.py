"""From sentences to the subwords and numbers that the transformer reads."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...features.base import FeatureTable
from ..network.encoder import standardised_numbers

WINDOW = 255
"""Subwords read at once, after one that opens the window."""

# A sentence's edges say most about a break, and without its middle more sentences fit a window.
_HEAD, _TAIL = 16, 8
_CHARACTERS_READ = 200


class Subwords(NamedTuple):
    ids: NDArray[np.int32]
    gaps: NDArray[np.int64]
    """The position of the separator that stands before each sentence."""


def to_subwords(texts: Sequence[str], tokenizer: Any, separator: int) -> Subwords:
    pieces = []
    for text in texts:
        if len(text) > 2 * _CHARACTERS_READ:
            text = f"{text[:_CHARACTERS_READ]} {text[-_CHARACTERS_READ:]}"
        ids = tokenizer.encode(text, add_special_tokens=False).ids or [separator]
        pieces.append([separator, *ids[:_HEAD], *ids[_HEAD:][-_TAIL:]])
    lengths = np.array([len(piece) for piece in pieces], dtype=np.int64)
    return Subwords(np.fromiter(chain.from_iterable(pieces), np.int32), lengths.cumsum() - lengths)


def gap_inputs(
    table: FeatureTable, statistics: Mapping[str, Sequence[float]], domains: Sequence[str]
) -> NDArray[np.float32]:
    """For each gap, the feature groups' numbers and then a flag for each domain."""
    flags = np.array([domain == table.domain for domain in domains], dtype=np.float32)
    return np.hstack(
        [standardised_numbers(table, statistics), np.tile(flags, (table.n_sentences, 1))]
    )


def gaps_in_window(gaps: NDArray[np.int64], start: int) -> slice:
    """The gaps whose separator and next subword both lie in the window."""
    return slice(*np.searchsorted(gaps, [start, start + WINDOW - 1]))
