"""Segment a stream of texts in order, in this process or in several."""

import multiprocessing
import os
import signal
import warnings
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import wait
from typing import TYPE_CHECKING, Any, TypeVar

from ..errors import ParabreakError
from ..text.outline import Outline
from ..text.source import Source
from .start import NO_BARS, environment

if TYPE_CHECKING:
    from ..pipeline.segmenter import Segmenter

Tag = TypeVar("Tag")
Task = Source | Exception | None
"""Anything but a source is handed on as it is, in its place."""
Outcome = Outline | Exception | None

_CHARACTERS_A_BATCH = 100_000
_TASKS_A_BATCH = 200
_BATCHES_AHEAD = 3
_THREAD_VARIABLES = ("OMP_NUM_THREADS", "RAYON_NUM_THREADS")


class WorkerLostError(ParabreakError):
    """It ends the whole run, unlike an error in one input."""


def segmented(
    tasks: Iterable[tuple[Tag, Task]], segmenter: "Segmenter", n_process: int
) -> Generator[tuple[Tag, Outcome], None, None]:
    """Only a few batches are read ahead, so that memory does not grow with the stream."""
    if n_process == 1:
        yield from ((tag, _outcome(segmenter, task)) for tag, task in tasks)
        return
    with closing(_Pool(segmenter, n_process)) as pool:
        for tags, batch in _batches(tasks):
            while not pool.idle or len(pool.sent) > _BATCHES_AHEAD * n_process:
                yield from pool.collect()
            pool.send(tags, batch)
        while pool.sent:
            yield from pool.collect()


@dataclass
class _Sent:
    tags: list[Any]
    outcomes: list[Outcome] | None = None
    warnings: list[str] = field(default_factory=list)


class _Pool:
    """A pipe to each worker, which shows at once that either end has died.

    The workers of `ProcessPoolExecutor` and of loky share one pipe. Both hang if a worker is killed
    while it sends its result, and both leave their workers behind if the command is killed.
    """

    def __init__(self, segmenter: "Segmenter", n_process: int) -> None:
        # A forked process would inherit the locks of this one's threads.
        context = multiprocessing.get_context("spawn")
        self.idle: list[Any] = []
        self.sent: deque[_Sent] = deque()
        self._busy: dict[Any, _Sent] = {}
        self._processes = []
        for _ in range(n_process):
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(theirs, segmenter), daemon=True)
            with environment(_worker_variables(n_process)):
                process.start()
            theirs.close()
            self._processes.append(process)
            self.idle.append(ours)

    def send(self, tags: list[Any], batch: list[Task]) -> None:
        pipe = self.idle.pop()
        self.sent.append(_Sent(tags))
        self._busy[pipe] = self.sent[-1]
        with _noticing_death():
            pipe.send(batch)

    def collect(self) -> Iterator[tuple[Any, Outcome]]:
        """Wait for a worker to finish, and give all that is next in order."""
        pipe: Any
        for pipe in wait(list(self._busy)):
            sent = self._busy.pop(pipe)
            with _noticing_death():
                sent.outcomes, sent.warnings = pipe.recv()
            self.idle.append(pipe)
        while self.sent and (outcomes := self.sent[0].outcomes) is not None:
            sent = self.sent.popleft()
            for message in sent.warnings:
                warnings.warn(message, stacklevel=1)
            yield from zip(sent.tags, outcomes, strict=True)

    def close(self) -> None:
        for process in self._processes:
            process.kill()
            process.join()


def _worker_variables(n_process: int) -> dict[str, str]:
    """Libraries read these as they load. A worker draws no bar, since the command has one."""
    n_cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return dict.fromkeys(_THREAD_VARIABLES, str(max((n_cores or 1) // n_process, 1))) | NO_BARS


@contextmanager
def _noticing_death() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise WorkerLostError(
            "A worker process was killed, most likely for want of memory. Lower --n-process."
        ) from None


def _batches(tasks: Iterable[tuple[Tag, Task]]) -> Iterator[tuple[list[Tag], list[Task]]]:
    tags: list[Tag] = []
    batch: list[Task] = []
    size = 0
    for tag, task in tasks:
        tags.append(tag)
        batch.append(task)
        size += len(task.text) if isinstance(task, Source) else 0
        if size >= _CHARACTERS_A_BATCH or len(batch) == _TASKS_A_BATCH:
            yield tags, batch
            tags, batch, size = [], [], 0
    if batch:
        yield tags, batch


def _outcome(segmenter: "Segmenter", task: Task) -> Outcome:
    try:
        return segmenter(task) if isinstance(task, Source) else task
    except ParabreakError as error:
        return error


def _work(pipe: Any, segmenter: "Segmenter") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):  # the command has ended
        while batch := pipe.recv():
            with warnings.catch_warnings(record=True) as caught:
                outcomes = [_outcome(segmenter, task) for task in batch]
            pipe.send((outcomes, [str(warning.message) for warning in caught]))
