"""From a body and some texts to a trained encoder. Its checkpoint stays in a folder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path

import torch

from ...corpus.documents import read_corpus
from ...errors import ParabreakError
from ...scoring.modernbert.body import Body, fingerprint_of
from ...scoring.modernbert.encoder import Encoder
from ...scoring.modernbert.inputs import GAPS, WINDOW
from ...scoring.modernbert.table import TABLE, packed_table
from ...text.words import count_words
from .examples import Stream, Text, joined, stream_of
from .loop import train
from .masks import Head
from .network import Network
from .texts import first_match
from .windows import drawn_starts

# Variety counts for more than size, so a text's share grows slowly, and only up to a size.
_SIZE_POWER, _MOST_WORDS = 0.75, 100_000
_MOST_WORDS_IN_A_WINDOW = 600


@dataclass(frozen=True, kw_only=True)
class Plan:
    windows: Mapping[str, int]
    """How many each step reads, by task."""
    steps: int | None = None
    passes: float = 1.0
    """Over the first task's text. It counts where `steps` is None."""
    learn_rate: float = 1e-4
    final_share: float = 0.0
    """Of the rate of learning, at the last step."""
    frozen_layers: int = 0
    seed: int = 0
    weights: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    """By task, the factor on the share of each text whose name matches. The first match counts."""


def tuned(
    body: Body,
    domains: Sequence[str],
    texts: Sequence[Text],
    plan: Plan,
    folder: Path,
    teacher: Head | None = None,
) -> Encoder:
    """Of a text that the teacher has read, the gaps are learnt from that part, with its odds."""
    table = body.weights[TABLE]
    table = table if isinstance(table, dict) else packed_table(table)
    body = replace(body, weights=body.weights | {TABLE: table})
    streams, starts, steps = {}, {}, plan.steps
    for task, count in plan.windows.items():
        taught = teacher if task == GAPS else None
        parts, shares = _parts(body, domains, texts, plan, task, taught)
        sizes = [len(part.ids) for part in parts]
        steps = steps or max(round(plan.passes * sum(sizes) / WINDOW / count), 1)
        streams[task] = joined(parts)
        starts[task] = drawn_starts(sizes, shares, steps * count, plan.seed).reshape(steps, count)
    torch.manual_seed(plan.seed)
    network = Network(body, len(domains))
    network.freeze(plan.frozen_layers)
    run = folder / _key(plan, body, streams)
    train(network, streams, starts, run, plan.learn_rate, plan.final_share)
    return Encoder(replace(body, weights=network.stored() | {TABLE: table}), list(domains))


def _parts(
    body: Body,
    domains: Sequence[str],
    texts: Sequence[Text],
    plan: Plan,
    task: str,
    teacher: Head | None,
) -> tuple[list[Stream], list[float]]:
    """A stream for each text, no longer than the plan needs, and its share of the windows."""
    taught = {text.name: text for text in teacher.texts} if teacher else {}
    shares = {}
    for text in (taught.get(each.name, each) for each in texts):
        if weight := first_match(plan.weights.get(task, {}), text, 1.0):
            size = sum(count_words(each.text) for each in read_corpus(text.path))
            shares[text] = weight * min(size, text.words or _MOST_WORDS) ** _SIZE_POWER
    if not shares:
        raise ParabreakError(f"No text has a weight for {task}. Add a corpus, or give one weight.")
    parts = []
    for text, share in shares.items():
        if teacher and text.name in taught:
            parts.append(stream_of(text, task, body, domains, teacher.probabilities))
            continue
        n_windows = (plan.steps or 0) * plan.windows[task] * share / sum(shares.values())
        words = round(n_windows * _MOST_WORDS_IN_A_WINDOW) if plan.steps else None
        parts.append(stream_of(text._replace(words=words, seed=plan.seed), task, body, domains))
    return parts, list(shares.values())


def _key(plan: Plan, body: Body, streams: Mapping[str, Stream]) -> str:
    """A run on other examples or with other settings never takes up this one's checkpoint."""
    key = sha256(repr((plan, body.shape, fingerprint_of(body))).encode())
    for stream in streams.values():
        for array in stream:
            key.update(array.tobytes())
    return key.hexdigest()[:16]
