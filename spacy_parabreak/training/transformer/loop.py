"""The training loop. A run that is cut off goes on from its last checkpoint."""

import shutil
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from tqdm import tqdm

from ...atomic import atomic_write
from ...scoring.encoder import Transformer
from ...scoring.masks.base_model import has_bfloat16
from .network import Network
from .shards import Window, batch

WINDOWS_A_STEP = 8
CHECKPOINT = "checkpoint.pt"

_WARM_UP = 0.05
# The layers on top are small, and learn faster by these factors.
_RATE_FACTORS = {"bert": 1, "features": 1, "hidden": 10, "output": 10, "shortcut": 50}
_CHECKPOINT_SECONDS = 180
_STEPS_TO_COMPILE = 300


def fine_tune(
    transformer: Transformer,
    windows: Sequence[Window],
    folder: Path,
    *,
    seed: int = 0,
    learn_rate: float = 1e-4,
    frozen_layers: int = 0,
) -> Transformer:
    """The result has float weights. `folder` belongs to this run, and holds its checkpoint."""
    n_steps = -(-len(windows) // WINDOWS_A_STEP)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.manual_seed(seed)
    network = Network(transformer).to(device)
    network.freeze(frozen_layers)
    # Compiling takes a minute and saves a quarter of each step.
    if n_steps >= _STEPS_TO_COMPILE and device.type == "cpu" and shutil.which("g++"):
        for layer in network.bert.encoder.layer:
            layer.compile()
    trained = [(name, each) for name, each in network.named_parameters() if each.requires_grad]
    groups = [[each for name, each in trained if name.startswith(part)] for part in _RATE_FACTORS]
    optimizer = torch.optim.AdamW([{"params": g} for g in groups], betas=(0.9, 0.98), fused=True)
    done = 0
    if (folder / CHECKPOINT).is_file():
        done, weights, moments = torch.load(folder / CHECKPOINT, map_location=device)
        network.load_state_dict(weights)
        optimizer.load_state_dict(moments)
    saved_at, losses = time.monotonic(), []
    for step in tqdm(range(done, n_steps), "steps", n_steps, initial=done, disable=None):
        share = (step + 0.5) / n_steps
        rate = learn_rate * min(share / _WARM_UP, (1 - share) / (1 - _WARM_UP))
        for group, factor in zip(optimizer.param_groups, _RATE_FACTORS.values(), strict=True):
            group["lr"] = rate * factor
        arrays = batch(transformer, windows[step * WINDOWS_A_STEP : (step + 1) * WINDOWS_A_STEP])
        losses.append(_update(network, optimizer, arrays, device))
        if step + 1 == n_steps or time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
            with atomic_write(folder / CHECKPOINT) as file:
                torch.save((step + 1, network.state_dict(), optimizer.state_dict()), file)
            tqdm.write(f"Step {step + 1} of {n_steps}: loss {np.mean(losses):.4f}")
            saved_at, losses = time.monotonic(), []
    return network.exported(transformer)


def _update(
    network: Network, optimizer: torch.optim.Optimizer, arrays: list[Any], device: torch.device
) -> float:
    *arguments, breaks, is_scored = (torch.from_numpy(array).to(device) for array in arrays)
    with torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16(device)):
        log_odds = network(*arguments)
    losses = torch.nn.functional.binary_cross_entropy_with_logits(
        log_odds, breaks.float(), is_scored.float(), reduction="sum"
    )
    loss = losses / is_scored.sum().clamp(min=1)
    loss.backward()
    torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
    optimizer.step()
    optimizer.zero_grad()
    return loss.item()
