"""A segmentation of a corpus, lined up with the authors' own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..text.matches import Matches

Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Outcome:
    """One row a unit, document after document. A row says whether a paragraph starts there."""

    gold: Flags
    predicted: Flags
    is_first: Flags
    """Whether the unit begins a document."""

    @property
    def document_numbers(self) -> NDArray[np.int64]:
        return np.cumsum(self.is_first) - 1

    def matches(self, *, count_first: bool = False) -> Matches:
        counted = count_first | ~self.is_first
        return Matches.of_flags(self.predicted & counted, self.gold & counted)

    def counts_by_document(self, *, count_first: bool = False) -> NDArray[np.int64]:
        """A row a document: its correct, predicted and gold breaks."""
        flags = np.column_stack([self.gold & self.predicted, self.predicted, self.gold])
        if not count_first:
            flags[self.is_first] = False
        return np.add.reduceat(flags.astype(np.int64), np.flatnonzero(self.is_first))


@dataclass(frozen=True)
class Units:
    """The predicted sentence starts plus the true breaks, which a splitter may have missed."""

    gold: Flags
    is_sentence: Flags
    is_first: Flags

    @classmethod
    def align(
        cls, paragraph_starts: Iterable[ArrayLike], sentence_starts: Iterable[ArrayLike]
    ) -> "Units":
        """Each argument holds one rising list of character offsets a document."""
        gold, is_sentence, is_first = [], [], []
        for paragraphs, sentences in zip(paragraph_starts, sentence_starts, strict=True):
            offsets = np.union1d(paragraphs, sentences)
            gold.append(np.isin(offsets, paragraphs))
            is_sentence.append(np.isin(offsets, sentences))
            is_first.append(np.arange(len(offsets)) == 0)
        return cls(np.concatenate(gold), np.concatenate(is_sentence), np.concatenate(is_first))

    def outcome(self, decisions: Sequence[Flags]) -> Outcome:
        """`decisions` holds one array a document, with one row a sentence."""
        predicted = np.zeros_like(self.gold)
        predicted[self.is_sentence] = np.concatenate(decisions)
        return Outcome(self.gold, predicted, self.is_first)
