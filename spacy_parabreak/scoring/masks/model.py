"""The trained head, and how it scores a text of any length window by window."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from ...errors import ParabreakError
from ..base import ByTask, Passage
from .base_model import FOLDER_VARIABLE, BaseModel, Reading, check_installed, load_base
from .windows import windows

_SECONDS_BEFORE_PROGRESS = 3


@dataclass(eq=False)
class Masks:
    """It holds none of the base model, which is loaded at the first text."""

    name: ClassVar[str] = "masks"
    base: str
    """A model on the Hugging Face Hub, or a folder."""
    revision: str | None
    fingerprint: str
    layers: list[int]
    """Those whose states the head reads."""
    weights: NDArray[np.float32]
    """One for each of the `head_inputs`."""
    bias: float

    def __post_init__(self) -> None:
        check_installed()

    def get_state(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def score(self, passage: Passage) -> ByTask:
        base = self._base_model()
        # The base model has read little text without capitals and stops.
        texts = (f"{text.capitalize()}." for text in passage.texts)
        sentences = list(
            map(base.encoding.of_sentence, texts if passage.is_bare else passage.texts)
        )
        log_odds = np.zeros(len(sentences), dtype=np.float32)
        for read, scored in tqdm(
            list(windows(list(map(len, sentences)))),
            desc="best",
            unit="window",
            delay=_SECONDS_BEFORE_PROGRESS,
            leave=False,
            disable=None,
        ):
            scores = head_inputs(base.read(sentences[read], self.layers)) @ self.weights + self.bias
            log_odds[scored] = scores[scored.start - read.start : scored.stop - read.start]
        return {"paragraph": log_odds}

    def _base_model(self) -> BaseModel:
        base = load_base(self.base, self.revision)
        if base.fingerprint != self.fingerprint:
            raise ParabreakError(
                f"The head was trained on other weights than those in {base.network.name_or_path}. "
                f"Set {FOLDER_VARIABLE} to a folder that holds {self.base}, or unset it."
            )
        return base


def head_inputs(reading: Reading) -> NDArray[np.float32]:
    """The base model's odds lie higher in one text than in the next, so their mean stands apart."""
    odds, states = reading
    mean = np.full_like(odds, odds[1:].mean() if len(odds) > 1 else odds[0])
    return np.column_stack([odds - mean, mean, states.reshape(len(odds), -1)])
