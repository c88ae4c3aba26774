"""The word model's network in thinc's layers, which know their gradients."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from thinc.api import (
    Embed,
    Linear,
    Model,
    Ragged,
    Relu,
    chain,
    normal_init,
    reduce_sum,
    residual,
    use_ops,
    with_array,
)

from ...scoring.network.layers import neighbours
from ...scoring.words import inputs
from ...scoring.words.network import HEADS, Floats, Rows

_TABLE_DEVIATION = 0.03


class WordLearner:
    """It computes what `scoring.words.network.forward` does with its `weights`."""

    def __init__(
        self, *, n_rows: int, embed_width: int, width: int, dilations: Sequence[int]
    ) -> None:
        with use_ops("numpy", use_blis=False):
            self._table: Any = Embed(embed_width, n_rows)
            self._first: Any = Linear(width, embed_width, init_W=normal_init)
            self._pairs: Any = [(Relu(width, 3 * width), Linear(width, width)) for _ in dilations]
            self._last: Any = Linear(len(HEADS), width)
            self._words: Model = chain(with_array(self._table), reduce_sum(), self._first)
            blocks: Any = [
                residual(chain(neighbours(step), with_array(hidden), with_array(output)))
                for step, (hidden, output) in zip(dilations, self._pairs, strict=True)
            ]
            self._context: Model = chain(*blocks, with_array(self._last))
        layers = [self._table, self._first, *(each for pair in self._pairs for each in pair)]
        for layer in (*layers, self._last):
            layer.initialize()
        table = np.asarray(self._table.get_param("E"))
        table[:] = np.random.normal(0, _TABLE_DEVIATION, table.shape)
        np.asarray(self._last.get_param("W"))[:] *= 0.1
        np.asarray(self._last.get_param("b"))[:] = -2  # Marks are rare.
        self._keep_zeros()

    def begin_update(self, rows: Rows) -> tuple[Floats, Any]:
        """The log-odds of each word, and a function that takes their gradient."""
        keys: Any = rows.ravel(), np.full(len(rows), rows.shape[1], dtype=np.int32)
        X, backprop_words = self._words.begin_update(Ragged(*keys))
        lengths: Any = np.array([len(rows)], dtype=np.int32)
        Y, backprop = self._context.begin_update(Ragged(X, lengths))
        return Y.dataXd, lambda dY: backprop_words(backprop(Ragged(dY, lengths)).dataXd)

    def finish_update(self, optimizer: Any) -> None:
        self._words.finish_update(optimizer)
        self._context.finish_update(optimizer)
        self._keep_zeros()

    @property
    def weights(self) -> list[Floats]:
        """In the order in which a word model stores them."""
        weights = [self._table.get_param("E"), *map(self._first.get_param, "Wb")]
        for hidden, output in self._pairs:
            weights += [hidden.get_param("W").T, hidden.get_param("b"), output.get_param("W").T]
        return list(map(np.ascontiguousarray, [*weights, *map(self._last.get_param, "Wb")]))

    def _keep_zeros(self) -> None:
        """The stored format has no place for these biases, and a missing key adds nothing."""
        self._table.get_param("E")[inputs.NOTHING] = 0
        for _, output in self._pairs:
            output.get_param("b")[:] = 0
