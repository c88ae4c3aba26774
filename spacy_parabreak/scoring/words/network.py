"""The word model's network: summed embeddings under a stack of dilated convolutions."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Rows = NDArray[np.int32]

SENTENCE, PARAGRAPH, CLAUSE, COMMA, LIST_COMMA, QUESTION, CAPITAL = HEADS = range(7)
"""The outputs for each word are the log-odds that

- it starts a sentence, and that such a sentence starts a paragraph;
- it follows any mark, which only helps training;
- inside a sentence it follows a comma, and that this is the comma of a Chinese list;
- its sentence is a question;
- inside a sentence it has a capital.

A model of format 1 has only the first three.
"""


def embed(table: Floats, rows: Rows) -> Floats:
    first, *others = np.ascontiguousarray(rows.T)
    total = table.take(first, axis=0)
    for column in others:
        total += table.take(column, axis=0)
    return total


def forward(X: Floats, weights: Sequence[Floats], dilations: Sequence[int]) -> Floats:
    """Each output sees `sum(dilations)` words to either side.

    `weights` has a projection and its bias, three arrays for each dilation, and another projection.
    """
    X = X @ weights[0].T + weights[1]
    for n, dilation in enumerate(dilations):
        X = _convolve(X, dilation, *weights[2 + 3 * n : 5 + 3 * n])
    return X @ weights[-2].T + weights[-1]


def _convolve(X: Floats, d: int, stacked: Floats, b: Floats, V: Floats) -> Floats:
    """Y[i] = X[i] + relu(X[i-d] W[0] + X[i] W[1] + X[i+d] W[2] + b) V"""
    W = stacked.reshape(3, -1, len(b))
    H = X @ W[1]
    H[d:] += X[:-d] @ W[0]
    H[:-d] += X[d:] @ W[2]
    H += b
    return X + H.clip(min=0) @ V
