"""Take inputs through reader, segmenter and writer. A bad one does not stop the rest."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import chain, groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ..errors import ParabreakError
from ..readers import Reader
from ..readers.jsonl import Record, holds_records, read_records, record_source
from ..readers.located import LineError, errors_name, locate, warn
from ..readers.streams import format_suffix
from ..text.messages import describe, report
from ..text.outline import Outline
from ..text.source import Source
from ..writers import make_writer, refuse_to_empty
from ..writers.base import Document, Writer
from .files import Input, Outputs
from .workers import Outcome, Task, WorkerLostError, segmented

if TYPE_CHECKING:
    from tqdm import tqdm

    from ..pipeline.segmenter import Segmenter

_LONG_JOB_CHARACTERS = 150_000


@dataclass(frozen=True, eq=False)
class Job:
    """Inputs that go to one output, which is not touched if every one of them fails."""

    inputs: list[Input]
    path: Path | None
    to: str | None
    many: bool = False


class _Place(NamedTuple):
    job: Job
    input: Input | None = None
    """Where a text came from. An error that was found while reading names its place already."""
    record: Record | None = None


@dataclass(kw_only=True)
class Batch:
    reader: Reader
    are_records: bool
    """The user said that the inputs are JSON Lines."""
    segmenter: "Segmenter"
    n_process: int
    writer_options: dict[str, Any]
    outputs: Outputs
    progress: "tqdm[Any]"
    advises_fast: bool
    """Whether a long job says that there is a quicker model than the default."""
    n_failures: int = field(default=0, init=False)
    _has_hinted: bool = field(default=False, init=False)

    def run(self, jobs: Iterable[Job]) -> None:
        tasks = self._advised(task for job in jobs for task in self._tasks(job))
        with closing(segmented(tasks, self.segmenter, self.n_process)) as outcomes:
            for job, its_outcomes in groupby(outcomes, lambda pair: pair[0].job):
                try:
                    self._write(job, self._documents(its_outcomes))
                except (BrokenPipeError, WorkerLostError):
                    raise
                except (ParabreakError, OSError) as error:
                    self._fail(error)

    def _fail(self, error: Exception) -> None:
        self.n_failures += 1
        report("error", describe(error))

    def _hint_at_punctuation(self, found: Outline) -> None:
        """Only to a person, and only once: in a log it would be noise."""
        if not self._has_hinted and sys.stderr.isatty() and self.segmenter.could_punctuate(found):
            self._has_hinted = True
            report("hint", "This text lacks punctuation. --punctuate adds stops and capitals.")

    def _advised(self, tasks: Iterable[tuple[_Place, Task]]) -> Iterator[tuple[_Place, Task]]:
        """The advice comes before the work that it would save."""
        n_characters = 0
        for place, task in tasks:
            n_characters += len(task.text) if isinstance(task, Source) else 0
            if self.advises_fast and n_characters > _LONG_JOB_CHARACTERS:
                self.advises_fast = False
                report("hint", "This is a long job. --model fast is quicker, and less accurate.")
            yield place, task

    def _tasks(self, job: Job) -> Iterator[tuple[_Place, Task]]:
        try:
            self.outputs.check(job.path)
        except ParabreakError as error:
            yield _Place(job), error
            return
        yield _Place(job), None  # An input without documents still gets its output.
        for each in job.inputs:
            try:
                yield from self._read(job, each)
            except (ParabreakError, OSError) as error:
                yield _Place(job), error

    def _read(self, job: Job, each: Input) -> Iterator[tuple[_Place, Task]]:
        self.progress.set_description_str(each.relative.name, refresh=False)
        if each.is_long and not self.progress.disable:
            self.progress.display()
        with each.open() as stream:
            with errors_name(each.label):
                is_jsonl = self.are_records or (
                    self.reader.format is None
                    and holds_records(
                        stream, format_suffix(each.name), one_is_enough=job.to == "jsonl"
                    )
                )
                if is_jsonl:
                    self.progress.total = None
                    for record in read_records(stream, self.reader.encoding, each.label):
                        yield self._record_task(job, each, record)
                    return
            source = self.reader.read_stream(stream, each.name)
        yield _Place(job, each), source

    def _record_task(
        self, job: Job, each: Input, record: Record | LineError
    ) -> tuple[_Place, Task]:
        if isinstance(record, LineError):
            return _Place(job), locate(record, each.label)
        place = _Place(job, each, record)
        try:
            return place, self.reader.cleaned(replace(record_source(record), name=each.name))
        except ParabreakError as error:
            return place, error

    def _documents(self, outcomes: Iterable[tuple[_Place, Outcome]]) -> Iterator[Document]:
        for (_, each, record), outcome in outcomes:
            if outcome is None:
                continue
            self.progress.update()
            if not isinstance(outcome, Exception):
                yield Document(outcome, record)
                self._hint_at_punctuation(outcome)
            elif each is None:
                self._fail(outcome)
            elif record is None:
                self._fail(locate(ParabreakError(str(outcome)), each.name))
            else:
                self._fail(locate(LineError(record.number, str(outcome)), each.label))

    def _write(self, job: Job, documents: Iterator[Document]) -> None:
        n_failures = self.n_failures
        first = next(documents, None)
        if first is None and self.n_failures > n_failures:
            return
        is_record = first is None or first.record is not None
        name = job.to or ("jsonl" if is_record else "text")
        writer = make_writer(name, many=job.many or is_record, **self.writer_options)
        if writer.is_for_one_recording and writer.many:
            raise ParabreakError(
                f"The format {name} holds one recording. Give one input with times, or name a "
                "folder with -o."
            )
        if self.writer_options["link"] and not writer.has_links:
            warn(None, "Only Markdown, HTML and Word have links. Name one of them with --to.")
        parts = writer.stream(_checked(chain([first] if first else [], documents), writer, job))
        opening = next(parts)
        with self.outputs.open(job.path) as file:
            for part in chain([opening], parts):
                file.write(part)
                if job.path is None:
                    file.flush()


def _checked(documents: Iterable[Document], writer: Writer, job: Job) -> Iterator[Document]:
    """Say which options do nothing, and let no empty result replace a file."""
    has_content = False
    for each in documents:
        source = each.outline.source
        if writer.timestamps and each.outline and not source.timings:
            flag = "--link" if writer.link else "--timestamps"
            warn(source.name, f"There are no times in this input for {flag} to show.")
        if writer.wrap and source.is_markdown:
            warn(source.name, "Markdown input keeps its own lines, so --wrap does nothing.")
        has_content = has_content or bool(each.outline or each.record)
        yield each
    if job.path and not has_content:
        refuse_to_empty(job.path)
