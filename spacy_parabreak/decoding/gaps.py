"""The places where a paragraph may start, and all that is known about each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..scoring.base import Task
from ..scoring.calibration import sigmoid

Flags = NDArray[np.bool_]
Values = NDArray[np.float64]

# A Doc keeps each probability as a string in its vocabulary, so there must be few of them.
_DECIMALS = 4


@dataclass(frozen=True, kw_only=True)
class Gaps:
    """Every array has one element a sentence, for the gap before it."""

    text: str = field(repr=False)
    """The source's text at its full length, with one mark for each block that is not prose."""
    starts: NDArray[np.int64]
    log_odds: Mapping[Task, Values]
    """By task, and NaN where no scorer gave any. Those of a paragraph are always known."""
    thresholds: Values
    kept: Flags
    """The first sentence, and the breaks that the text had already."""
    allowed: Flags
    """Where the model may break. Anywhere else, only the user's limit on length can."""
    breaks: Flags
    """Where a paragraph starts. Before decoding, these are the ones that are forced."""
    evidence: Mapping[str, Values] = field(default_factory=dict, repr=False)
    """If it was asked for: the log-odds that each feature group and scorer added."""

    def __len__(self) -> int:
        return len(self.starts)

    @cached_property
    def probabilities(self) -> Values:
        """That a paragraph starts at each gap."""
        return np.where(self.kept, 1.0, sigmoid(self.log_odds["paragraph"]))

    def shown_probabilities(self) -> list[float]:
        """As users get them. Only a kept break has 1, and no gap has 0."""
        step = 10.0**-_DECIMALS
        shown = np.where(self.kept, 1.0, self.probabilities.clip(step, 1 - step))
        return shown.round(_DECIMALS).tolist()

    def shifted(self, shift: float) -> "Gaps":
        moved = self.log_odds["paragraph"] + shift
        return replace(self, log_odds={**self.log_odds, "paragraph": moved})

    def where(self, rows: Flags | slice) -> "Gaps":
        changes: dict[str, Any] = {name: getattr(self, name)[rows] for name in _ARRAYS}
        for name in _TABLES:
            changes[name] = {key: values[rows] for key, values in getattr(self, name).items()}
        return replace(self, **changes)

    @classmethod
    def joined(cls, parts: Sequence["Gaps"], text: str) -> "Gaps":
        """`parts` have their offsets in `text` already."""
        columns: dict[str, Any] = {
            name: np.concatenate([getattr(part, name) for part in parts]) for name in _ARRAYS
        }
        for name, missing in _TABLES.items():
            tables = [(getattr(part, name), np.full(len(part), missing)) for part in parts]
            columns[name] = {
                key: np.concatenate([table.get(key, blank) for table, blank in tables])
                for key in dict.fromkeys(key for table, _ in tables for key in table)
            }
        return cls(text=text, **columns)


_TABLES = {"log_odds": np.nan, "evidence": 0.0}
_ARRAYS = [each.name for each in fields(Gaps) if each.name not in ("text", *_TABLES)]
