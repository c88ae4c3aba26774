"""Take inputs through reader, segmenter and writer. A bad one does not stop the rest."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, NamedTuple

from ..errors import ParabreakError
from ..readers import Reader
from ..readers.jsonl import Record, holds_records, read_records, record_source
from ..readers.located import LineError, errors_name, locate, warn
from ..readers.streams import format_suffix
from ..text.messages import describe, report
from ..text.outline import Outline
from ..text.source import Source
from ..writers import make_writer
from ..writers.base import Writer, encoded
from ..writers.json import JsonLinesWriter
from ..writers.links import LinkingWriter
from .files import Input, Outputs
from .workers import Outcome, Task, WorkerLostError, segmented

if TYPE_CHECKING:
    from tqdm import tqdm

    from ..pipeline.segmenter import Segmenter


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
    n_failures: int = field(default=0, init=False)
    _has_hinted: bool = field(default=False, init=False)

    def run(self, jobs: Iterable[Job]) -> None:
        tasks = (task for job in jobs for task in self._tasks(job))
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

    def _documents(
        self, outcomes: Iterable[tuple[_Place, Outcome]]
    ) -> Iterator[tuple[Outline, Record | None]]:
        for (_, each, record), outcome in outcomes:
            if outcome is None:
                continue
            self.progress.update()
            if not isinstance(outcome, Exception):
                yield outcome, record
                self._hint_at_punctuation(outcome)
            elif each is None:
                self._fail(outcome)
            elif record is None:
                self._fail(locate(ParabreakError(str(outcome)), each.name))
            else:
                self._fail(locate(LineError(record.number, str(outcome)), each.label))

    def _write(self, job: Job, documents: Iterable[tuple[Outline, Record | None]]) -> None:
        n_failures = self.n_failures
        writer: Writer | None = None
        with ExitStack() as stack:

            def begin(first: Outline, is_record: bool) -> tuple[Writer, BinaryIO]:
                name = job.to or ("jsonl" if is_record else "text")
                made = make_writer(name, many=job.many or is_record, **self.writer_options)
                if self.writer_options["link"] and not isinstance(made, LinkingWriter):
                    warn(None, "Only Markdown and HTML have links. Add --to markdown or --to html.")
                file = stack.enter_context(self.outputs.open(job.path))
                file.write(encoded(made.opening(first)))
                return made, file

            for paragraphs, record in documents:
                if writer is None:
                    writer, file = begin(paragraphs, record is not None)
                else:
                    file.write(encoded(writer.separator))
                file.write(encoded(_rendered(writer, paragraphs, record)))
                if job.path is None:
                    file.flush()
            if writer is None:
                if self.n_failures > n_failures:
                    return
                writer, file = begin(Outline([], Source(""), None), True)
            file.write(encoded(writer.closing()))


def _rendered(writer: Writer, paragraphs: Outline, record: Record | None) -> str:
    source = paragraphs.source
    if writer.timestamps and paragraphs and not source.timings:
        flag = "--link" if isinstance(writer, LinkingWriter) and writer.link else "--timestamps"
        warn(source.name, f"There are no times in this input for {flag} to show.")
    if writer.wrap and source.is_markdown:
        warn(source.name, "Markdown input keeps its own lines, so --wrap does nothing.")
    if record is not None and isinstance(writer, JsonLinesWriter):
        return writer.record(record, paragraphs)
    return writer.document(paragraphs)
