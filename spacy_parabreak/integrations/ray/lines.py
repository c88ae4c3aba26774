"""JSON Lines through Ray, read and written as `parabreak split` does.

Ray's own readers would change the user's values: one turns strings into dates and integers into
floats, and the other ends a line at a Unicode line separator.
"""

from collections.abc import Iterator
from io import BufferedReader
from itertools import islice
from typing import Any

import pyarrow as pa
from ray.data.block import BlockAccessor
from ray.data.datasource import BlockBasedFileDatasink, FileBasedDatasource

from ...errors import ParabreakError
from ...pipeline.segmenter import Segmenter
from ...readers.json_values import parse_values
from ...readers.jsonl import Record, read_records, record_source
from ...readers.located import LineError, errors_name, locate
from ...readers.streams import Stream
from ...writers.base import Document, encoded
from ...writers.json import JsonLinesWriter, with_fields

_LINES_AT_ONCE = 1000


class LineSource(FileBasedDatasource):
    def _read_stream(self, f: pa.NativeFile, path: str) -> Iterator[pa.Table]:
        with errors_name(path):
            records = read_records(Stream(BufferedReader(f)), None, path)
            while batch := list(islice(records, _LINES_AT_ONCE)):
                yield pa.Table.from_pylist([_row(record, path) for record in batch])


def _row(record: Record | LineError, path: str) -> dict[str, Any]:
    if isinstance(record, LineError):
        raise record
    return {"path": path, "number": record.number, "line": record.line}


class LineStage:
    def __init__(self, segmenter: Segmenter, text_column: str) -> None:
        self._segmenter, self._text_key = segmenter, text_column

    def __call__(self, table: pa.Table) -> pa.Table:
        lines = [encoded(self._with_paragraphs(**row)) for row in table.to_pylist()]
        return pa.table({"line": pa.array(lines, pa.large_binary())})

    def _with_paragraphs(self, path: str, number: int, line: str) -> str:
        record = Record(number, line, parse_values(line)[0])
        if record.fields.get(self._text_key, "") is None:
            return with_fields(record, {"paragraphs": None})
        try:
            paragraphs = self._segmenter(record_source(record, self._text_key))
        except ParabreakError as error:
            raise locate(LineError(number, str(error)), path) from None
        return JsonLinesWriter().entry(Document(paragraphs, record))


class LineSink(BlockBasedFileDatasink):
    def write_block_to_file(self, block: BlockAccessor, file: pa.NativeFile) -> None:
        file.write(b"".join(block.to_arrow()["line"].to_pylist()))
