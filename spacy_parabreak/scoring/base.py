"""What a scorer reads, and the interface that every scorer has."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from ..features.base import FeatureTable
from ..text.hints import Hints

Task = Literal["paragraph", "chapter"]
ByTask = Mapping[Task, NDArray[np.floating]]


@dataclass(frozen=True)
class Passage:
    """A run of sentences. Row i describes sentence i and the gap before it."""

    table: FeatureTable
    read_texts: Callable[[], list[str]]
    """Called only if a scorer reads the sentences themselves."""
    is_bare: bool = False
    """Whether it has no punctuation, so that its sentences are proposals."""
    offsets: NDArray[np.int64] | None = None
    """Where each sentence starts in the text of `hints`, or -1 where its gap is settled."""
    hints: Hints = field(default_factory=Hints)
    annotated: Collection[str] = ()
    """The table's columns that a blank Doc would lack."""
    needed: NDArray[np.bool_] | None = None
    """The gaps whose score can matter, or None for all. A slow scorer may give the others NaN."""

    def __len__(self) -> int:
        return self.table.n_sentences

    @cached_property
    def texts(self) -> list[str]:
        return self.read_texts()


class Scorer(Protocol):
    name: ClassVar[str]
    """As `parabreak explain` shows it, and as a saved model lists it."""

    def score(self, passage: Passage) -> ByTask:
        """For each sentence, the log-odds that a paragraph starts there, and of any other task."""


class SavedScorer(Scorer, Protocol):
    def get_state(self) -> dict[str, Any]:
        """The keyword arguments that make it again, in types that msgpack stores."""
