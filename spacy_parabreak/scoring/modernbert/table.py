"""The table of subwords, which is most of a multilingual encoder, at four bits a weight."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..quantisation import restored

TABLE = "embeddings.tok_embeddings.weight"

_MIDDLE = 7.5
# A few rows have far outliers, which would leave no steps for their other weights.
_WHOLE_SHARE = 0.001


def packed_table(table: NDArray[np.float32]) -> dict[str, Any]:
    """Columns are standardised first: with a scale for each row alone, accuracy collapses."""
    low, centre, high = np.quantile(table[:: len(table) // 20_000 + 1], [0.16, 0.5, 0.84], axis=0)
    spread = np.maximum(high - low, 1e-9)
    standard = ((table - centre) / spread).astype(np.float32)
    peaks = np.maximum(np.abs(standard).max(axis=1, keepdims=True), 1e-3)
    step_size = (peaks / _MIDDLE).astype(np.float16)
    steps = np.round(standard / step_size + _MIDDLE).clip(0, 15).astype(np.uint8)
    whole = np.sort(np.argsort(-peaks.ravel())[: int(len(table) * _WHOLE_SHARE) + 1])
    return {
        "pairs": steps[:, ::2] << 4 | steps[:, 1::2],
        "step_size": step_size,
        "centre": centre.astype(np.float32),
        "spread": spread.astype(np.float32),
        "whole_rows": whole,
        "whole": table[whole],
    }


def table_rows(table: Any, ids: NDArray[np.integer] | None = None) -> NDArray[np.float32]:
    """These rows as floats, or all, whether or not the table is packed."""
    if not isinstance(table, dict) or "pairs" not in table:
        return restored(table, slice(None) if ids is None else ids)
    ids = np.arange(len(table["pairs"])) if ids is None else ids
    pairs = table["pairs"][ids]
    steps = np.stack([pairs >> 4, pairs & 15], axis=-1).reshape(len(ids), -1).astype(np.float32)
    rows = (steps - _MIDDLE) * table["step_size"][ids] * table["spread"] + table["centre"]
    is_whole = np.isin(ids, table["whole_rows"])
    rows[is_whole] = table["whole"][np.searchsorted(table["whole_rows"], ids[is_whole])]
    return rows
