"""The word model's network: summed embeddings under a stack of dilated convolutions.

The layers use only what NumPy's arrays and PyTorch's tensors have in common, so that training can
run the same code in bfloat16.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Rows = NDArray[np.int32]
Backprop = Callable[[Any], tuple[Any, list[Any]]]
"""From the gradient of the output to those of the input and of the weights."""

SENTENCE, PARAGRAPH, CLAUSE, COMMA, LIST_COMMA, QUESTION, CAPITAL = HEADS = range(7)
"""The outputs for each word are the log-odds that

- it starts a sentence, and that such a sentence starts a paragraph;
- it follows any mark, which only helps training;
- inside a sentence it follows a comma, and that this is the comma of a Chinese list;
- its sentence is a question;
- inside a sentence it has a capital.

A model of format 1 has only the first three.
"""


def weight_shapes(
    *, n_rows: int, embed_width: int, width: int, n_layers: int
) -> list[tuple[int, ...]]:
    """Those of the embeddings, and then of the weights that `forward` takes."""
    convolution = [(3 * width, width), (width,), (width, width)]
    return [
        (n_rows, embed_width),
        *[(width, embed_width), (width,)],
        *convolution * n_layers,
        *[(len(HEADS), width), (len(HEADS),)],
    ]


def random_weights(shapes: Sequence[tuple[int, ...]], random: np.random.Generator) -> list[Floats]:
    """Those that `forward` takes, for training to start from."""
    weights = [
        random.standard_normal(shape, dtype=np.float32) * (len(shape) - 1) * 0.7 / max(shape) ** 0.5
        for shape in shapes
    ]
    weights[-2] *= 0.1
    weights[-1] -= 2  # Marks are rare.
    return weights


def embed(table: Floats, rows: Rows) -> Floats:
    first, *others = np.ascontiguousarray(rows.T)
    total = table.take(first, axis=0)
    for column in others:
        total += table.take(column, axis=0)
    return total


def forward(
    X: Any, weights: Sequence[Any], dilations: Sequence[int], tape: list[Backprop] | None = None
) -> Any:
    """Each output sees `sum(dilations)` words to either side. `tape` gets each layer's way back."""
    layers = [
        (_project, weights[:2]),
        *((_convolve, [d, *weights[2 + 3 * n : 5 + 3 * n]]) for n, d in enumerate(dilations)),
        (_project, weights[-2:]),
    ]
    layer: Any
    for layer, arguments in layers:
        X, backprop = layer(X, *arguments)
        if tape is not None:
            tape.append(backprop)
    return X


def backward(dY: Any, tape: Sequence[Backprop]) -> tuple[Any, list[Any]]:
    gradients: list[Any] = []
    for backprop in reversed(tape):
        dY, own = backprop(dY)
        gradients[:0] = own
    return dY, gradients


def _project(X: Any, W: Any, b: Any) -> tuple[Any, Backprop]:
    return X @ W.T + b, lambda dY: (dY @ W, [dY.T @ X, dY.sum(0)])


def _convolve(X: Any, d: int, stacked: Any, b: Any, V: Any) -> tuple[Any, Backprop]:
    """Y[i] = X[i] + relu(X[i-d] W[0] + X[i] W[1] + X[i+d] W[2] + b) V"""
    W = stacked.reshape(3, -1, len(b))
    H = X @ W[1]
    H[d:] += X[:-d] @ W[0]
    H[:-d] += X[d:] @ W[2]
    H += b
    H = H.clip(min=0)

    def backprop(dY: Any) -> tuple[Any, list[Any]]:
        dH = dY @ V.T
        dH *= (H * 1e12).clip(max=1)  # As H > 0, which PyTorch takes four times as long over.
        dW = W * 0
        dW[0], dW[1], dW[2] = X[:-d].T @ dH[d:], X.T @ dH, X[d:].T @ dH[:-d]
        dX = dY + dH @ W[1].T
        dX[:-d] += dH[d:] @ W[0].T
        dX[d:] += dH[:-d] @ W[2].T
        return dX, [dW.reshape(stacked.shape), dH.sum(0), H.T @ dY]

    return X + H @ V, backprop
