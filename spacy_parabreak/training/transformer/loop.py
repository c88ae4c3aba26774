"""The training loop. A run that is cut off goes on from its last checkpoint."""

import hashlib
import shutil
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from tqdm import tqdm

from ...atomic import atomic_write
from ...scoring.encoder import Transformer
from ...scoring.encoder.inputs import WINDOW, gap_inputs, gaps_in_window, to_subwords
from ...scoring.network.encoder import number_statistics
from .network import Network
from .passages import Passage

_WINDOWS_A_STEP = 8
_WARM_UP = 0.05
# The layers on top start from nothing, and learn faster by these factors.
_RATE_FACTORS = {"bert": 1, "features": 1, "hidden": 10, "output": 10, "shortcut": 50}
_DOMAIN_DROPOUT = 0.5
_CHECKPOINT_SECONDS = 300
_STEPS_TO_COMPILE = 150


class _Stream:
    """All passages in a row. A window may span two, which spares all padding."""

    def __init__(self, transformer: Transformer, passages: Sequence[Passage]) -> None:
        self._transformer = transformer
        texts = [text for passage in passages for text in passage.texts]
        self.ids, self._gaps = to_subwords(texts, transformer.tokenizer, transformer.separator_id)
        self._inputs = np.vstack(
            [gap_inputs(p.table, transformer.statistics, transformer.domains) for p in passages]
        )
        self._breaks = np.concatenate([passage.breaks for passage in passages])
        self._is_scored = np.concatenate([np.arange(len(p.breaks)) > 0 for p in passages])

    def window_starts(self, passes: float) -> NDArray[np.int64]:
        random = np.random.default_rng(0)
        last = max(len(self.ids) - WINDOW, 0)
        tilings = [
            random.permutation(np.arange(-random.integers(WINDOW), last + WINDOW, WINDOW))
            for _ in range(int(np.ceil(passes)))
        ]
        starts = np.concatenate(tilings).clip(0, last)
        return starts[: max(round(len(starts) * passes / len(tilings)), 1)]

    def batch(self, starts: NDArray[np.int64]) -> list[NDArray[Any]]:
        """The network's three arguments, each gap's label, and whether it counts."""
        ids = np.stack(
            [np.append(self._transformer.separator_id, self.ids[s : s + WINDOW]) for s in starts]
        )
        rows = []
        for row, start in enumerate(starts):
            inside = gaps_in_window(self._gaps, start)
            inputs = self._inputs[inside].copy()
            if np.random.default_rng(start).random() < _DOMAIN_DROPOUT:
                inputs[:, len(self._transformer.statistics) :] = 0
            gaps = self._gaps[inside] - start + 1 + row * ids.shape[1]
            rows.append((gaps, inputs, self._breaks[inside], self._is_scored[inside]))
        return [ids, *map(np.concatenate, zip(*rows, strict=True))]


def fine_tune(
    transformer: Transformer,
    passages: Sequence[Passage],
    checkpoints: Path,
    *,
    passes: float = 1.0,
    learn_rate: float = 1e-4,
) -> Transformer:
    """The result has float weights. The same call again finds its checkpoint in `checkpoints`."""
    tables = [passage.table for passage in passages]
    new_domains = {table.domain for table in tables if table.domain} - set(transformer.domains)
    transformer = replace(
        transformer,
        statistics=transformer.statistics or number_statistics(tables),
        domains=[*transformer.domains, *sorted(new_domains)],
    )
    stream = _Stream(transformer, passages)
    starts = stream.window_starts(passes)
    batches = np.array_split(starts, -(-len(starts) // _WINDOWS_A_STEP))
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.manual_seed(0)
    network = Network(transformer)
    path = checkpoints / f"{_fingerprint(network, stream, passages, passes, learn_rate)}.pt"
    network.to(device)
    # Compiling takes a minute and saves a quarter of each step.
    if len(batches) >= _STEPS_TO_COMPILE and device.type == "cpu" and shutil.which("g++"):
        for layer in network.bert.encoder.layer:
            layer.compile()
    trained = [(name, each) for name, each in network.named_parameters() if each.requires_grad]
    groups = [[each for name, each in trained if name.startswith(part)] for part in _RATE_FACTORS]
    optimizer = torch.optim.AdamW([{"params": g} for g in groups], betas=(0.9, 0.98), fused=True)
    done = 0
    if path.is_file():
        done, weights, moments = torch.load(path, map_location=device)
        network.load_state_dict(weights)
        optimizer.load_state_dict(moments)
    saved_at, losses = time.monotonic(), []
    steps = tqdm(range(done, len(batches)), "steps", len(batches), initial=done, disable=None)
    for step in steps:
        share = (step + 0.5) / len(batches)
        rate = learn_rate * min(share / _WARM_UP, (1 - share) / (1 - _WARM_UP))
        for group, factor in zip(optimizer.param_groups, _RATE_FACTORS.values(), strict=True):
            group["lr"] = rate * factor
        losses.append(_update(network, optimizer, stream.batch(batches[step]), device))
        if step + 1 == len(batches) or time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
            checkpoints.mkdir(parents=True, exist_ok=True)
            with atomic_write(path) as file:
                torch.save((step + 1, network.state_dict(), optimizer.state_dict()), file)
            tqdm.write(f"Step {step + 1} of {len(batches)}: loss {np.mean(losses):.4f}")
            saved_at, losses = time.monotonic(), []
    return network.exported(transformer)


def _update(
    network: Network, optimizer: torch.optim.Optimizer, batch: list[Any], device: torch.device
) -> float:
    *arguments, breaks, is_scored = (torch.from_numpy(array).to(device) for array in batch)
    with torch.autocast(device.type, torch.bfloat16, enabled=_has_bfloat16(device)):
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


def _has_bfloat16(device: torch.device) -> bool:
    """It is three times as fast where the processor has it, and far slower where not."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported()


def _fingerprint(
    network: Network, stream: _Stream, passages: Sequence[Passage], *options: float
) -> str:
    digest = hashlib.sha256(stream.ids.tobytes() + repr(options).encode())
    for weights in network.state_dict().values():
        digest.update(weights.numpy().tobytes())
    for passage in passages:
        digest.update(passage.breaks.tobytes() + repr(passage.table.domain).encode())
    return digest.hexdigest()[:16]
