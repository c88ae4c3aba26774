"""From a body and some texts to a trained encoder. Its examples and checkpoint stay in a folder."""

import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import partial
from hashlib import sha256
from pathlib import Path

import numpy as np
import torch

from ...atomic import atomic_write
from ...scoring.modernbert.body import Body, fingerprint_of
from ...scoring.modernbert.encoder import Encoder
from ...scoring.modernbert.inputs import WINDOW
from ...scoring.modernbert.table import TABLE, packed_table
from .examples import Stream, Text, joined, stream_of
from .loop import train
from .network import Network
from .windows import drawn_starts

# Variety counts for more than size, so a text's share grows slowly, and only up to a size.
_SIZE_POWER, _MOST_SUBWORDS = 0.75, 100_000
_TEXTS_FOR_A_POOL = 8


@dataclass(frozen=True, kw_only=True)
class Plan:
    windows: Mapping[str, int]
    """How many each step reads, by task."""
    steps: int | None = None
    passes: float = 1.0
    """Over the first task's text. It counts where `steps` is None."""
    learn_rate: float = 1e-4
    frozen_layers: int = 0
    seed: int = 0
    weights: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    """By task, the factor on the share of each text whose name matches. The first match counts."""

    def weight(self, task: str, text: Text) -> float:
        factors = self.weights.get(task, {})
        return next((factors[each] for each in factors if fnmatchcase(text.name, each)), 1.0)


def tuned(
    body: Body, domains: Sequence[str], texts: Sequence[Text], plan: Plan, folder: Path
) -> Encoder:
    run = folder / _key(plan, body.shape, fingerprint_of(body), domains, [*map(_digest, texts)])
    table = body.weights[TABLE]
    table = table if isinstance(table, dict) else packed_table(table)
    body = replace(body, weights=body.weights | {TABLE: table})
    chosen = {task: [t for t in texts if plan.weight(task, t)] for task in plan.windows}
    parts = {task: streams(each, task, body, domains, folder) for task, each in chosen.items()}
    torch.manual_seed(plan.seed)
    network = Network(body, len(domains))
    network.freeze(plan.frozen_layers)
    whole = {task: joined(each) for task, each in parts.items()}
    train(network, whole, _starts(plan, chosen, parts), run, plan.learn_rate)
    return Encoder(replace(body, weights=network.stored() | {TABLE: table}), list(domains))


def streams(
    texts: Sequence[Text], task: str, body: Body, domains: Sequence[str], folder: Path
) -> list[Stream]:
    key = partial(_key, task, sha256(body.zipped_tokenizer).digest(), domains)
    paths = [folder / "streams" / f"{key(_digest(text))}.npz" for text in texts]
    missing = [(text, path) for text, path in zip(texts, paths, strict=True) if not path.is_file()]
    save = partial(_save_stream, task, replace(body, weights={}), domains)
    if len(missing) < _TEXTS_FOR_A_POOL:
        list(map(save, missing))
    else:
        with ProcessPoolExecutor(min(os.cpu_count() or 1, len(missing))) as pool:
            list(pool.map(save, sorted(missing, key=lambda job: -job[0].path.stat().st_size)))
    return [Stream(**np.load(path)) for path in paths]


def _save_stream(task: str, body: Body, domains: Sequence[str], job: tuple[Text, Path]) -> None:
    stream = stream_of(job[0], task, body, domains)
    with atomic_write(job[1]) as file:
        np.savez(file, **stream._asdict())


def _starts(
    plan: Plan, chosen: Mapping[str, Sequence[Text]], parts: Mapping[str, list[Stream]]
) -> dict[str, np.ndarray]:
    sizes = {task: [len(stream.ids) for stream in each] for task, each in parts.items()}
    task, count = next(iter(plan.windows.items()))
    steps = plan.steps or max(round(plan.passes * sum(sizes[task]) / WINDOW / count), 1)
    starts = {}
    for task, count in plan.windows.items():
        shares = np.minimum(sizes[task], _MOST_SUBWORDS) ** _SIZE_POWER
        shares *= [plan.weight(task, text) for text in chosen[task]]
        drawn = drawn_starts(sizes[task], shares.tolist(), steps * count, plan.seed)
        starts[task] = drawn.reshape(steps, count)
    return starts


def _digest(text: Text) -> str:
    return _key(sha256(text.path.read_bytes()).digest(), text.lang, text.domain)


def _key(*settings: object) -> str:
    """A run on other text or with other settings never takes up this one's files."""
    return sha256(repr(settings).encode()).hexdigest()[:16]
