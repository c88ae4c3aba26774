"""The sentences that a word model proposes."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Proposal:
    stretches: list[tuple[int, int]]
    """Each stretch without punctuation, from its first word to the sentence after it."""

    offsets: NDArray[np.int64]
    """Where sentences start inside the stretches, in order. No stretch's own start is one."""

    probabilities: NDArray[np.float64]
    """The chance of a paragraph at each offset, with the pauses weighed already."""

    threshold: float
    """The probability above which breaks give paragraphs of a natural length."""

    others: dict[Any, NDArray[np.float64]] = field(default_factory=dict)
    """By task, such as chapters, the scorers' log-odds at each offset, or NaN."""
