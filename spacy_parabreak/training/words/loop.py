"""The steps of training, each of which depends only on the seed and on the steps before it."""

import time
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import srsly
from numpy.typing import NDArray
from thinc.api import NumpyOps
from tqdm import trange

from ...atomic import atomic_write
from ...scoring.calibration import sigmoid
from ...scoring.words import inputs, network
from ...scoring.words.network import Floats, Rows
from .cache import SLICE_LENGTH, Cache
from .labels import label_weights
from .optimisers import orthogonal_step, scaled_step

SLICES_A_STEP = 16
WORDS_A_STEP = SLICES_A_STEP * SLICE_LENGTH

_MATRIX_RATE, _TABLE_RATE, _OTHER_RATE = 0.008, 0.004, 0.001
_WARM_UP = 0.02
_DECAY, _DECAY_EVERY = 3e-4, 20
_SLICE_EDGE = 4
# Of a word, its start, its longest ending, and its pair with the word before.
_DROPOUT = {**{inputs.FORM_COLUMN + n: 0.1 for n in range(3)}, inputs.PAIR_COLUMN: 0.25}
# How often a slice is in lower case, has capitals for most names only, and has all its capitals.
_CASINGS = (0.8, 0.1, 0.1)
_NAMES_NOTICED = 0.8
_CHECKPOINT_SECONDS = 60

Conversions = tuple[Callable[[Floats], Any], Callable[[Any], Floats]]


def train(
    weights: list[Floats],
    dilations: Sequence[int],
    cache: Cache,
    *,
    repeats: Sequence[int],
    steps: int,
    seed: int,
    checkpoint: Path,
    bfloat16: bool,
) -> list[Floats]:
    """Goes on from `checkpoint` if that exists."""
    is_matrix = [0 < n < len(weights) - 2 and each.ndim == 2 for n, each in enumerate(weights)]
    moments = [
        np.zeros(each.shape if matrix else len(each), dtype=np.float32)
        for each, matrix in zip(weights, is_matrix, strict=True)
    ]
    first = 0
    if checkpoint.is_file():
        saved: Any = srsly.read_msgpack(checkpoint)
        first = saved["step"]
        weights, moments = ([each.copy() for each in saved[key]] for key in ("weights", "moments"))
    starts = cache.slices(repeats, steps * SLICES_A_STEP, seed).reshape(steps, -1)
    conversions = _conversions(bfloat16)
    saved_at = time.monotonic()
    for step in trange(first, steps, desc="training", disable=None, leave=False):
        done = (step + 0.5) / steps
        pace = min(done / _WARM_UP, 1.0, 1.5 * (1 - done))
        batch = _batch(cache.read(starts[step]), np.random.default_rng([seed, step]))
        used, (d_table, *gradients) = _gradients(weights, dilations, *batch, conversions)
        scaled_step(weights[0], d_table, moments[0], pace * _TABLE_RATE, used)
        for n, gradient in enumerate(gradients, 1):
            if is_matrix[n]:
                orthogonal_step(weights[n], gradient, moments[n], pace * _MATRIX_RATE)
            else:
                scaled_step(weights[n], gradient, moments[n], pace * _OTHER_RATE)
        if step % _DECAY_EVERY == 0:
            for each in weights[:-2]:
                each *= 1 - pace * _DECAY * _DECAY_EVERY
        if step + 1 == steps or time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
            state = {"step": step + 1, "weights": weights, "moments": moments}
            with atomic_write(checkpoint) as file:
                file.write(srsly.msgpack_dumps(state))
            saved_at = time.monotonic()
    return weights


def _batch(records: NDArray[Any], random: np.random.Generator) -> tuple[Rows, Any, Floats]:
    """The rows, their labels, and each label's weight in the loss."""
    is_scored = records["is_word"].copy()
    is_scored[:, 1:] &= records["is_word"][:, :-1]
    is_scored[:, :_SLICE_EDGE] = is_scored[:, -_SLICE_EDGE:] = False
    casing = random.choice(len(_CASINGS), len(records), p=_CASINGS).repeat(SLICE_LENGTH)
    records = records.ravel()
    rows, labels = records["rows"].copy(), records["labels"]
    is_noticed = records["is_name"] & (random.random(len(rows)) < _NAMES_NOTICED)
    cases: list[Any] = [inputs.NOTHING, inputs.CAPITALISED * is_noticed]
    rows[:, inputs.CASE_COLUMN] = np.choose(casing, [*cases, rows[:, inputs.CASE_COLUMN]])
    for column, share in _DROPOUT.items():
        rows[random.random(len(rows)) < share, column] = inputs.NOTHING
    shows_capital = rows[:, inputs.CASE_COLUMN] != inputs.NOTHING
    return rows, labels, label_weights(labels, is_scored.ravel(), shows_capital)


def _gradients(
    weights: list[Floats],
    dilations: Sequence[int],
    rows: Rows,
    labels: NDArray[np.bool_],
    importance: Floats,
    conversions: Conversions,
) -> tuple[NDArray[np.int64], list[Floats]]:
    """The rows of the table that were used, and the gradients of those and of the other weights."""
    there, back = conversions
    tape: list[network.Backprop] = []
    X = there(network.embed(weights[0], rows))
    log_odds = back(network.forward(X, list(map(there, weights[1:])), dilations, tape))
    errors = ((sigmoid(log_odds) - labels) * importance / len(rows)).astype(np.float32)
    dX, gradients = network.backward(there(errors), tape)
    d_embedded = back(dX)
    is_used = np.zeros(len(weights[0]), dtype=bool)
    is_used[rows] = is_used[inputs.NOTHING] = True
    used = np.flatnonzero(is_used)
    line_of = np.empty(len(is_used), dtype=np.int32)
    line_of[used] = np.arange(len(used))
    d_table: Any = np.zeros((len(used), d_embedded.shape[1]), dtype=np.float32)
    for column in rows.T:
        NumpyOps().scatter_add(d_table, line_of[column], d_embedded)
    d_table[inputs.NOTHING] = 0
    return used, [d_table, *map(back, gradients)]


def _conversions(bfloat16: bool) -> Conversions:
    """To the type that the layers work in, and back. Only PyTorch can multiply in bfloat16."""
    if not (bfloat16 and find_spec("torch")):
        return np.asarray, np.asarray
    import torch

    if not torch.cpu._is_avx512_bf16_supported():
        return np.asarray, np.asarray
    return lambda array: torch.from_numpy(array).bfloat16(), lambda tensor: tensor.float().numpy()
