"""What a word model knows of one language, beside its network."""

from dataclasses import dataclass, field
from typing import Any

LIST_COMMA_MARK = "、"


@dataclass(frozen=True, kw_only=True)
class Marks:
    """The marks that the training text uses most."""

    stop: str
    question: str
    question_opener: str
    comma: str


@dataclass(frozen=True, kw_only=True)
class Usage:
    thresholds: dict[str, float] = field(default_factory=dict)
    """For "paragraph", "sentence" and "comma". Without the last, no commas are set."""
    is_spaced: bool = True
    marks: Marks | None = None
    """None if the model did not learn to punctuate."""
    spellings: dict[str, str] = field(default_factory=dict)
    """For words whose capitals are not just the first letter, as "nasa" or "l'europe".

    A key that ends in an apostrophe stands for any word after it.
    """

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Usage":
        return cls(**{**state, "marks": state["marks"] and Marks(**state["marks"])})
