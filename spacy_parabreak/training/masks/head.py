"""Logistic regression on the cached excerpts, which it reads from disk at every step."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryFile

import numpy as np
import torch
from numpy.typing import NDArray

from ...errors import ParabreakError
from ...scoring.masks.model import head_inputs
from .excerpts import read_excerpt

_ROWS_AT_ONCE = 1000
# An input that is scaled up needs a smaller weight, and so all but escapes the penalty.
_ODDS_SCALE, _BIAS_SCALE = 10.0, 20.0


def fit_head(
    excerpts: Sequence[Path], *, steps: int, penalty: float
) -> tuple[NDArray[np.float32], float]:
    """The weights of the `head_inputs`, and the bias. `penalty` is that on squared weights."""
    with TemporaryFile(dir=excerpts[0].parent) as file:
        labels = []
        for reading, breaks in map(read_excerpt, excerpts):
            # An excerpt's first gap has no text before it.
            if len(breaks) > 1:
                file.write(head_inputs(reading)[1:].astype(np.float16).tobytes())
                labels.append(breaks[1:])
        if not labels:
            raise ParabreakError("No training document has more than one sentence.")
        file.flush()
        targets = np.concatenate(labels)
        inputs = np.memmap(file, np.float16, "c").reshape(len(targets), -1)
        return _regression(torch.from_numpy(inputs), torch.from_numpy(targets), steps, penalty)


def _regression(
    inputs: torch.Tensor, targets: torch.Tensor, steps: int, penalty: float
) -> tuple[NDArray[np.float32], float]:
    def parts() -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
        for part, truth in zip(*(t.split(_ROWS_AT_ONCE) for t in (inputs, targets)), strict=True):
            yield part.float(), truth.float()

    mean = torch.stack([part.sum(0) for part, _ in parts()]).sum(0) / len(inputs)
    variance = torch.stack([(part - mean).square().sum(0) for part, _ in parts()]).sum(0)
    scale = 1 / ((variance / len(inputs)).sqrt() + 1e-3)
    scale[:2] = _ODDS_SCALE
    fitted = torch.zeros(len(scale) + 1, requires_grad=True)

    def unscaled() -> tuple[torch.Tensor, torch.Tensor]:
        weights = fitted[:-1] * scale
        return weights, fitted[-1] * _BIAS_SCALE - weights @ mean

    def loss() -> float:
        optimizer.zero_grad()
        total = penalty / 2 * fitted.square().sum()
        total.backward()
        for part, truth in parts():
            weights, bias = unscaled()
            lost = torch.nn.functional.binary_cross_entropy_with_logits(
                part @ weights + bias, truth, reduction="sum"
            )
            lost.backward()
            total = total.detach() + lost.detach()
        return total.item()

    optimizer = torch.optim.LBFGS([fitted], max_iter=steps, line_search_fn="strong_wolfe")
    optimizer.step(loss)
    weights, bias = unscaled()
    return weights.detach().numpy(), bias.item()
