"""Fit a `Network` with scikit-learn."""

import warnings
from typing import Any

import numpy as np

from ...chapters.network import Floats, Network


def fit_network(
    rows: Floats,
    labels: Any,
    *,
    widths: tuple[int, ...],
    steps: int,
    seed: int,
    decay: float = 0.01,
) -> Network:
    """It gives log-odds for two classes, and a score for each of more."""
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.neural_network import MLPClassifier

    means, deviations = rows.mean(axis=0, dtype=float), rows.std(axis=0, dtype=float)
    # A column that never varied must count for nothing when it does.
    scales = np.where(deviations > 1e-6, 1 / np.maximum(deviations, 0.1), 0)
    scaled = (rows - means.astype(np.float32)) * scales.astype(np.float32)
    batch_size = min(512, len(rows))
    n_epochs = max(round(steps * batch_size / len(rows)), 2)
    learner = MLPClassifier(widths, alpha=decay, batch_size=batch_size, random_state=seed)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        for rate, share in ((3e-3, 0.7), (4e-4, 0.3)):
            learner.set_params(learning_rate_init=rate, max_iter=max(round(share * n_epochs), 1))
            learner.set_params(warm_start=True).fit(scaled, labels)
    layers = list(zip(learner.coefs_, learner.intercepts_, strict=True))
    first, biases = layers[0]
    layers[0] = first * scales[:, None], biases - (means * scales) @ first
    return Network([(w.astype(np.float32), b.astype(np.float32)) for w, b in layers])
