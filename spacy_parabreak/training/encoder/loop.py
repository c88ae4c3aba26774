"""The training loop. A run that is cut off goes on from its checkpoint."""

import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from tqdm import tqdm

from ...atomic import atomic_write
from ...scoring.modernbert.inputs import N_GAP_NUMBERS
from .examples import GAPS, OUTPUT_WEIGHTS, Stream
from .network import Batch, Network
from .windows import Windows

CHECKPOINT = "checkpoint.pt"

_WARM_UP = 0.05
_HEAD_RATE_FACTOR, _MOST_HEAD_RATE = 8, 1e-3
_DOMAIN_TOLD = 0.35
_CHECKPOINT_SECONDS, _REPORTS = 180, 20


def train(
    network: Network,
    streams: Mapping[str, Stream],
    starts: Mapping[str, NDArray[np.int64]],
    folder: Path,
    learn_rate: float,
    final_share: float,
) -> None:
    """For each task, `starts` has a row of windows for each step.

    The rate of learning rises, and then falls to `final_share` of its peak.
    """
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network.to(device)
    sources = {task: Windows(each, network.first, device) for task, each in streams.items()}
    rows = {task: torch.from_numpy(each).to(device) for task, each in starts.items()}
    weights = {task: torch.tensor(OUTPUT_WEIGHTS[task], device=device) for task in streams}
    n_steps = len(starts[GAPS])
    optimizer = _optimizer(network, learn_rate)
    rates = [group["lr"] for group in optimizer.param_groups]
    done = 0
    if (folder / CHECKPOINT).is_file():
        done, state, moments = torch.load(folder / CHECKPOINT, map_location=device)
        network.load_state_dict(state)
        optimizer.load_state_dict(moments)
    saved_at, recent = time.monotonic(), []
    for step in tqdm(range(done, n_steps), "steps", n_steps, initial=done, disable=None):
        share = (step + 0.5) / n_steps
        factor = np.interp(share, [0, _WARM_UP, 1], [0, 1, final_share]).item()
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * factor
        drawn = {task: source.batch(rows[task][step]) for task, source in sources.items()}
        batches = {task: batch for task, (batch, _) in drawn.items()}
        log_odds = _run(network, batches | {GAPS: _mostly_untold(batches[GAPS])})
        losses = torch.stack(
            [
                _loss(log_odds[task], sources[task].targets[items], batch.is_real, weights[task])
                for task, (batch, items) in drawn.items()
            ]
        )
        losses.sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        recent.append(losses.detach())
        if (step + 1) % (n_steps // _REPORTS + 1) == 0 or step + 1 == n_steps:
            means = ", ".join(f"{each:.4f}" for each in torch.stack(recent).mean(dim=0).tolist())
            tqdm.write(f"Step {step + 1} of {n_steps}: loss {means}")
            recent = []
        if step + 1 == n_steps or time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
            with atomic_write(folder / CHECKPOINT) as file:
                torch.save((step + 1, network.state_dict(), optimizer.state_dict()), file)
            saved_at = time.monotonic()


def _run(network: Network, batches: Mapping[str, Batch]) -> dict[str, Tensor]:
    kind = network.table.device.type
    has_bfloat16 = kind == "cuda" or torch.cpu._is_avx512_bf16_supported()
    with torch.autocast(kind, torch.bfloat16, enabled=has_bfloat16):
        return network(batches)


def _optimizer(network: Network, learn_rate: float) -> torch.optim.Optimizer:
    heads = set(network.heads.parameters())
    body = [each for each in network.parameters() if each.requires_grad and each not in heads]
    groups: list[dict[str, Any]] = [
        {"params": [each for each in body if each.ndim > 1], "weight_decay": 0.05},
        {"params": [each for each in body if each.ndim == 1]},
        {
            "params": list(network.heads.parameters()),
            "lr": min(learn_rate * _HEAD_RATE_FACTOR, _MOST_HEAD_RATE),
        },
    ]
    return torch.optim.AdamW(groups, learn_rate, betas=(0.9, 0.98), weight_decay=0, fused=True)


def _mostly_untold(batch: Batch) -> Batch:
    """Few users name a domain."""
    numbers = batch.numbers.clone()
    is_told = torch.rand(len(numbers), 1, 1, device=numbers.device) < _DOMAIN_TOLD
    numbers[..., N_GAP_NUMBERS:] *= is_told
    return batch._replace(numbers=numbers)


def _loss(log_odds: Tensor, targets: Tensor, is_real: Tensor, weights: Tensor) -> Tensor:
    counted = (is_real[..., None] & ~targets.isnan()) * weights
    total = binary_cross_entropy_with_logits(
        log_odds, targets.float().nan_to_num(), counted, reduction="sum"
    )
    return total / is_real.sum().clamp(min=1)
