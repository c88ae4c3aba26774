"""One corpus's passages in a row, on disk. A window may span two, which spares all padding."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...atomic import atomic_folder
from ...scoring.encoder import Transformer
from ...scoring.encoder.inputs import WINDOW, gap_inputs, gaps_in_window, to_subwords
from .passages import LabelledPassage

_DOMAIN_DROPOUT = 0.5


class Shard(NamedTuple):
    ids: NDArray[np.int32]
    gaps: NDArray[np.int64]
    inputs: NDArray[np.float16]
    breaks: NDArray[np.bool_]
    is_scored: NDArray[np.bool_]
    """A document's first sentence follows no gap."""

    @classmethod
    def cached(
        cls,
        folder: Path,
        transformer: Transformer,
        passages: Iterable[LabelledPassage],
        max_windows: float = np.inf,
    ) -> "Shard":
        """`passages` are read only if `folder` is new, and only until they fill those windows."""
        if not folder.is_dir():
            arrays = cls._of(transformer, passages, max_windows * WINDOW)
            with atomic_folder(folder) as new:
                for name, array in arrays._asdict().items():
                    np.save(new / name, array)
        return cls._make(np.load(folder / f"{name}.npy", mmap_mode="r") for name in cls._fields)

    @classmethod
    def _of(
        cls, transformer: Transformer, passages: Iterable[LabelledPassage], max_subwords: float
    ) -> "Shard":
        parts, size = [], 0
        for texts, table, breaks in passages:
            ids, gaps = to_subwords(texts, transformer.tokenizer, transformer.separator_id)
            inputs = gap_inputs(table, transformer.statistics, transformer.domains)
            is_scored = np.arange(len(gaps)) > 0
            parts.append((ids, gaps + size, inputs.astype(np.float16), breaks, is_scored))
            size += len(ids)
            if size >= max_subwords:
                break
        filling = np.full(max(WINDOW - size, 0), transformer.separator_id, dtype=np.int32)
        shard = cls._make(map(np.concatenate, zip(*parts, strict=True)))
        return shard._replace(ids=np.append(shard.ids, filling))

    @property
    def n_windows(self) -> float:
        return len(self.ids) / WINDOW

    def window_starts(self, n: int, random: np.random.Generator) -> NDArray[np.int64]:
        """They cover all of it before any of it comes again."""
        last = len(self.ids) - WINDOW
        tilings = [
            random.permutation(np.arange(-random.integers(WINDOW // 2), last + WINDOW, WINDOW))
            for _ in range(int(n // self.n_windows) + 1)
        ]
        return np.concatenate(tilings).clip(0, last)[:n]


class Window(NamedTuple):
    shard: Shard
    start: int


def shuffled_windows(shards: Sequence[Shard], counts: Sequence[int], seed: int) -> list[Window]:
    random = np.random.default_rng(seed)
    windows = [
        Window(shard, start)
        for shard, count in zip(shards, counts, strict=True)
        for start in shard.window_starts(count, random).tolist()
    ]
    return [windows[number] for number in random.permutation(len(windows))]


def batch(transformer: Transformer, windows: Sequence[Window]) -> list[NDArray[Any]]:
    """The network's three arguments, each gap's label, and whether it counts."""
    rows = []
    for row, (shard, start) in enumerate(windows):
        ids = np.append(transformer.separator_id, shard.ids[start : start + WINDOW])
        inside = gaps_in_window(shard.gaps, start)
        inputs = shard.inputs[inside].astype(np.float32)
        if np.random.default_rng([start, row]).random() < _DOMAIN_DROPOUT:
            inputs[:, len(transformer.statistics) :] = 0
        gaps = shard.gaps[inside] - start + 1 + row * len(ids)
        rows.append((ids[None], gaps, inputs, shard.breaks[inside], shard.is_scored[inside]))
    return list(map(np.concatenate, zip(*rows, strict=True)))
