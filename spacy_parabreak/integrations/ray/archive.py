"""From files of Parquet or JSON Lines to a folder of the same, with paragraphs."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any

import pyarrow.parquet as pq
import ray.data
from pyarrow.fs import FileInfo, FileSelector, FileSystem, FileType

from ...errors import ParabreakError
from ...pipeline.segmenter import Segmenter
from .lines import LineSink, LineSource, LineStage
from .stage import TableStage, check_text_column, in_workers, worker_pool

_PARQUET = (".parquet",)
_JSON_LINES = (".jsonl", ".jsonl.gz", ".ndjson", ".ndjson.gz")
# Small enough to share one file among the workers, and to redo little after a worker dies.
_ROWS_A_TASK = 1000
# A worker's error arrives only as a line in the traceback that Ray's own error quotes.
_OUR_ERROR = re.compile(r"^spacy_parabreak\.errors\.ParabreakError: (.*)", re.MULTILINE)


def split_archive(
    source: str | os.PathLike[str],
    output: str | os.PathLike[str],
    lang: str | None = None,
    *,
    model: str | os.PathLike[str] = "fast",
    text_column: str = "text",
    workers: int | None = None,
    **settings: Any,
) -> None:
    """Write every row of `source`, a file or a folder, to the new folder `output`.

    Both may be URIs. The other arguments are those of `add_paragraphs`.
    """
    segmenter, pool = Segmenter(lang, model, settings), worker_pool(workers)
    filesystem, root = _resolved(source)
    paths = _files(filesystem, root)
    parquet = [path for path in paths if path.lower().endswith(_PARQUET)]
    lines = [path for path in paths if path.lower().endswith(_JSON_LINES)]
    if bool(parquet) == bool(lines):
        raise ParabreakError(
            f"{source} must be a .parquet or .jsonl file, or a folder with just one of those kinds."
        )
    if parquet:
        try:
            schema = pq.read_schema(parquet[0], filesystem=filesystem)
        except ValueError:
            raise ParabreakError(f"{parquet[0]} is not Parquet, or is cut off.") from None
        check_text_column(schema, text_column)
    with _new_folder(output) as (target_filesystem, target):
        if parquet:
            rows = ray.data.read_parquet(parquet, filesystem=filesystem)
        else:
            rows = ray.data.read_datasource(LineSource(lines, filesystem=filesystem))
        rows = rows.repartition(target_num_rows_per_block=_ROWS_A_TASK)
        stage = TableStage if parquet else LineStage
        rows = in_workers(rows, stage, segmenter, text_column, pool)
        if parquet:
            rows.write_parquet(target, filesystem=target_filesystem)
        else:
            rows.write_datasink(LineSink(target, filesystem=target_filesystem, file_format="jsonl"))


def _resolved(place: str | os.PathLike[str]) -> tuple[FileSystem, str]:
    name = os.fspath(place)
    return FileSystem.from_uri(name if "://" in name else Path(name).absolute())


def _files(filesystem: FileSystem, root: str) -> list[str]:
    found: list[FileInfo] = [filesystem.get_file_info(root)]
    if found[0].type == FileType.NotFound:
        raise ParabreakError(f"{root} does not exist. Name a file or a folder.")
    if found[0].type == FileType.Directory:
        found = filesystem.get_file_info(FileSelector(root, recursive=True))
    depth = len(PurePosixPath(root).parts)
    return sorted(
        each.path
        for each in found
        if each.is_file and not any(map(_is_no_data, PurePosixPath(each.path).parts[depth:]))
    )


def _is_no_data(name: str) -> bool:
    """Such as _delta_log, _temporary or .ipynb_checkpoints. `_key=value` is a partition."""
    return name.startswith(".") or (name.startswith("_") and "=" not in name)


@contextmanager
def _new_folder(output: str | os.PathLike[str]) -> Iterator[tuple[FileSystem, str]]:
    """It is removed again if the job fails, and an error about the input is raised as it was."""
    filesystem, path = _resolved(output)
    if filesystem.get_file_info(path).type != FileType.NotFound:
        raise ParabreakError(f"{output} exists, and is never overwritten. Name a new folder.")
    try:
        yield filesystem, path
    except BaseException as error:
        if filesystem.get_file_info(path).type == FileType.Directory:
            filesystem.delete_dir(path)
        if reason := _OUR_ERROR.search(str(error)):
            raise ParabreakError(reason[1]) from None
        raise
