"""How probable a sentence is under n-gram models of the training text."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ....errors import ParabreakError
from ....features.base import Columns, FeatureGroup, Labelled
from ....features.token_table import TokenTable
from ....sentences import Sentences
from ..columns import numbers
from .witten_bell import Sequences, WittenBell

N_FOLDS = 10


class LanguageModel(FeatureGroup):
    """Keeps the order that finds `dev` most probable, or the held-out text if there is no `dev`."""

    orders: ClassVar[range]

    def __init__(self) -> None:
        self.model: WittenBell | None = None

    @abstractmethod
    def _symbols(self, sentences: Sentences) -> Sequences: ...

    @abstractmethod
    def _columns(self, log_probabilities: NDArray[np.float64], text: Sequences) -> Columns: ...

    def fit(self, train: Sequence[Labelled], dev: Sequence[Labelled]) -> list[Columns]:
        if not train:
            raise ParabreakError("A language model needs training text. Give a corpus with some.")
        texts = [self._symbols(each.sentences) for each in train]
        sizes = np.array([len(text.lengths) for text in texts])
        model, held_out = WittenBell.fit(Sequences.join(texts), max(self.orders), _folds(sizes))
        scores = held_out
        if dev:
            scores = model.score(Sequences.join([self._symbols(each.sentences) for each in dev]))
        order = max(self.orders, key=lambda n: scores[n - 1].sum())
        self.model = model.truncated(order)
        by_document = np.split(held_out[order - 1], np.cumsum(sizes)[:-1])
        return [self._columns(*each) for each in zip(by_document, texts, strict=True)]

    def extract(self, sentences: Sentences) -> Columns:
        if self.model is None:
            raise ParabreakError(
                "The language model features are not fitted. Train the pipeline with `spacy train`."
            )
        text = self._symbols(sentences)
        return self._columns(self.model.score(text)[-1], text)

    def get_state(self) -> dict[str, Any]:
        return {} if self.model is None else self.model.to_state()

    def set_state(self, state: dict[str, Any]) -> None:
        self.model = WittenBell.from_state(state) if state else None


class WordLanguageModel(LanguageModel):
    orders = range(1, 6)

    def _symbols(self, sentences: Sentences) -> Sequences:
        tokens = sentences.view(TokenTable)
        return Sequences(tokens["LOWER"][tokens.is_word], tokens.count(tokens.is_word))

    def _columns(self, log_probabilities: NDArray[np.float64], text: Sequences) -> Columns:
        return {
            "p_lm": numbers(log_probabilities),
            "entropy": numbers(-log_probabilities / np.maximum(text.lengths, 1)),
        }


class CharacterModel(LanguageModel):
    orders = range(2, 9)

    def _symbols(self, sentences: Sentences) -> Sequences:
        texts = sentences.view(TokenTable).texts()
        code_points = np.frombuffer("".join(texts).encode("utf-32-le", "replace"), dtype="<u4")
        return Sequences(code_points, np.array([len(text) for text in texts]))

    def _columns(self, log_probabilities: NDArray[np.float64], text: Sequences) -> Columns:
        return {"p_cm": numbers(log_probabilities)}


def _folds(sizes: NDArray[np.int64]) -> NDArray[np.int64]:
    """Each sentence's fold, given the documents' numbers of sentences.

    Whole documents are held out where there are enough, since new text is a new document.
    """
    if len(sizes) < N_FOLDS:
        return np.arange(sizes.sum()) * N_FOLDS // sizes.sum()
    return np.repeat(np.arange(len(sizes)) * N_FOLDS // len(sizes), sizes)
