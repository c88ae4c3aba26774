"""What a recipe of a fast model can say under `options`."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import TypeVar

from ...errors import ParabreakError
from ..recipe import Corpus, Recipe

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Options:
    languages: list[str]
    """Those that get a model. `xx` is one model for all the corpora, without their words."""
    features: list[str]
    optional_features: list[str] = field(default_factory=list)
    annotator: str | None = None
    annotated: dict[str, int] = field(default_factory=dict)
    """By corpus: the annotator reads one document in so many of its `train`."""
    teachers: dict[str, str] = field(default_factory=dict)
    """By corpus, the model whose probabilities soften the targets."""
    weights: dict[str, float] = field(default_factory=dict)
    """By corpus, how often its `train` is read beside that of others. The first match counts."""
    extra_weight: float = 0.0
    """The same for each corpus's extra text."""
    max_words: int | None = None
    """The most that is read of one file."""
    rows: int = 40_000
    """The size of the embedding table."""
    learn_rate: float = 0.004
    weight_decay: float = 0.15
    dropout: float = 0.1
    token_dropout: float = 0.1
    runs_a_step: int = 10
    calibrated_alone: list[str] = field(default_factory=list)
    """Languages with enough `dev` for thresholds of their own. The others share theirs."""

    @classmethod
    def of(cls, recipe: Recipe) -> "Options":
        try:
            return cls(**recipe.options)
        except TypeError as error:
            raise ParabreakError(f"The recipe {recipe.name} has wrong options: {error}.") from None

    def weight(self, corpus: Corpus) -> float:
        return _first_match(corpus, self.weights) or 1.0

    def annotate_every(self, corpus: Corpus) -> int | None:
        return _first_match(corpus, self.annotated)

    def teacher(self, corpus: Corpus) -> str | None:
        return _first_match(corpus, self.teachers)


def _first_match(corpus: Corpus, by_pattern: dict[str, T]) -> T | None:
    name = corpus.folder.name
    return next((value for key, value in by_pattern.items() if fnmatchcase(name, key)), None)
