"""The ONNX graph of a BERT encoder and its head."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from onnx import TensorProto

from ..quantisation import is_quantised, restored
from ..runtime import Graph


def build_graph(
    weights: Mapping[str, Any],
    config: Mapping[str, Any],
    *,
    integers: bool,
    last_layer: int | None = None,
) -> bytes:
    """Maps one window's `embedded` subwords, `gaps` and `gap_inputs` to each gap's `log_odds`.

    With `last_layer`, it maps the subwords alone to their states there.
    """
    graph = _Graph(weights, config, integers)
    states = graph.norm("bert.embeddings.LayerNorm", "embedded")
    for number in range(last_layer or config["num_hidden_layers"]):
        states = graph.layer(f"bert.encoder.layer.{number}", states)
    inputs = {"embedded": TensorProto.FLOAT}
    if last_layer:
        return graph.serialised(inputs, [states])
    following = graph.op("Add", "gaps", graph.constant(np.int64(1)))
    sides = [graph.op("Gather", states, positions) for positions in ("gaps", following)]
    hidden = graph.gelu(graph.dense("hidden", graph.op("Concat", *sides, "gap_inputs", axis=1)))
    shortcut = graph.gelu(graph.dense("shortcut_hidden", "gap_inputs"))
    parts = [graph.dense("output", hidden), graph.dense("shortcut_output", shortcut)]
    inputs |= {"gaps": TensorProto.INT64, "gap_inputs": TensorProto.FLOAT}
    return graph.serialised(inputs, [graph.op("Add", *parts)])


class _Graph(Graph):
    def __init__(self, weights: Mapping[str, Any], config: Mapping[str, Any], integers: bool):
        super().__init__()
        self._weights, self._config, self._integers = weights, config, integers

    def layer(self, name: str, states: str) -> str:
        for part, inner in (("attention.output", self._attend), ("output", self._widen)):
            change = self.dense(f"{name}.{part}.dense", inner(name, states))
            states = self.norm(f"{name}.{part}.LayerNorm", self.op("Add", change, states))
        return states

    def dense(self, name: str, states: str) -> str:
        weight = self._weights[f"{name}.weight"]
        if self._integers and is_quantised(weight):
            steps, step_size, zero = self.results(3, "DynamicQuantizeLinear", states)
            product = self.op("MatMulInteger", steps, self.constant(weight["steps"].T), zero)
            scale = self.op("Mul", step_size, self.constant(weight["step_size"].ravel()))
            product = self.op("Mul", self.op("Cast", product, to=TensorProto.FLOAT), scale)
        else:
            product = self.op("MatMul", states, self.constant(restored(weight).T))
        return self.op("Add", product, self.constant(self._weights[f"{name}.bias"]))

    def norm(self, name: str, states: str) -> str:
        scale, shift = (self.constant(self._weights[f"{name}.{p}"]) for p in ("weight", "bias"))
        epsilon = self._config["layer_norm_eps"]
        return self.op("LayerNormalization", states, scale, shift, epsilon=epsilon)

    def gelu(self, states: str) -> str:
        """In the form that the runtime fuses into one step."""
        root, one, half = (self.constant(np.float32(value)) for value in (2**0.5, 1, 0.5))
        gate = self.op("Add", self.op("Erf", self.op("Div", states, root)), one)
        return self.op("Mul", self.op("Mul", states, gate), half)

    def _widen(self, name: str, states: str) -> str:
        return self.gelu(self.dense(f"{name}.intermediate.dense", states))

    def _attend(self, name: str, states: str) -> str:
        width, n_heads = self._config["hidden_size"], self._config["num_attention_heads"]
        by_head = self.constant(np.array([-1, n_heads, width // n_heads], dtype=np.int64))

        def heads(part: str, order: list[int]) -> str:
            projected = self.dense(f"{name}.attention.self.{part}", states)
            return self.op("Transpose", self.op("Reshape", projected, by_head), perm=order)

        scores = self.op("MatMul", heads("query", [1, 0, 2]), heads("key", [1, 2, 0]))
        scores = self.op("Mul", scores, self.constant(np.float32((width // n_heads) ** -0.5)))
        mixed = self.op("MatMul", self.op("Softmax", scores), heads("value", [1, 0, 2]))
        whole = self.constant(np.array([-1, width], dtype=np.int64))
        return self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), whole)
