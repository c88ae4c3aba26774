"""Which files a command reads, and where each one's result goes."""

import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, TextIO

from ..atomic import atomic_write, check_writable, file_identity, real_path
from ..errors import ParabreakError
from ..readers import limits
from ..readers.formats import DOCUMENT_SUFFIXES, FORMAT_OF_SUFFIX
from ..readers.streams import Stream, format_suffix
from ..text.messages import report

EXAMPLE = Path(__file__).parent.parent / "example.txt"


@dataclass(frozen=True)
class Input:
    path: Path | None
    """None is standard input."""
    relative: Path
    """Its place in an output folder."""

    @property
    def name(self) -> str | None:
        return None if self.path is None else str(self.path)

    @property
    def label(self) -> str:
        return self.name or "standard input"

    @contextmanager
    def open(self) -> Iterator[Stream]:
        if self.path is None:
            yield Stream(sys.stdin.buffer)
            return
        with self.path.open("rb") as file:
            yield Stream(file)

    @property
    def is_long(self) -> bool:
        with suppress(OSError, ValueError):
            size = os.stat(self.path or sys.stdin.fileno()).st_size  # noqa: PTH116
            return size > limits.MAX_BYTES / 200
        return False


def find_inputs(arguments: list[str], *, example: bool, output: str | None) -> list[Input]:
    if example:
        if arguments:
            raise ParabreakError("--example is the input. Leave out the files, or --example.")
        arguments = [str(EXAMPLE)]
    if sys.stdin is None and "-" in (arguments or ["-"]):
        raise ParabreakError("Standard input is closed. Name a file, or try --example.")
    if not arguments and sys.stdin.isatty():
        raise ParabreakError("There is no input. Name a file, pipe text in, or try --example.")
    inputs = []
    for argument in dict.fromkeys(arguments or ["-"]):
        path = Path(argument)
        if argument == "-":
            inputs.append(Input(None, Path("stdin")))
        elif path.is_dir():
            inputs += _in_folder(path, real_path(output) if output else None)
        else:
            inputs.append(Input(path, Path(path.name)))
    if not inputs:
        raise ParabreakError(
            f"{arguments[0]} holds no text, documents, captions or transcripts. Name the files."
        )
    return inputs


def _in_folder(folder: Path, output: Path | None) -> list[Input]:
    def refuse(error: OSError) -> None:
        found.append(Input(Path(error.filename), Path(Path(error.filename).name)))

    found: list[Input] = []
    skipped = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(
            name for name in folders if name[0] != "." and real_path(Path(parent, name)) != output
        )
        for path in (Path(parent, name) for name in sorted(names) if name[0] != "."):
            # Documents that cannot be read are let through, so that each gets its advice.
            if format_suffix(path.name) in {*FORMAT_OF_SUFFIX, *DOCUMENT_SUFFIXES}:
                found.append(Input(path, path.relative_to(folder)))
            else:
                skipped.append(path)
    if skipped:
        others = f" and {len(skipped) - 1} more" if len(skipped) > 1 else ""
        report("warning", f"Skipped {skipped[0]}{others}: no extension of a known format.")
    return found


def output_paths(inputs: list[Input], suffixes: list[str], folder: Path) -> list[Path]:
    """talk.vtt becomes talk.md, but talk.vtt.md where there is a talk.srt too."""

    def short(each: Input, suffix: str) -> Path:
        name = each.relative.name
        unpacked = name[:-3] if name.lower().endswith(".gz") else name
        stem = Path(unpacked).stem if format_suffix(name) in FORMAT_OF_SUFFIX else unpacked
        return folder / each.relative.parent / (stem + suffix)

    paths = list(map(short, inputs, suffixes))
    counts = Counter(str(path).casefold() for path in paths)
    owners: dict[str, Input] = {}
    for index, each in enumerate(inputs):
        if counts[str(paths[index]).casefold()] > 1 and each.relative.name != paths[index].name:
            paths[index] = folder / f"{each.relative}{suffixes[index]}"
        owner = owners.setdefault(str(paths[index]).casefold(), each)
        if owner is not each:
            raise ParabreakError(
                f"{owner.label} and {each.label} would both be written to {paths[index]}. "
                "Name the folder that holds them both, or do them one at a time."
            )
    return paths


class Outputs:
    """Opens outputs, unless they are inputs under this or any other name."""

    def __init__(self, inputs: Iterable[Input], *others: Path | None) -> None:
        self._inputs = {_identity(each.path, sys.stdin) for each in inputs}
        self._inputs |= {file_identity(path) for path in others if path is not None}

    @contextmanager
    def open(self, path: Path | None) -> Iterator[BinaryIO]:
        self.check(path)
        if path is None:
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
            return
        with atomic_write(path) as file:
            yield file

    def check(self, path: Path | None) -> None:
        if path is None and sys.stdout is None:
            raise ParabreakError("Standard output is closed. Name a file with -o.")
        identity = _identity(path, sys.stdout)
        if identity and identity in self._inputs:
            raise ParabreakError(
                f"{path or 'Standard output'} is an input, and inputs are never overwritten. "
                "Name another output."
            )
        if path is not None:
            check_writable(path)


def _identity(path: Path | None, standard: TextIO) -> tuple[int, int] | None:
    """A standard stream may come from a file, or lead to one."""
    with suppress(OSError, ValueError):
        return file_identity(path or standard.fileno())
    return None
