"""The ONNX graph of an encoder's layers. training/encoder/network.py has them in PyTorch.

It is built as a model loads, so that one file of weights gives integer arithmetic on a CPU and
floats on a GPU, and outlives any version of ONNX.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto

from ..quantisation import quantised, restored
from ..runtime import RUNTIME_DOMAIN, Graph
from .shape import STATE_LEVELS, WEIGHT_LEVELS, Shape

LONGEST_WINDOW = 1024
_INPUTS = {
    "embedded": TensorProto.FLOAT,
    "queries": TensorProto.INT64,
    "keys": TensorProto.INT64,
    "bias": TensorProto.FLOAT,
    "places": TensorProto.INT64,
}


def feed(embedded: NDArray[np.float32], shape: Shape) -> dict[str, Any]:
    queries, keys, is_seen = shape.blocks(length := len(embedded))
    return {
        "embedded": embedded,
        "queries": queries,
        "keys": keys,
        "bias": np.where(is_seen, np.float32(0), np.float32(-1e4))[:, None],
        "places": np.arange(length),
    }


def build_graph(
    weights: Mapping[str, Any], shape: Shape, layers: Sequence[int], *, integers: bool
) -> bytes:
    """Maps a window's `feed` to its states after each of `layers`, which count from 1."""
    graph = _Layers(weights, shape, integers)
    states = ["embedded"]
    for number in range(max(layers)):
        states.append(graph.layer(number, states[-1]))
    return graph.serialised(_INPUTS, [states[layer] for layer in layers])


class _Layers(Graph):
    def __init__(self, weights: Mapping[str, Any], shape: Shape, integers: bool) -> None:
        super().__init__()
        self._weights, self._shape, self._integers = weights, shape, integers
        self._turns = {}
        for is_global in (False, True):
            angles = shape.angles(LONGEST_WINDOW, is_global=is_global)
            self._turns[is_global] = self.constant(np.cos(angles)), self.constant(np.sin(angles))

    def layer(self, number: int, states: str) -> str:
        name = f"layers.{number}"
        normed = self._norm(f"{name}.attn_norm", states) if number else states
        heads = self._products(f"{name}.attn.Wqkv", normed, 3)
        mixed = self._attend(*heads, is_global=self._shape.is_global(number))
        states = self.op("Add", states, *self._products(f"{name}.attn.Wo", mixed))
        opened, gate = self._products(f"{name}.mlp.Wi", self._norm(f"{name}.mlp_norm", states), 2)
        gated = self.op("Mul", self._activated(opened), gate)
        return self.op("Add", states, *self._products(f"{name}.mlp.Wo", gated))

    def _norm(self, name: str, states: str) -> str:
        gain = self.constant(self._weights[f"{name}.weight"])
        return self.op("LayerNormalization", states, gain, epsilon=self._shape.epsilon)

    def _activated(self, states: str) -> str:
        if self._shape.activation == "gelu":
            return self.op("Gelu", states, domain=RUNTIME_DOMAIN)
        return self.op("QuickGelu", states, alpha=1.0, domain=RUNTIME_DOMAIN)  # That is SiLU.

    def _products(self, name: str, states: str, n_parts: int = 1) -> list[str]:
        """With each of the equal parts of a matrix."""
        weight = self._weights[f"{name}.weight"]
        if not self._integers:
            parts = np.split(restored(weight), n_parts)
            return [self.op("MatMul", states, self.constant(part.T)) for part in parts]
        weight = weight if isinstance(weight, dict) else quantised(weight, WEIGHT_LEVELS)
        # A few subwords have huge states, so each gets a scale of its own.
        peak = self.op("ReduceMax", self.op("Abs", states), axes=[-1])
        peak = self.op("Add", peak, self.constant(np.float32(1e-9)))
        step, zero = self.constant(np.float32(1 / STATE_LEVELS)), self.constant(np.uint8(128))
        steps = self.op("QuantizeLinear", self.op("Div", states, peak), step, zero)
        results = []
        for matrix, sizes in zip(
            np.split(weight["steps"], n_parts), np.split(weight["step_size"], n_parts), strict=True
        ):
            inputs = steps, self.constant(matrix.T), step, self.constant(sizes.ravel()), zero
            product = self.op("MatMulIntegerToFloat", *inputs, domain=RUNTIME_DOMAIN)
            results.append(self.op("Mul", product, peak))
        return results

    def _attend(self, query: str, key: str, value: str, *, is_global: bool) -> str:
        width = self._shape.width
        batch, rows = self.constant([1, -1, width]), self.constant([-1, width])
        query, key, value = (self.op("Reshape", each, batch) for each in (query, key, value))
        start, turns = self.constant([0]), self._turns[is_global]
        query, key = (
            self.op("RotaryEmbedding", each, start, *turns, domain=RUNTIME_DOMAIN)
            for each in (query, key)
        )
        inputs = [query, key, value]
        if not is_global:
            blocks = zip(inputs, ("queries", "keys", "keys"), strict=True)
            inputs = [self.op("Gather", self.op("Reshape", one, rows), at) for one, at in blocks]
            inputs += ["", "", "bias"]
        mixed = self.op(
            "MultiHeadAttention", *inputs, num_heads=self._shape.n_heads, domain=RUNTIME_DOMAIN
        )
        return self.op("Gather", self.op("Reshape", mixed, rows), "places")
