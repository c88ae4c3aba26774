"""Write a file or a folder whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from .errors import ParabreakError


@contextmanager
def atomic_write(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends without an error."""
    given = Path(path)
    if given.is_dir():
        raise ParabreakError(f"{given} is a folder. Name a file to write.")
    if given.exists() and not given.is_file():
        # A device or a pipe, such as /dev/stdout, must be written to and not replaced.
        with given.open("wb") as device:
            yield device
        return
    target = given.resolve()
    partial = target.with_name(f".parabreak-{os.urandom(6).hex()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        file = partial.open("xb")
    except OSError as error:
        raise ParabreakError(f"Cannot write {given}: {error.strerror}.") from None
    try:
        with file:
            yield file
        if target.exists():
            shutil.copymode(target, partial)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def atomic_folder(path: Path) -> Iterator[Path]:
    """A folder that takes the place of `path` only if the block ends without an error."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".parabreak-", dir=path.parent) as scratch:
        new = Path(scratch, "new")
        new.mkdir()
        yield new
        if path.exists():
            path.rename(Path(scratch, "old"))
        new.rename(path)
