"""Segment a stream of texts in order, in this process or in several."""

import multiprocessing
import os
import signal
import threading
import warnings
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from typing import TYPE_CHECKING, TypeVar

from ..errors import ParabreakError
from ..paragraphs import Paragraphs
from ..readers.source import Source

if TYPE_CHECKING:
    from ..segmenter import Segmenter

Tag = TypeVar("Tag")
Task = Source | Exception | None
"""Anything but a source is handed on as it is, in its place."""
Outcome = Paragraphs | Exception | None

_CHARACTERS_A_BATCH = 100_000
_TASKS_A_BATCH = 200
_BATCHES_AHEAD = 3


def segmented(
    tasks: Iterable[tuple[Tag, Task]], segmenter: "Segmenter", n_process: int
) -> Generator[tuple[Tag, Outcome], None, None]:
    """Only a few batches are read ahead, so that memory does not grow with the stream."""
    if n_process == 1:
        yield from ((tag, _outcome(segmenter, task)) for tag, task in tasks)
        return
    from concurrent.futures import ProcessPoolExecutor

    # A forked process would inherit the locks of this one's threads.
    pool = ProcessPoolExecutor(n_process, multiprocessing.get_context("spawn"), _start_worker)
    waiting: deque[tuple[list[Tag], Future[tuple[list[Outcome], list[str]]]]] = deque()

    def oldest() -> Iterator[tuple[Tag, Outcome]]:
        tags, future = waiting.popleft()
        outcomes, messages = future.result()
        for message in messages:
            warnings.warn(message, stacklevel=1)
        return zip(tags, outcomes, strict=True)

    try:
        for tags, batch in _batches(tasks):
            waiting.append((tags, pool.submit(_work, segmenter, batch)))
            if len(waiting) > _BATCHES_AHEAD * n_process:
                yield from oldest()
        while waiting:
            yield from oldest()
    except BrokenExecutor:
        raise WorkerLostError(
            "A worker process was killed, most likely for want of memory. Lower --n-process."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


class WorkerLostError(ParabreakError):
    """It ends the whole run, unlike an error in one input."""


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


def _work(segmenter: "Segmenter", batch: list[Task]) -> tuple[list[Outcome], list[str]]:
    with warnings.catch_warnings(record=True) as caught:
        outcomes = [_outcome(segmenter, task) for task in batch]
    return outcomes, [str(warning.message) for warning in caught]


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
