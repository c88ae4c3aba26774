"""The word model: where sentences, paragraphs, marks and capitals belong in a run of words."""

import zlib
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import asdict
from typing import Any, ClassVar

import numpy as np
import srsly

from ...errors import ParabreakError
from ..quantisation import restored
from . import inputs
from .network import Floats, embed, forward
from .usage import Usage

FORMAT = 2
_WORDS_AT_ONCE = 4096


class WordModel:
    """It reads the first of its languages, and `for_language` gives it another."""

    name: ClassVar[str] = "word model"

    def __init__(
        self,
        keys: Sequence[str],
        weights: Sequence[Any],
        dilations: Sequence[int],
        languages: Mapping[str, Usage],
    ) -> None:
        """`weights` are the embeddings and then those of `forward`, and may be quantised."""
        self.vocabulary = {key: row for row, key in enumerate(keys, inputs.N_FIXED_ROWS)}
        self.dilations = list(dilations)
        self.languages = dict(languages)
        self.lang = next(iter(languages))
        self.weights = [restored(each) for each in weights]
        self._stored = list(weights)

    def for_language(self, lang: str) -> "WordModel":
        if lang == self.lang or lang not in self.languages:
            return self
        reader = copy(self)
        reader.lang = lang
        return reader

    @property
    def usage(self) -> Usage:
        return self.languages[self.lang]

    @property
    def threshold(self) -> float:
        """A break needs a probability above this."""
        return self.usage.thresholds.get("paragraph", 0.5)

    def predict(self, words: Sequence[str]) -> Floats:
        """The log-odds of each of the network's heads for each word, a block at a time."""
        table, *weights = self.weights
        reach = sum(self.dilations)
        margin = reach + inputs.REACH
        result = np.empty((len(words), len(weights[-1])), dtype=np.float32)
        for start in range(0, len(words), _WORDS_AT_ONCE):
            low, end = max(start - margin, 0), min(start + _WORDS_AT_ONCE, len(words))
            (rows,) = inputs.encode([words[low : end + margin]], self.vocabulary, self.lang)
            rows = np.pad(rows, ((reach, reach), (0, 0)), constant_values=inputs.NOTHING)
            log_odds = forward(embed(table, rows), weights, self.dilations)
            result[start:end] = log_odds[reach + start - low :][: end - start]
        return result

    def to_bytes(self) -> bytes:
        state = {
            "format": FORMAT,
            "keys": list(self.vocabulary),
            "weights": self._stored,
            "dilations": self.dilations,
            "languages": {lang: asdict(usage) for lang, usage in self.languages.items()},
        }
        return zlib.compress(srsly.msgpack_dumps(state))

    @classmethod
    def from_bytes(cls, data: bytes) -> "WordModel":
        try:
            state: Any = srsly.msgpack_loads(zlib.decompress(data))
            version = state["format"]
        except (zlib.error, ValueError, KeyError, TypeError):
            raise ParabreakError("The word model is damaged. Install or save it again.") from None
        if version not in range(1, FORMAT + 1):
            raise ParabreakError(
                f"The word model has format {version}, and this release reads formats up to "
                f"{FORMAT}. Upgrade spacy-parabreak."
            )
        if version == 1:
            state = _from_format_1(state)
        languages = {lang: Usage.from_state(each) for lang, each in state["languages"].items()}
        return cls(state["keys"], state["weights"], state["dilations"], languages)


def _from_format_1(state: dict[str, Any]) -> dict[str, Any]:
    """It had one language, no marks, and step sizes of 16 bits."""

    def migrated(steps: Any, size: Any) -> Any:
        if steps.ndim == 1:
            return steps * size.astype(np.float32)
        lines = steps.reshape(-1, steps.shape[-1])
        return {"steps": lines, "step_size": size.reshape(-1, 1).astype(np.float32)}

    return {
        "keys": state["keys"],
        "weights": [migrated(*each) for each in state["weights"]],
        "dilations": state["shape"]["dilations"],
        "languages": {"": {"thresholds": {"paragraph": state["threshold"]}, "marks": None}},
    }
