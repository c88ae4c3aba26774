"""What a feature group is, and the columns that it hands to a learner."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..sentences import Sentences


class Annotation(Enum):
    """What a group may need from the Doc. The value is the component that provides it."""

    TAGS = "tagger"
    PARSE = "parser"
    ENTITIES = "ner"
    COREFERENCE = "coreference resolver"


@dataclass(frozen=True)
class Numbers:
    """One number a sentence."""

    values: NDArray[np.float32]


@dataclass(frozen=True)
class Categories:
    """One discrete value a sentence."""

    values: Sequence[str]


@dataclass(frozen=True)
class Texts:
    """One sequence of words or labels a sentence."""

    values: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Distances:
    """Each sentence's size. A learner adds up the sizes since its own last break."""

    values: NDArray[np.float32]


@dataclass(frozen=True)
class TokenKeys:
    """Hashes for the network to embed: one row a token, and each sentence's number of tokens."""

    values: NDArray[np.uint32]
    lengths: NDArray[np.int32]


Column = Numbers | Categories | Texts | Distances | TokenKeys
Columns = dict[str, Column]


@dataclass(frozen=True)
class FeatureTable:
    """One document as a learner sees it. Row i describes sentence i and the gap before it."""

    n_sentences: int
    columns: Columns
    domain: str | None = None


class Labelled(NamedTuple):
    sentences: Sentences
    breaks: NDArray[np.bool_]
    """Whether each sentence starts a paragraph. The first does."""


class FeatureGroup(ABC):
    """Named columns with one row a sentence. Column names are unique across all groups."""

    needs: ClassVar[frozenset[Annotation]] = frozenset()

    @abstractmethod
    def extract(self, sentences: Sentences) -> Columns:
        """The columns of a document of at least one sentence."""

    def fit(self, train: Sequence[Labelled], dev: Sequence[Labelled]) -> list[Columns] | None:
        """Learn what the group needs from text. `dev` may be empty.

        A group that would recognise its training text returns held-out columns for it.
        """
        return None

    def get_state(self) -> dict[str, Any]:
        """What `fit` learnt, in types that msgpack stores (NumPy arrays among them)."""
        return {}

    def set_state(self, state: dict[str, Any]) -> None:  # noqa: B027
        """Restore what `get_state` gave."""
