"""Take inputs through reader, segmenter and writer. A bad one does not stop the rest."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from ..errors import ParabreakError
from ..paragraphs import Paragraphs
from ..readers import Reader
from ..readers.jsonl import Record, holds_records, read_records, record_source
from ..readers.located import LineError, errors_name, locate, warn
from ..readers.source import Source
from ..readers.streams import format_suffix
from ..writers import make_writer
from ..writers.base import Writer, encoded
from ..writers.json import JsonLinesWriter
from .files import Input, Outputs
from .messages import describe, report

if TYPE_CHECKING:
    from tqdm import tqdm

    from ..segmenter import Segmenter


@dataclass(kw_only=True)
class Batch:
    reader: Reader
    are_records: bool
    """The user said that the inputs are JSON Lines."""
    segmenter: "Segmenter"
    writer_options: dict[str, Any]
    outputs: Outputs
    progress: "tqdm[Any]"
    n_failures: int = field(default=0, init=False)

    def run(self, inputs: list[Input], path: Path | None, to: str | None, *, many: bool) -> None:
        """Write all of `inputs` to one output, which is not touched if every one of them fails."""
        self.outputs.check(path)
        n_failures = self.n_failures
        writer: Writer | None = None
        with ExitStack() as stack:

            def begin(first: Paragraphs, is_record: bool) -> tuple[Writer, BinaryIO]:
                name = to or ("jsonl" if is_record else "text")
                made = make_writer(name, many=many or is_record, **self.writer_options)
                file = stack.enter_context(self.outputs.open(path))
                file.write(encoded(made.opening(first)))
                return made, file

            for each in inputs:
                for paragraphs, record in self._documents(each, to):
                    if writer is None:
                        writer, file = begin(paragraphs, record is not None)
                    else:
                        file.write(encoded(writer.separator))
                    file.write(encoded(self._rendered(writer, paragraphs, record)))
                    if path is None:
                        file.flush()
            if writer is None:
                if self.n_failures > n_failures:
                    return
                writer, file = begin(Paragraphs([], Source(""), None), True)
            file.write(encoded(writer.closing()))

    def fail(self, error: Exception) -> None:
        self.n_failures += 1
        report("error", describe(error))

    def _rendered(self, writer: Writer, paragraphs: Paragraphs, record: Record | None) -> str:
        source = paragraphs.source
        if writer.timestamps and paragraphs and not source.timings:
            warn(source.name, "There are no times in this input for --timestamps to show.")
        if writer.wrap and source.blocks:
            warn(source.name, "Markdown input keeps its own lines, so --wrap does nothing.")
        if record is not None and isinstance(writer, JsonLinesWriter):
            return writer.record(record, paragraphs)
        return writer.document(paragraphs)

    def _documents(self, each: Input, to: str | None) -> Iterator[tuple[Paragraphs, Record | None]]:
        self.progress.set_description_str(each.relative.name, refresh=False)
        if each.is_long and not self.progress.disable:
            self.progress.display()
        try:
            with each.open() as stream:
                with errors_name(each.label):
                    is_jsonl = self.are_records or (
                        self.reader.format is None
                        and holds_records(
                            stream, format_suffix(each.name), one_is_enough=to == "jsonl"
                        )
                    )
                if is_jsonl:
                    self.progress.total = None
                    with errors_name(each.label):
                        records = read_records(stream, self.reader.encoding, each.label)
                        yield from self._record_documents(records, each)
                    return
                source = self.reader.read_stream(stream, each.name)
            with errors_name(each.name):
                paragraphs = self.segmenter(source)
        except (ParabreakError, OSError) as error:
            self.fail(error)
        else:
            yield paragraphs, None
        self.progress.update()

    def _record_documents(
        self, records: Iterator[Record | LineError], each: Input
    ) -> Iterator[tuple[Paragraphs, Record]]:
        for record in records:
            self.progress.update()
            if isinstance(record, LineError):
                self.fail(locate(record, each.label))
                continue
            try:
                source = self.reader.cleaned(replace(record_source(record), name=each.name))
                paragraphs = self.segmenter(source)
            except ParabreakError as error:
                self.fail(locate(LineError(record.number, str(error)), each.label))
            else:
                yield paragraphs, record
