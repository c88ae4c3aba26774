"""One document, cut into sentences."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc, Token

from ..languages import LanguageData


@dataclass(eq=False)
class Sentences:
    """The units that features describe. They need not be `doc.sents`."""

    doc: Doc
    language: LanguageData
    starts: NDArray[np.int64]
    """The index of each sentence's first token, which is never whitespace."""

    def __len__(self) -> int:
        return len(self.starts)

    @cached_property
    def tokens(self) -> list[list[Token]]:
        """Each sentence's tokens, without those that are whitespace."""
        bounds = pairwise([*self.starts.tolist(), len(self.doc)])
        return [[t for t in self.doc[start:end] if not t.is_space] for start, end in bounds]
