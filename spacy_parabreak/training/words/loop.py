"""The steps of training, each of which depends only on the seed and on the steps before it."""

import pickle
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from thinc.api import Adam
from tqdm import trange

from ...atomic import atomic_write
from ...scoring.calibration import sigmoid
from ...scoring.words import inputs
from ...scoring.words.network import Floats, Rows
from .cache import SLICE_LENGTH, Cache
from .labels import label_weights
from .learner import WordLearner

SLICES_A_STEP = 16
WORDS_A_STEP = SLICES_A_STEP * SLICE_LENGTH

_LEARN_RATE = 0.003
_WARM_UP = 0.02
_WEIGHT_DECAY = 0.05
_SLICE_EDGE = 4
# Of a word, its start, its longest ending, and its pair with the word before.
_DROPOUT = {**{inputs.FORM_COLUMN + n: 0.1 for n in range(3)}, inputs.PAIR_COLUMN: 0.25}
# How often a slice is in lower case, has capitals for most names only, and has all its capitals.
_CASINGS = (0.8, 0.1, 0.1)
_NAMES_NOTICED = 0.8
_CHECKPOINT_SECONDS = 60


def train(
    learner: WordLearner,
    cache: Cache,
    *,
    repeats: Sequence[int],
    steps: int,
    seed: int,
    checkpoint: Path,
) -> list[Floats]:
    """The weights. It goes on from `checkpoint` if that exists."""
    first, optimizer = 0, Adam(0.0, beta2=0.99, L2=_WEIGHT_DECAY, use_averages=False)
    if checkpoint.is_file():
        first, learner, optimizer = pickle.loads(checkpoint.read_bytes())
    starts = cache.slices(repeats, steps * SLICES_A_STEP, seed).reshape(steps, -1)
    saved_at = time.monotonic()
    for step in trange(first, steps, desc="training", disable=None, leave=False):
        done = (step + 0.5) / steps
        optimizer.learn_rate = _LEARN_RATE * min(done / _WARM_UP, 1.0, 1.5 * (1 - done))
        random = np.random.default_rng([seed, step])
        rows, labels, importance = _batch(cache.read(starts[step]), random)
        log_odds, backprop = learner.begin_update(rows)
        backprop(((sigmoid(log_odds) - labels) * importance / len(rows)).astype(np.float32))
        learner.finish_update(optimizer)
        if step + 1 == steps or time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
            with atomic_write(checkpoint) as file:
                pickle.dump((step + 1, learner, optimizer), file)
            saved_at = time.monotonic()
    return learner.weights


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
