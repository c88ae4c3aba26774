"""Cut windows out of a stream, on the device that trains."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import pad

from ...scoring.modernbert.inputs import WINDOW
from .examples import Stream
from .network import Batch


class Windows:
    def __init__(self, stream: Stream, first: int, device: torch.device) -> None:
        """`first` is the subword that opens a document, and so each window."""
        self._first = first
        ids, self.places, self._numbers, self.targets = (
            torch.from_numpy(array).to(device) for array in stream
        )
        self._ids = pad(ids.long(), (0, max(WINDOW - len(ids), 0)), value=first)
        ends = np.searchsorted(stream.places, stream.places + WINDOW)
        self._slots = torch.arange(int((ends - np.arange(len(ends))).max()), device=device)
        self._subwords = torch.arange(WINDOW, device=device)

    def batch(self, starts: Tensor) -> tuple[Batch, Tensor]:
        """With the index in the stream of each of its places."""
        ids = self._ids[starts[:, None] + self._subwords]
        ids[:, 0] = self._first
        items = torch.searchsorted(self.places, starts + 1)[:, None] + self._slots
        is_real = items < len(self.places)
        items = items.clamp(max=len(self.places) - 1)
        places = self.places[items] - starts[:, None]
        is_real &= (places > 0) & (places < WINDOW - 1)
        places = places.clamp(1, WINDOW - 2)
        return Batch(ids, places, self._numbers[items].float(), is_real), items


def drawn_starts(
    sizes: Sequence[int], shares: Sequence[float], n_windows: int, seed: int
) -> NDArray[np.int64]:
    """In streams of these sizes that lie end to end. None is read again before it is used up."""
    random = np.random.default_rng(seed)
    edges = np.cumsum([0, *sizes])
    counts = np.diff(np.round(np.cumsum([0, *shares]) / sum(shares) * n_windows)).astype(int)
    starts, times = [], []
    for edge, size, count in zip(edges, sizes, counts, strict=False):
        each_pass = max(size // WINDOW, 1)
        passes = [
            random.permutation(each_pass) * WINDOW + random.integers(WINDOW) - WINDOW // 2
            for _ in range(count // each_pass + 1)
        ]
        starts.append(edge + np.concatenate(passes)[:count])
        times.append((np.arange(count) + random.random(count)) / max(count, 1))
    ordered = np.concatenate(starts)[np.argsort(np.concatenate(times))]
    return ordered.clip(0, max(edges[-1] - WINDOW, 0))
