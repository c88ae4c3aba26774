"""A document's tokens as arrays and plain lists, which are far quicker than Token objects."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...sentences import Sentences


class TokenTable:
    """One element for each token that is not whitespace. Get it with `sentences.view`.

    A word is a token that is not punctuation.
    """

    def __init__(self, sentences: Sentences) -> None:
        self._doc = sentences.doc
        self.doc_indices = sentences.arrays.indices
        self.bounds = sentences.bounds
        self.n_sentences = len(sentences)
        self.sentence_of = np.repeat(
            np.arange(self.n_sentences, dtype=np.int32), np.diff(self.bounds)
        )
        self.is_word = (self.attribute("IS_PUNCT") | self.attribute("IS_QUOTE")) == 0

    def __len__(self) -> int:
        return len(self.doc_indices)

    def attribute(self, name: str) -> NDArray[np.uint64]:
        return np.asarray(self._doc.to_array(name), dtype=np.uint64)[self.doc_indices]

    def attribute_or(self, name: str, fallback: str) -> NDArray[np.uint64]:
        """The attribute `name`, and `fallback` for the tokens that lack it."""
        values = self.attribute(name)
        return values if values.all() else np.where(values, values, self.attribute(fallback))

    def strings(
        self, keys: NDArray[np.uint64], convert: Callable[[str], Any] = str, dtype: type = object
    ) -> NDArray[Any]:
        """The strings behind these hashes, with `convert` called once for each distinct one."""
        distinct, inverse = np.unique(keys, return_inverse=True)
        store = self._doc.vocab.strings
        return np.array([convert(store[key]) for key in distinct.tolist()], dtype=dtype)[inverse]

    def count(self, mask: NDArray[np.bool_]) -> NDArray[np.int64]:
        """How many tokens of each sentence the mask holds."""
        return np.bincount(self.sentence_of[mask], minlength=self.n_sentences)

    def by_sentence(self, values: NDArray[Any], mask: NDArray[np.bool_]) -> list[list[Any]]:
        """The values that the mask holds, one list a sentence."""
        kept = values[mask].tolist()
        return [kept[a:b] for a, b in pairwise([0, *np.cumsum(self.count(mask)).tolist()])]

    def words(self, attribute: str = "ORTH") -> list[list[str]]:
        return self.by_sentence(self.strings(self.attribute(attribute)), self.is_word)

    def texts(self) -> list[str]:
        """Each sentence as it is written, with one space for any whitespace."""
        forms = self.strings(self.attribute("ORTH"))
        spaced = self.attribute("SPACY").astype(bool)
        spaced[:-1] |= np.diff(self.doc_indices) > 1
        spaced[self.bounds[1:] - 1] = False
        forms[spaced] += " "
        pieces = forms.tolist()
        return ["".join(pieces[a:b]) for a, b in pairwise(self.bounds.tolist())]
