"""One document, cut into sentences."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from spacy.attrs import ORTH, SPACY
from spacy.tokens import Doc, Token

from ..languages import LanguageData

T = TypeVar("T")


class TokenArrays:
    """A Doc's tokens that are not whitespace, one array element each."""

    def __init__(self, doc: Doc) -> None:
        # Each attribute costs a pass over the tokens, so the others are derived from these.
        orths, spaces = doc.to_array([ORTH, SPACY]).reshape(-1, 2).T
        distinct, rows = np.unique(orths, return_inverse=True)
        self.forms: list[str] = list(map(doc.vocab.strings.__getitem__, distinct.tolist()))
        """Each distinct token's text, so that work on a form is done once."""
        is_spaced = spaces != 0
        parts = np.array([*self.forms, *[form + " " for form in self.forms]], object)
        self.text = "".join(parts[rows + is_spaced * len(distinct)].tolist())
        """`doc.text`, without the object that it makes for each token."""
        lengths = np.fromiter(map(len, self.forms), np.int64)[rows]
        ends = np.cumsum(lengths + is_spaced) - is_spaced
        self.indices = np.flatnonzero(~np.fromiter(map(str.isspace, self.forms), bool)[rows])
        if len(self.indices) < len(rows):
            rows, lengths, ends = rows[self.indices], lengths[self.indices], ends[self.indices]
        self.form_rows = rows
        self.char_starts, self.char_ends = ends - lengths, ends

    def __len__(self) -> int:
        return len(self.indices)

    def at_token_starts(self, offsets: list[int]) -> list[int]:
        """Those of the offsets at which a token starts."""
        if not offsets or not len(self):
            return []
        places = np.array(offsets)
        nearest = self.char_starts.take(np.searchsorted(self.char_starts, places), mode="clip")
        return places[nearest == places].tolist()

    def from_offsets(self, offsets: Iterable[int]) -> NDArray[np.int64]:
        """The distinct tokens at or after these offsets, and the first token, as Doc indices."""
        is_chosen = np.zeros(len(self) + 1, dtype=bool)
        is_chosen[np.searchsorted(self.char_starts, [0, *offsets])] = True
        return self.indices[is_chosen[:-1]]


@dataclass(eq=False)
class Sentences:
    """The units that features describe. They need not be `doc.sents`."""

    doc: Doc
    language: LanguageData
    starts: NDArray[np.int64]
    """The index of each sentence's first token, which is never whitespace."""

    def __post_init__(self) -> None:
        self._views: dict[type, Any] = {}

    def __len__(self) -> int:
        return len(self.starts)

    @classmethod
    def at_offsets(
        cls, doc: Doc, language: LanguageData, arrays: TokenArrays, offsets: Iterable[int]
    ) -> "Sentences":
        sentences = cls(doc, language, arrays.from_offsets(offsets))
        sentences.arrays = arrays
        return sentences

    def view(self, kind: type[T]) -> T:
        """`kind(self)`, built once: the home of work that several feature groups share."""
        if kind not in self._views:
            self._views[kind] = kind(self)  # type: ignore[call-arg]
        return self._views[kind]

    @cached_property
    def arrays(self) -> TokenArrays:
        return TokenArrays(self.doc)

    @cached_property
    def bounds(self) -> NDArray[np.int64]:
        """Sentence i has the elements of `arrays` from `bounds[i]` up to `bounds[i + 1]`."""
        return np.append(np.searchsorted(self.arrays.indices, self.starts), len(self.arrays))

    @cached_property
    def char_starts(self) -> NDArray[np.int64]:
        return self.arrays.char_starts[self.bounds[:-1]]

    @cached_property
    def char_ends(self) -> NDArray[np.int64]:
        return self.arrays.char_ends[self.bounds[1:] - 1]

    def texts(self, text: str) -> list[str]:
        """Each sentence's slice of the Doc's `text`."""
        bounds = zip(self.char_starts.tolist(), self.char_ends.tolist(), strict=True)
        return [text[start:end] for start, end in bounds]

    @cached_property
    def tokens(self) -> list[list[Token]]:
        """Each sentence's tokens, without those that are whitespace."""
        bounds = pairwise([*self.starts.tolist(), len(self.doc)])
        return [[t for t in self.doc[start:end] if not t.is_space] for start, end in bounds]
