"""The training loop. A run that is cut off goes on from its last checkpoint, to the same end."""

import pickle
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from thinc.api import Adam, Optimizer, set_dropout_rate
from tqdm import tqdm

from ...atomic import atomic_write
from ...features.base import Annotation, FeatureTable
from ...features.extractor import Extractor
from ...pipeline.fitting import ANNOTATION_DROPOUT, cross_entropy
from ...pipeline.registry import conv_network
from ...scoring.learner import Learner
from .examples import Source
from .options import Options
from .row_optimizer import RowOptimizer

CHECKPOINT_SECONDS = 120
_WARM_UP_STEPS = 30
_BLANK_SHARE = 0.25


@dataclass
class _Progress:
    network: Learner
    optimizer: Optimizer
    rows: RowOptimizer
    step: int = 0


class _Tables:
    """All the training tables, read anew at each pass."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources

    def __len__(self) -> int:
        return sum(len(source.runs) for source in self._sources)

    def __iter__(self) -> Iterator[FeatureTable]:
        return (run.table(source.label) for source in self._sources for run in source.runs)


def train_network(
    sources: Sequence[Source],
    extractor: Extractor,
    options: Options,
    *,
    seed: int,
    steps: int,
    checkpoint: Path,
) -> Learner:
    if checkpoint.is_file():
        progress = pickle.loads(checkpoint.read_bytes())
    else:
        progress = _start(sources, options, seed)
    network, encoder = progress.network, progress.network.get_ref("encoder")
    encoder.attrs["update_rows"] = progress.rows
    schedule = _schedule(sources, steps * options.runs_a_step, seed).reshape(steps, -1, 2)
    saved_at = time.monotonic()
    for step in tqdm(range(progress.step, steps), "steps", disable=None, leave=False):
        np.random.seed([seed, step])
        rate = options.learn_rate * min((step + 1) / _WARM_UP_STEPS, 1 - step / steps)
        progress.optimizer.learn_rate = progress.rows.learn_rate = rate
        batch = [(sources[source], sources[source].runs[run]) for source, run in schedule[step]]
        tables = [run.table(source.label, _hidden(extractor)) for source, run in batch]
        scores, backprop = network.begin_update(tables)
        backprop(cross_entropy(scores, [run.targets for _, run in batch])[1])
        _update(network, progress.optimizer)
        progress.step = step + 1
        if progress.step == steps or time.monotonic() - saved_at > CHECKPOINT_SECONDS:
            with atomic_write(checkpoint) as file:
                pickle.dump(progress, file)
            saved_at = time.monotonic()
    del encoder.attrs["update_rows"]
    return network


def _start(sources: Sequence[Source], options: Options, seed: int) -> _Progress:
    np.random.seed(seed)
    network: Any = conv_network(token_dropout=options.token_dropout)
    encoder = network.get_ref("encoder")
    encoder.attrs["max_new_rows"] = options.rows
    network.initialize(X=_Tables(sources))
    del encoder.attrs["max_new_rows"]
    set_dropout_rate(network, options.dropout)
    optimizer = Adam(0.0, eps=1e-4, L2=options.weight_decay, use_averages=False)
    rows = RowOptimizer(len(encoder.get_param("E")), options.weight_decay)
    return _Progress(network, optimizer, rows)


def _schedule(sources: Sequence[Source], length: int, seed: int) -> NDArray[np.int64]:
    """Pairs of a source and a run. No run is read again before all of its source's have been."""
    chance = np.random.default_rng(seed)
    sizes = np.array([len(source.runs) for source in sources])
    shares = sizes * [source.weight for source in sources]
    chosen = chance.choice(len(sources), length, p=shares / shares.sum())
    runs = np.zeros(length, dtype=np.int64)
    for source in np.unique(chosen):
        places = np.flatnonzero(chosen == source)
        passes = [chance.permutation(sizes[source]) for _ in places[:: sizes[source]]]
        runs[places] = np.concatenate(passes)[: len(places)]
    return np.column_stack([chosen, runs])


def _hidden(extractor: Extractor) -> set[str]:
    """Now and then all annotation or one kind of it, since users' pipelines lack them too."""
    is_blank = np.random.random() < _BLANK_SHARE
    return extractor.needing(
        [kind for kind in Annotation if is_blank or np.random.random() < ANNOTATION_DROPOUT]
    )


def _update(network: Learner, optimizer: Optimizer) -> None:
    """As `finish_update`, under keys that are the same in the process that resumes."""
    for number, node in enumerate(network.walk()):
        for name in node.grad_names:
            weights, _ = optimizer((number, name), node.get_param(name), node.get_grad(name))
            node.set_param(name, weights)
