"""The similarity of a sentence to every stored instance: the weight of the values they share."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

UNSEEN = -1
"""The code of a value that no instance has."""

Similarities = NDArray[np.float32]

# Weights become whole numbers whose sum float32 holds exactly. Equal distances then stay equal,
# in whatever order and batch they are added up.
_TOTAL_WEIGHT = 2**24 - 2**12
_ROUNDING_ERROR = 1e-13
# A value that this share of the instances has is cheaper in a matrix product than looked up.
_COMMON_SHARE = 1 / 64
_BLOCK_ROWS = 64


class Index:
    def __init__(self, codes: NDArray[np.int32], weights: NDArray[np.float64]):
        scale = _TOTAL_WEIGHT / weights.sum() if weights.any() else 0.0
        # A weight that would round to nothing still breaks ties, as in TiMBL.
        whole = np.maximum(np.round(weights * scale), weights > _ROUNDING_ERROR)
        self._weights = whole.astype(np.float32)
        self._holders = np.argsort(codes, axis=1, kind="stable")
        self._bounds: list[list[int]] = []
        features, values = [], []
        for feature, column in enumerate(codes):
            counts = np.bincount(column)
            self._bounds.append([0, *np.cumsum(counts).tolist()])
            common = np.flatnonzero(counts >= _COMMON_SHARE * len(column)).tolist()
            features += [feature] * len(common)
            values += common
        self._common_features = np.array(features, dtype=np.intp)
        self._common_values = np.array(values, dtype=np.int32)
        self._common = (codes[features] == self._common_values[:, None]).astype(np.float32)

    def similarities(self, queries: NDArray[np.int32]) -> Iterator[Similarities]:
        """One array for each row of `queries`, which has a column a feature."""
        for start in range(0, len(queries), _BLOCK_ROWS):
            block = queries[start : start + _BLOCK_ROWS].copy()
            has_common = block[:, self._common_features] == self._common_values
            similarities = (has_common * self._weights[self._common_features]) @ self._common
            rows, places = np.nonzero(has_common)
            block[rows, self._common_features[places]] = UNSEEN
            for rare_codes, row in zip(block.tolist(), similarities, strict=True):
                for feature, code in enumerate(rare_codes):
                    self.add_match(row, feature, code)
                yield row

    def add_match(self, similarities: Similarities, feature: int, code: int) -> None:
        """Raise the similarity of the instances that have this value."""
        if code != UNSEEN:
            bounds = self._bounds[feature]
            holders = self._holders[feature, bounds[code] : bounds[code + 1]]
            similarities[holders] += self._weights[feature]
