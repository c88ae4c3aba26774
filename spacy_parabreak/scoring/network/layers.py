"""Layers over the sentences of a batch. None lets one document see another."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from thinc.api import Model, Ragged

Floats = NDArray[np.float32]
Backprop = Callable[[Ragged], Ragged]
SentenceLayer = Model[Ragged, Ragged]

_SURROUNDING_SENTENCES = 24


def rectifier() -> SentenceLayer:
    return Model("rectifier", _rectifier)


def dense(n_out: int, n_in: int) -> SentenceLayer:
    """Dropout and an affine map."""
    return Model(
        "dense",
        _dense,
        init=partial(init_affine, (n_out, n_in), 0.7 * n_in**-0.5),
        params={"W": None, "b": None},
        attrs={"dropout_rate": 0.0},
    )


def neighbours(step: int) -> SentenceLayer:
    """Sets each sentence beside those `step` before and after it."""
    return Model(f"neighbours_{step}", partial(_neighbours, step))


def surroundings() -> SentenceLayer:
    """The mean of the sentences around each, which tells the network the genre and style."""
    return Model("surroundings", _surroundings)


def per_document() -> Model[Ragged, list[Floats]]:
    return Model("per_document", _per_document)


def affine(model: Model, X: Floats, is_train: bool) -> tuple[Floats, Callable[[Floats], Floats]]:
    W: Any = model.get_param("W")
    mask = _dropout_mask(X.shape, model.attrs["dropout_rate"] if is_train else 0)
    X = X * mask if is_train else X
    # NumPy's BLAS is the faster, but its threads cost more than they save on one document.
    Y = X @ W.T if is_train else model.ops.gemm(X, W, trans2=True)  # type: ignore[arg-type]
    Y += model.get_param("b")

    def backprop(dY: Any) -> Floats:
        model.inc_grad("W", dY.T @ X)
        model.inc_grad("b", dY.sum(axis=0))
        return (dY @ W) * mask

    return Y, backprop


def init_affine(
    shape: tuple[int, int], scale: float, model: Model, X: Any = None, Y: Any = None
) -> None:
    W: Any = np.random.normal(0, scale, shape).astype(np.float32)
    model.set_param("W", W)
    model.set_param("b", model.ops.alloc1f(shape[0]))


def _rectifier(model: Model, X: Ragged, is_train: bool) -> tuple[Ragged, Backprop]:
    Y = np.maximum(np.asarray(X.data), 0)
    return _like(X, Y), lambda dY: _like(X, np.asarray(dY.data) * (Y > 0))


def _dense(model: Model, X: Ragged, is_train: bool) -> tuple[Ragged, Backprop]:
    Y, backprop = affine(model, np.asarray(X.data), is_train)
    return _like(X, Y), lambda dY: _like(X, backprop(np.asarray(dY.data)))


def _neighbours(step: int, model: Model, X: Ragged, is_train: bool) -> tuple[Ragged, Backprop]:
    data = np.asarray(X.data)
    n, width = data.shape
    Y = np.zeros((n, 3, width), dtype=np.float32)
    Y[step:, 0], Y[:, 1], Y[:-step, 2] = data[:-step], data, data[step:]
    same_document: Any = True
    if len(X.lengths) > 1:
        same_document = (np.arange(n) - step >= _document_bounds(X)[0])[step:, None]
        Y[step:, 0] *= same_document
        Y[:-step, 2] *= same_document

    def backprop(dY: Ragged) -> Ragged:
        parts = np.asarray(dY.data).reshape(n, 3, width)
        dX = parts[:, 1].copy()
        dX[:-step] += parts[step:, 0] * same_document
        dX[step:] += parts[:-step, 2] * same_document
        return _like(X, dX)

    return _like(X, Y.reshape(n, -1)), backprop


def _surroundings(model: Model, X: Ragged, is_train: bool) -> tuple[Ragged, Backprop]:
    starts, ends = _document_bounds(X)
    index = np.arange(len(starts))
    low = np.maximum(index - _SURROUNDING_SENTENCES, starts)
    high = np.minimum(index + _SURROUNDING_SENTENCES + 1, ends)
    sizes = (high - low).astype(np.float32)[:, None]

    def window_sums(values: Any) -> Floats:
        totals = np.zeros((len(values) + 1, values.shape[1]))
        np.cumsum(values, axis=0, dtype=np.float64, out=totals[1:])
        return (totals[high] - totals[low]).astype(np.float32)

    # Windows are symmetric, so the same sums carry the gradient back.
    return _like(X, window_sums(X.data) / sizes), lambda dY: _like(X, window_sums(dY.data / sizes))


def _per_document(
    model: Model, X: Ragged, is_train: bool
) -> tuple[list[Floats], Callable[[list[Floats]], Ragged]]:
    scores = np.split(np.asarray(X.data).ravel(), np.cumsum(np.asarray(X.lengths))[:-1])
    return scores, lambda dY: _like(X, np.concatenate(dY)[:, None])


def _like(X: Ragged, data: Any) -> Ragged:
    return Ragged(data, X.lengths)


def _document_bounds(X: Ragged) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    lengths = np.asarray(X.lengths)
    ends = np.cumsum(lengths)
    return np.repeat(ends - lengths, lengths), np.repeat(ends, lengths)


def _dropout_mask(shape: tuple[int, ...], rate: float | None) -> Floats | np.float32:
    if not rate:
        return np.float32(1)
    # Random bytes are several times cheaper than random floats.
    dropped = int(rate * 256)
    draws = np.frombuffer(np.random.bytes(int(np.prod(shape))), dtype=np.uint8).reshape(shape)
    return (draws >= dropped) * np.float32(256 / (256 - dropped))
