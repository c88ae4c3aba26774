"""The dimensions of an encoder, and the rotary positions that follow from them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

WEIGHT_LEVELS = 63
"""With all eight bits, sums of products saturate on x86 processors that lack VNNI."""
STATE_LEVELS = 127


@dataclass(frozen=True, kw_only=True)
class Shape:
    """Warner and others (2024), arXiv 2412.13663."""

    n_layers: int
    width: int
    n_heads: int
    activation: str
    epsilon: float
    global_every: int
    local_reach: int
    """How many subwords to either side the other layers attend to."""
    global_theta: float
    local_theta: float

    def is_global(self, layer: int) -> bool:
        return layer % self.global_every == 0

    def angles(self, length: int, *, is_global: bool) -> NDArray[np.float32]:
        """For each position, and each pair of a head's dimensions."""
        half = self.width // self.n_heads // 2
        theta = self.global_theta if is_global else self.local_theta
        return np.outer(np.arange(length), theta ** -(np.arange(half) / half)).astype(np.float32)

    def blocks(self, length: int) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.bool_]]:
        """Local attention runs on blocks of subwords, each with the block before and the one after.

        By block: the places of its queries, those of its keys, and which query sees which key.
        """
        reach = self.local_reach
        firsts = np.arange(0, length, reach)[:, None]
        queries, keys = firsts + np.arange(reach), firsts + np.arange(-reach, 2 * reach)
        is_seen = np.abs(queries[:, :, None] - keys[:, None]) <= reach
        is_seen &= ((keys >= 0) & (keys < length))[:, None]
        return queries.clip(max=length - 1), keys.clip(0, length - 1), is_seen
