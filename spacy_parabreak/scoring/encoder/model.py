"""A trained transformer, and how it scores a text of any length in overlapping windows."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from importlib.util import find_spec
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ...errors import ParabreakError
from ...text.words import bare
from ..base import Passage
from ..learner import LogOdds
from ..quantisation import restored
from .inputs import WINDOW, gap_inputs, gaps_in_window, to_subwords

RUNTIME_MODULES = ("onnxruntime", "onnx", "tokenizers")

_STRIDE = 150
_CPU = "CPUExecutionProvider"
_GPUS = ("CUDAExecutionProvider", "ROCMExecutionProvider", "DmlExecutionProvider")


def _check_runtime() -> None:
    if not all(map(find_spec, RUNTIME_MODULES)):
        raise ParabreakError(
            "An accurate model needs ONNX Runtime. In a checkout of spacy-parabreak, "
            "run: pip install '.[accurate]'"
        )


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

    def __post_init__(self) -> None:
        _check_runtime()
        # A session's threads do not survive a fork, and closing it there would wait for them.
        self._sessions: dict[int, Any] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Transformer, tuple(self.get_state().values())

    def get_state(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @cached_property
    def tokenizer(self) -> Any:
        from tokenizers import Tokenizer

        return Tokenizer.from_str(self.tokenizer_json)

    def log_odds(self, passage: Passage) -> LogOdds:
        """One for each sentence. A window counts for more the nearer a gap is to its middle."""
        texts = list(map(bare, passage.texts)) if passage.is_bare else passage.texts
        ids, gaps = to_subwords(texts, self.tokenizer, self.separator_id)
        inputs = gap_inputs(passage.table, self.statistics, self.domains)
        totals, weights = np.zeros((2, len(gaps)))
        spare = max(len(ids) - WINDOW, 0)
        for start in np.linspace(0, spare, -(-spare // _STRIDE) + 1).astype(int).tolist():
            inside = gaps_in_window(gaps, start)
            places = gaps[inside] - start
            weight = (1.0 + np.minimum(places, WINDOW - places)) ** 2
            totals[inside] += weight * self._run(ids[start:][:WINDOW], places + 1, inputs[inside])
            weights[inside] += weight
        return (totals / weights).astype(np.float32)

    def _run(
        self, ids: NDArray[np.int32], gaps: NDArray[np.int64], inputs: NDArray[np.float32]
    ) -> LogOdds:
        def embed(kind: str, rows: Any) -> Any:
            return restored(self.weights[f"bert.embeddings.{kind}_embeddings.weight"], rows)

        embedded = embed("word", np.append(self.separator_id, ids))
        embedded += embed("position", slice(len(embedded))) + embed("token_type", 0)
        embedded[gaps] += inputs @ self.weights["features.weight"].T + self.weights["features.bias"]
        feed = {"embedded": embedded, "gaps": gaps, "gap_inputs": inputs}
        return self._session().run(None, feed)[0].ravel()

    def _session(self) -> Any:
        if os.getpid() not in self._sessions:
            self._sessions[os.getpid()] = self._open_session()
        return self._sessions[os.getpid()]

    def _open_session(self) -> Any:
        import onnxruntime

        from .graph import build_graph

        options = onnxruntime.SessionOptions()
        threads = os.environ.get("OMP_NUM_THREADS", "")
        options.intra_op_num_threads = int(threads) if threads.isdecimal() else 0
        gpus = [name for name in _GPUS if name in onnxruntime.get_available_providers()]
        if gpus:
            graph = build_graph(self.weights, self.config, integers=False)
            session = onnxruntime.InferenceSession(graph, options, [*gpus, _CPU])
            if session.get_providers() != [_CPU]:
                return session
        graph = build_graph(self.weights, self.config, integers=True)
        return onnxruntime.InferenceSession(graph, options, [_CPU])
