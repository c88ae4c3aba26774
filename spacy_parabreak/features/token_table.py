"""A Doc's annotation as arrays and plain lists, which are far quicker than Token objects."""

from collections.abc import Callable
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..sentences import Sentences

NO_TOKEN = -1

Hashes = NDArray[np.uint64]
Mask = NDArray[np.bool_]
Places = NDArray[np.int64]
"""One token of each sentence, or `NO_TOKEN`."""


class TokenTable:
    """One element for each token that is not whitespace. Get it with `sentences.view`."""

    def __init__(self, sentences: Sentences) -> None:
        self._doc = sentences.doc
        self._attributes: dict[str, Hashes] = {}
        self.doc_indices = sentences.arrays.indices
        self.bounds = sentences.bounds
        self.n_sentences = len(sentences)
        self.sentence_of = np.repeat(
            np.arange(self.n_sentences, dtype=np.int32), np.diff(self.bounds)
        )

    def __len__(self) -> int:
        return len(self.doc_indices)

    def __getitem__(self, name: str) -> Hashes:
        """One of spaCy's token attributes, such as "POS". All groups share the array."""
        if name not in self._attributes:
            values = np.asarray(self._doc.to_array(name), dtype=np.uint64)
            self._attributes[name] = values[self.doc_indices]
        return self._attributes[name]

    def attribute_or(self, name: str, fallback: str) -> Hashes:
        """The attribute `name`, and `fallback` for the tokens that lack it."""
        values = self[name]
        return values if values.all() else np.where(values, values, self[fallback])

    @cached_property
    def is_word(self) -> Mask:
        """A word is a token that is not punctuation."""
        return (self["IS_PUNCT"] | self["IS_QUOTE"]) == 0

    def is_any(self, name: str, labels: tuple[str, ...]) -> Mask:
        hashes = np.array([self._doc.vocab.strings[label] for label in labels], dtype=np.uint64)
        return np.isin(self[name], hashes)

    def has_morph(self, feature: str) -> Mask:
        analyses, analysis_of = self._morphology
        return np.array([feature in each for each in analyses], dtype=bool)[analysis_of]

    def distinct(self, hashes: Hashes) -> tuple[list[str], NDArray[np.intp]]:
        """The different strings behind these hashes, and which of them each hash stands for."""
        values, index = np.unique(hashes, return_inverse=True)
        return self._texts_of(values), index

    def strings(
        self, hashes: Hashes, convert: Callable[[str], Any] = str, dtype: type = object
    ) -> NDArray[Any]:
        """The strings behind these hashes, with `convert` called once for each distinct one."""
        texts, index = self.distinct(hashes)
        return np.array(list(map(convert, texts)), dtype=dtype)[index]

    def first(self, mask: Mask) -> Places:
        tokens = np.flatnonzero(mask)
        found, positions = np.unique(self.sentence_of[tokens], return_index=True)
        first = np.full(self.n_sentences, NO_TOKEN)
        first[found] = tokens[positions]
        return first

    def labels(self, name: str, places: Places) -> list[str]:
        """The attribute at these places, and "" for `NO_TOKEN`."""
        return self._texts_of(np.where(places == NO_TOKEN, np.uint64(0), self[name][places]))

    def count(self, mask: Mask) -> NDArray[np.int64]:
        """How many tokens of each sentence the mask holds."""
        return np.bincount(self.sentence_of[mask], minlength=self.n_sentences)

    def by_sentence(self, values: NDArray[Any], mask: Mask) -> list[list[Any]]:
        """The values that the mask holds, one list a sentence."""
        kept = values[mask].tolist()
        return [kept[a:b] for a, b in pairwise([0, *np.cumsum(self.count(mask)).tolist()])]

    def words(self, attribute: str = "ORTH") -> list[list[str]]:
        return self.by_sentence(self.strings(self[attribute]), self.is_word)

    def texts(self) -> list[str]:
        """Each sentence as it is written, with one space for any whitespace."""
        forms = self.strings(self["ORTH"])
        spaced = self["SPACY"].astype(bool)
        spaced[:-1] |= np.diff(self.doc_indices) > 1
        spaced[self.bounds[1:] - 1] = False
        forms[spaced] += " "
        pieces = forms.tolist()
        return ["".join(pieces[a:b]) for a, b in pairwise(self.bounds.tolist())]

    @cached_property
    def _morphology(self) -> tuple[list[str], NDArray[np.intp]]:
        return self.distinct(self["MORPH"])

    def _texts_of(self, hashes: Hashes) -> list[str]:
        store: Any = self._doc.vocab.strings
        try:
            return list(map(store.__getitem__, hashes.tolist()))
        except KeyError:  # A Doc built from arrays may have hashes that its vocabulary lacks.
            return [store[each] if each in store else str(each) for each in hashes.tolist()]
