"""ONNX Runtime: building a graph, and the sessions that run it."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from tqdm import tqdm

T = TypeVar("T")

RUNTIME_DOMAIN = "com.microsoft"

_OPSET, _IR_VERSION = 17, 8
_SECONDS_BEFORE_PROGRESS = 3
_CPU = "CPUExecutionProvider"
_GPUS = ("CUDAExecutionProvider", "ROCMExecutionProvider", "DmlExecutionProvider")


class Graph:
    """Each method adds to the graph, and returns the name of its result."""

    def __init__(self) -> None:
        import onnx

        self._onnx = onnx
        self._model = onnx.helper.make_model(
            onnx.helper.make_graph([], "paragraph_breaker", [], []),
            opset_imports=[
                onnx.helper.make_opsetid("", _OPSET),
                onnx.helper.make_opsetid(RUNTIME_DOMAIN, 1),
            ],
            ir_version=_IR_VERSION,
        )
        self._graph = self._model.graph

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        return self.results(1, kind, *inputs, **attributes)[0]

    def results(self, count: int, kind: str, *inputs: str, **attributes: Any) -> list[str]:
        names = [f"{kind}_{len(self._graph.node)}_{number}" for number in range(count)]
        self._graph.node.append(self._onnx.helper.make_node(kind, inputs, names, **attributes))
        return names

    def constant(self, value: Any) -> str:
        name = f"constant_{len(self._graph.initializer)}"
        array = np.array(value, dtype=np.int64) if isinstance(value, list) else np.asarray(value)
        self._graph.initializer.append(self._onnx.numpy_helper.from_array(array, name))
        return name

    def serialised(self, inputs: Mapping[str, int], outputs: Sequence[str]) -> bytes:
        """`inputs` gives the type of each. The outputs are floats."""
        declare = self._onnx.helper.make_tensor_value_info
        self._graph.input.extend(declare(name, kind, None) for name, kind in inputs.items())
        floats = self._onnx.TensorProto.FLOAT
        self._graph.output.extend(declare(name, floats, None) for name in outputs)
        return self._model.SerializeToString()


class Session:
    """It opens at the first use in each process: a session's threads do not survive a fork."""

    def __init__(self, build: Callable[..., bytes]) -> None:
        """`build` takes `integers`, which a GPU does without."""
        self._build = build
        # One from before a fork stays, since closing it would wait for its threads.
        self._opened: dict[int, Any] = {}

    def run(self, feed: Mapping[str, Any]) -> list[Any]:
        if os.getpid() not in self._opened:
            self._opened[os.getpid()] = self._open()
        return self._opened[os.getpid()].run(None, feed)

    def _open(self) -> Any:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        threads = os.environ.get("OMP_NUM_THREADS", "")
        options.intra_op_num_threads = int(threads) if threads.isdecimal() else 0
        options.log_severity_level = 3
        if gpus := [name for name in _GPUS if name in onnxruntime.get_available_providers()]:
            graph = self._build(integers=False)
            session = onnxruntime.InferenceSession(graph, options, [*gpus, _CPU])
            if session.get_providers() != [_CPU]:
                return session
        return onnxruntime.InferenceSession(self._build(integers=True), options, [_CPU])


def with_progress(windows: Sequence[T]) -> Iterable[T]:
    """A terminal shows a bar once a text has taken some seconds."""
    if len(windows) < 3 or os.environ.get("TQDM_DISABLE"):
        return windows
    return tqdm(
        windows, "reading", unit="window", delay=_SECONDS_BEFORE_PROGRESS, leave=False, disable=None
    )
