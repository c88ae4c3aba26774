"""The word model: where sentences and paragraphs start in a run of words."""

import zlib
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
import srsly

from ...errors import ParabreakError
from ..base import Passage
from . import inputs
from .network import HEADS, PARAGRAPH, Floats, Rows, build_network, parameters

FORMAT = 1
_WORDS_AT_ONCE = 4096
# Embeddings make up most of the file, and lose nothing measurable at six bits.
_LEVELS = {"E": 31}
_DEFAULT_LEVELS = 127


class WordModel:
    name: ClassVar[str] = "word model"

    def __init__(
        self,
        keys: Sequence[str],
        *,
        embed_width: int = 64,
        width: int = 96,
        dilations: Sequence[int] = (1, 2, 1, 4, 8, 16, 2, 1),
        threshold: float = 0.5,
    ) -> None:
        """An untrained model that knows `keys`. A break needs a probability above `threshold`."""
        self.vocabulary = {key: row for row, key in enumerate(keys, inputs.N_FIXED_ROWS)}
        self.threshold = threshold
        self.reach = sum(dilations)
        self._shape: dict[str, Any] = {
            "embed_width": embed_width,
            "width": width,
            "dilations": list(dilations),
        }
        self._latest: tuple[list[str], Floats] | None = None
        self.network = build_network(n_rows=inputs.N_FIXED_ROWS + len(keys), **self._shape)

    def predict(self, words: Sequence[str]) -> Floats:
        """The log-odds of each of the network's heads for each word, a block at a time."""
        margin = self.reach + inputs.REACH
        result = np.empty((len(words), len(HEADS)), dtype=np.float32)
        for start in range(0, len(words), _WORDS_AT_ONCE):
            low, end = max(start - margin, 0), min(start + _WORDS_AT_ONCE, len(words))
            rows = self.pad(inputs.encode(words[low : end + margin], self.vocabulary))
            result[start:end] = self.network.predict(rows)[self.reach + start - low :][
                : end - start
            ]
        return result

    def read(self, words: list[str]) -> Floats:
        """As `predict`, and kept: the words whose sentences it proposes are then scored."""
        latest = self._latest
        if latest is None or latest[0] != words:
            latest = self._latest = words, self.predict(words)
        return latest[1]

    def log_odds(self, passage: Passage) -> Floats:
        sentences = [text.split() for text in passage.texts]
        starts = np.cumsum([0, *map(len, sentences[:-1])])
        return self.read([word for words in sentences for word in words])[starts, PARAGRAPH]

    def pad(self, rows: Rows) -> Rows:
        return np.pad(rows, ((self.reach, self.reach), (0, 0)), constant_values=inputs.NOTHING)

    def to_bytes(self) -> bytes:
        weights = [
            _quantise(np.asarray(layer.get_param(name)), _LEVELS.get(name, _DEFAULT_LEVELS))
            for layer, name in parameters(self.network)
        ]
        state = {
            "format": FORMAT,
            "keys": list(self.vocabulary),
            "shape": self._shape,
            "threshold": self.threshold,
            "weights": weights,
        }
        return zlib.compress(srsly.msgpack_dumps(state))

    @classmethod
    def from_bytes(cls, data: bytes) -> "WordModel":
        try:
            state: Any = srsly.msgpack_loads(zlib.decompress(data))
            version = state["format"]
        except (zlib.error, ValueError, KeyError, TypeError):
            raise ParabreakError("The word model is damaged. Install or save it again.") from None
        if version != FORMAT:
            raise ParabreakError(
                f"The word model has format {version}, and this release reads format {FORMAT}. "
                "Upgrade spacy-parabreak."
            )
        model = cls(state["keys"], threshold=state["threshold"], **state["shape"])
        for (layer, name), (steps, size) in zip(
            parameters(model.network), state["weights"], strict=True
        ):
            layer.set_param(name, steps * size.astype(np.float32))
        return model

    def __reduce__(self) -> tuple[Any, ...]:
        return WordModel.from_bytes, (self.to_bytes(),)


def _quantise(values: Floats, levels: int) -> tuple[Any, Any]:
    """Whole steps, and each line's step size. Quantising the result again changes nothing."""
    size = (np.abs(values).max(axis=-1, keepdims=True) / levels).astype(np.float16)
    steps = np.divide(values, size, out=np.zeros_like(values), where=size > 0)
    return np.clip(steps.round(), -levels, levels).astype(np.int8), size
