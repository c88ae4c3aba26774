"""From a body and some texts to a trained encoder. Each step's result is kept in a folder."""

import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch

from ...atomic import atomic_write
from ...models.saved import packed, unpacked
from ...scoring.modernbert.body import Body
from ...scoring.modernbert.encoder import Encoder, fingerprint_of
from ...scoring.modernbert.inputs import GAPS, MARKS, WINDOW
from ...scoring.modernbert.table import TABLE, packed_table
from ...scoring.words.network import PARAGRAPH
from .examples import Stream, Text, joined, stream_of
from .loop import on_device, opinions, train
from .network import Network
from .windows import drawn_starts

T = TypeVar("T")
Teacher = Callable[[], Encoder]

# Small corpora are read more often than large ones, since variety counts for more than size.
_SIZE_POWER = 0.75
_TEACHER_SHARE = 0.7
_TEXTS_FOR_A_POOL = 8
_PARAGRAPH = {GAPS: 0, MARKS: PARAGRAPH}


@dataclass(frozen=True, kw_only=True)
class Plan:
    windows: Mapping[str, int]
    """How many each step reads, by task."""
    steps: int | None = None
    passes: float = 1.0
    """Over the first task's text. It counts where `steps` is None."""
    learn_rate: float = 1e-4
    adapter_rank: int = 0
    seed: int = 0
    weights: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    """By task, the factor on the share of each text whose name matches. The first match counts."""

    def weight(self, task: str, text: Text) -> float:
        return matching(self.weights.get(task, {}), text.name, 1.0)


def matching(table: Mapping[str, T], name: str, default: T) -> T:
    return next((value for key, value in table.items() if fnmatchcase(name, key)), default)


def tuned(
    body: Body,
    domains: Sequence[str],
    texts: Sequence[Text],
    plan: Plan,
    folder: Path,
    teachers: Mapping[str, Teacher] | None = None,
    base: dict[str, str | None] | None = None,
) -> Encoder:
    """`teachers` are chosen by the texts' names. `base` names the body that adapters belong to."""
    teachers, digests = teachers or {}, [_digest(text) for text in texts]
    run = folder / _key(plan, body.shape, fingerprint_of(body), domains, digests, list(teachers))
    if (result := run / "tuned.msgpack").is_file():
        return Encoder.from_state(unpacked(result.read_bytes()))
    if not base and not isinstance(body.weights[TABLE], dict):
        body = replace(body, weights=body.weights | {TABLE: packed_table(body.weights[TABLE])})
    chosen = {task: [t for t in texts if plan.weight(task, t)] for task in plan.windows}
    parts = {task: streams(each, task, body, domains, folder) for task, each in chosen.items()}
    for teacher in teachers.values():
        pupils = [text for text in texts if matching(teachers, text.name, None) is teacher]
        _teach(teacher(), pupils, chosen, parts, folder)
    torch.manual_seed(plan.seed)
    network = on_device(Network(body, len(domains), plan.adapter_rank))
    whole = {task: joined(each) for task, each in parts.items()}
    train(network, whole, _starts(plan, chosen, parts), run, plan.learn_rate)
    encoder = Encoder(shape=body.shape, weights=network.stored(), domains=list(domains), base=base)
    if not base:
        encoder = replace(
            encoder,
            weights=encoder.weights | {TABLE: body.weights[TABLE]},
            zipped_tokenizer=body.zipped_tokenizer,
            markers=body.markers,
        )
    with atomic_write(result) as file:
        file.write(packed(encoder.get_state()))
    return encoder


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


def _teach(
    teacher: Encoder,
    pupils: Sequence[Text],
    chosen: Mapping[str, Sequence[Text]],
    parts: Mapping[str, list[Stream]],
    folder: Path,
) -> None:
    """Move the pupils' targets towards the teacher's probabilities."""
    network = on_device(Network(teacher.body, len(teacher.domains)))
    for task, texts in chosen.items():
        indexes = [index for index, text in enumerate(texts) if text in pupils]
        if not indexes:
            continue
        read = streams([texts[i] for i in indexes], task, teacher.body, teacher.domains, folder)
        edges = np.cumsum([len(each.places) for each in read[:-1]], dtype=int)
        answers = np.split(opinions(network, task, joined(read)), edges)
        for index, log_odds in zip(indexes, answers, strict=True):
            chances = torch.from_numpy(log_odds).float().sigmoid()
            targets = torch.from_numpy(parts[task][index].targets)
            # Where the sections are not known, the teacher's are all there is to learn.
            is_open = targets[:, -1].isnan() & ~targets[:, _PARAGRAPH[task]].isnan()
            targets[:] = torch.lerp(targets.float(), chances, _TEACHER_SHARE)
            targets[is_open, -1] = chances[is_open, -1].half()


def _starts(
    plan: Plan, chosen: Mapping[str, Sequence[Text]], parts: Mapping[str, list[Stream]]
) -> dict[str, np.ndarray]:
    sizes = {task: [len(stream.ids) for stream in each] for task, each in parts.items()}
    task, count = next(iter(plan.windows.items()))
    steps = plan.steps or max(round(plan.passes * sum(sizes[task]) / WINDOW / count), 1)
    starts = {}
    for task, count in plan.windows.items():
        pairs = zip(chosen[task], sizes[task], strict=True)
        shares = [plan.weight(task, text) * size**_SIZE_POWER for text, size in pairs]
        starts[task] = drawn_starts(sizes[task], shares, steps * count, plan.seed).reshape(
            steps, -1
        )
    return starts


def _digest(text: Text) -> str:
    return _key(sha256(text.path.read_bytes()).digest(), text.lang, text.domain)


def _key(*settings: object) -> str:
    """A run on other text or with other settings never takes up this one's files."""
    return sha256(repr(settings).encode()).hexdigest()[:16]
