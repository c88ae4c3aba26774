"""The word model's network: summed embeddings under a stack of dilated convolutions.

The layers multiply with NumPy, whose BLAS is about three times as fast at these sizes as the
one behind `ops.gemm`.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from thinc.api import Model, chain

from .inputs import NOTHING

Floats = NDArray[np.float32]
Rows = NDArray[np.int32]

SENTENCE, PARAGRAPH, CLAUSE = HEADS = range(3)
"""The outputs for each word are log-odds: that it starts a sentence, that such a sentence starts
a paragraph, and that it follows any punctuation. The last only helps training."""


def build_network(
    *, n_rows: int, embed_width: int, width: int, dilations: Sequence[int]
) -> Model[Rows, Floats]:
    """A network of zeros. Each output sees `sum(dilations)` words to either side."""
    return chain(
        _layer(_embed, E=(n_rows, embed_width)),
        _layer(_project, W=(width, embed_width), b=(width,)),
        *(
            _layer(_convolve, dilation, W=(3, width, width), b=(width,), V=(width, width))
            for dilation in dilations
        ),
        _layer(_project, W=(len(HEADS), width), b=(len(HEADS),)),
    )


def parameters(network: Model) -> list[tuple[Model, str]]:
    return [(layer, name) for layer in network.layers for name in layer.param_names]


def _layer(forward: Callable, dilation: int | None = None, **shapes: tuple[int, ...]) -> Model:
    params: Any = {name: np.zeros(shape, dtype=np.float32) for name, shape in shapes.items()}
    return Model(forward.__name__.strip("_"), forward, params=params, attrs={"dilation": dilation})


def _embed(model: Model, rows: Rows, is_train: bool) -> tuple[Floats, Callable]:
    table: Any = model.get_param("E")
    columns = np.ascontiguousarray(rows.T)

    def backprop(d_output: Floats) -> Rows:
        d_table: Any = model.get_grad("E") if model.has_grad("E") else np.zeros_like(table)
        for column in columns:
            model.ops.scatter_add(d_table, column, d_output)  # type: ignore[arg-type]
        d_table[NOTHING] = 0
        model.set_grad("E", d_table)
        return rows

    return sum(table[column] for column in columns), backprop  # type: ignore[return-value]


def _project(model: Model, X: Floats, is_train: bool) -> tuple[Floats, Callable]:
    W, b = (np.asarray(model.get_param(name), dtype=np.float32) for name in "Wb")

    def backprop(dY: Floats) -> Floats:
        _add_gradients(model, W=dY.T @ X, b=dY.sum(axis=0))
        return dY @ W

    return X @ W.T + b, backprop


def _convolve(model: Model, X: Floats, is_train: bool) -> tuple[Floats, Callable]:
    """Y[i] = X[i] + relu(X[i-d] W[0] + X[i] W[1] + X[i+d] W[2] + b) V"""
    W, b, V = (np.asarray(model.get_param(name), dtype=np.float32) for name in "WbV")
    d = model.attrs["dilation"]
    H = X @ W[1]
    H[d:] += X[:-d] @ W[0]
    H[:-d] += X[d:] @ W[2]
    H += b
    np.maximum(H, 0, out=H)

    def backprop(dY: Floats) -> Floats:
        dH = dY @ V.T
        dH *= H > 0
        dW = np.stack([X[:-d].T @ dH[d:], X.T @ dH, X[d:].T @ dH[:-d]])
        _add_gradients(model, W=dW, b=dH.sum(axis=0), V=H.T @ dY)
        dX = dY + dH @ W[1].T
        dX[:-d] += dH[d:] @ W[0].T
        dX[d:] += dH[:-d] @ W[2].T
        return dX

    return X + H @ V, backprop


def _add_gradients(model: Model, **gradients: Any) -> None:
    for name, gradient in gradients.items():
        model.inc_grad(name, gradient)
