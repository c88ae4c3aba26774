"""A trained transformer, and how it scores a text of any length in overlapping windows."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property, partial
from itertools import chain, pairwise
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ...text.words import bare
from ..base import ByTask, Passage
from ..learner import LogOdds
from ..quantisation import restored
from ..runtime import Session
from ..words.reading import MarksOffer
from .inputs import WINDOW, gap_inputs, gaps_in_window, to_subwords
from .marks import MarksHead

_STRIDE = 150
# Words need less context than gaps do.
_WORD_STRIDE = 215
_WORD_CHARACTERS, _WORD_SUBWORDS = 40, 4


@dataclass(eq=False)
class Transformer:
    name: ClassVar[str] = "transformer"
    config: dict[str, Any]
    """The encoder's shape, as `transformers.BertConfig` names it."""
    weights: dict[str, Any]
    """By their names in PyTorch. Large matrices are quantised."""
    tokenizer_json: str
    separator_id: int
    """It stands before each sentence, and opens each window."""
    statistics: dict[str, Sequence[float]]
    """The mean and deviation of each feature column that it reads."""
    domains: list[str]
    marks: dict[str, Any] | None = None
    """The fields of a `MarksHead` that was trained on these weights."""

    def __post_init__(self) -> None:
        self._sessions: dict[int | None, Session] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Transformer, tuple(self.get_state().values())

    def get_state(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @cached_property
    def tokenizer(self) -> Any:
        from tokenizers import Tokenizer

        return Tokenizer.from_str(self.tokenizer_json)

    def score(self, passage: Passage) -> ByTask:
        """One for each sentence. A window counts for more the nearer a gap is to its middle."""
        texts = list(map(bare, passage.texts)) if passage.is_bare else passage.texts
        ids, gaps = to_subwords(texts, self.tokenizer, self.separator_id)
        inputs = gap_inputs(passage.table, self.statistics, self.domains)
        totals, weights = np.zeros((2, len(gaps)))
        for start in _window_starts(len(ids), _STRIDE):
            inside = gaps_in_window(gaps, start)
            places = gaps[inside] - start
            weight = (1.0 + np.minimum(places, WINDOW - places)) ** 2
            totals[inside] += weight * self._run(ids[start:][:WINDOW], places + 1, inputs[inside])
            weights[inside] += weight
        return {"paragraph": (totals / weights).astype(np.float32)}

    def offer_marks(self, lang: str, *, is_alone: bool) -> MarksOffer | None:
        if is_alone or not self.marks or self.marks["lang"] != lang:
            return None
        return MarksHead(**self.marks).offer(self)

    def word_states(self, words: Sequence[str], layer: int) -> NDArray[np.float32]:
        """The state of each word's first subword, in the window whose middle is nearest."""
        encode = self.tokenizer.encode
        pieces = [
            encode(word[:_WORD_CHARACTERS].lower(), add_special_tokens=False).ids[:_WORD_SUBWORDS]
            or [self.separator_id]
            for word in words
        ]
        ids = np.fromiter(chain.from_iterable(pieces), np.int32)
        firsts = np.cumsum([0, *map(len, pieces[:-1])])
        starts = _window_starts(len(ids), _WORD_STRIDE)
        seams = np.searchsorted(firsts, [(a + b + WINDOW) // 2 for a, b in pairwise(starts)])
        parts = []
        for start, places in zip(starts, np.split(firsts, seams), strict=True):
            feed = {"embedded": self._embedded(ids[start:][:WINDOW])}
            parts.append(self._session(layer).run(feed)[0][places - start + 1])
        return np.concatenate(parts)

    def _run(
        self, ids: NDArray[np.int32], gaps: NDArray[np.int64], inputs: NDArray[np.float32]
    ) -> LogOdds:
        embedded = self._embedded(ids)
        embedded[gaps] += inputs @ self.weights["features.weight"].T + self.weights["features.bias"]
        feed = {"embedded": embedded, "gaps": gaps, "gap_inputs": inputs}
        return self._session().run(feed)[0].ravel()

    def _embedded(self, ids: NDArray[np.int32]) -> NDArray[np.float32]:
        def embed(kind: str, rows: Any) -> Any:
            return restored(self.weights[f"bert.embeddings.{kind}_embeddings.weight"], rows)

        embedded = embed("word", np.append(self.separator_id, ids))
        embedded += embed("position", slice(len(embedded))) + embed("token_type", 0)
        return embedded

    def _session(self, last_layer: int | None = None) -> Session:
        from .graph import build_graph

        build = partial(build_graph, self.weights, self.config, last_layer=last_layer)
        return self._sessions.setdefault(last_layer, Session(build))


def _window_starts(n_subwords: int, stride: int) -> list[int]:
    spare = max(n_subwords - WINDOW, 0)
    return np.linspace(0, spare, -(-spare // stride) + 1).astype(int).tolist()
