"""Write a file or a folder whole or not at all, and harm no other."""

import errno
import os
import re
import shutil
import signal
import stat
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from .errors import ParabreakError

AnyPath = str | os.PathLike[str]

_DESCRIPTOR = re.compile(r"(?:/dev|/proc/(?P<process>\d+)(?:/task/\d+)?)/fd/(?P<number>\d{1,9})")
_MAX_LINKS = 40
_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def real_path(path: AnyPath) -> Path:
    """Where writing to `path` leads, even through links or through folders that do not exist."""
    return Path(os.path.realpath(path))


def file_identity(file: AnyPath | int) -> tuple[int, int] | None:
    """The same for every name, link and descriptor of a regular file, and None for all else."""
    with suppress(OSError, ValueError):
        status = os.fstat(file) if isinstance(file, int) else real_path(file).stat()
        if stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None


def replaces_content(path: AnyPath) -> bool:
    """Whether writing to `path` would take the place of something."""
    return not _descriptor(path) and bool(file_identity(path) and real_path(path).stat().st_size)


def check_writable(path: AnyPath) -> None:
    """Replacing a file takes only the right to change its folder, so the system would not ask."""
    if _descriptor(path):
        return
    target = real_path(path)
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return
    except OSError as error:
        reason = "its links lead in a circle" if error.errno == errno.ELOOP else error.strerror
        raise ParabreakError(f"Cannot write {path}: {reason}. Name another output.") from None
    if stat.S_ISDIR(mode):
        raise ParabreakError(f"{path} is a folder. Name a file to write.")
    if not mode & 0o222 or not os.access(target, os.W_OK):
        raise ParabreakError(f"{path} is read-only. Make it writable, or name another output.")


@contextmanager
def atomic_write(path: AnyPath) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends without an error."""
    check_writable(path)
    target = real_path(path)
    if stream := _open_stream(path, target):
        with stream:
            yield stream
        return
    partial = _hidden_beside(target)
    with stop_signals_as_exit():
        try:
            with _created(partial, path) as file:
                if target.exists():
                    shutil.copymode(target, partial)
                yield file
            partial.replace(target)
        finally:
            with suppress(OSError):
                partial.unlink()


@contextmanager
def atomic_folder(path: Path) -> Iterator[Path]:
    """A folder that takes the place of `path` only if the block ends without an error."""
    new, old = _hidden_beside(path), _hidden_beside(path)
    with stop_signals_as_exit():
        try:
            new.mkdir(parents=True)
            yield new
            if path.exists():
                path.rename(old)
            new.rename(path)
        finally:
            if old.exists() and not path.exists():
                old.rename(path)
            if old.is_symlink():
                old.unlink()
            for leftover in (new, old):
                shutil.rmtree(leftover, ignore_errors=True)


@contextmanager
def stop_signals_as_exit() -> Iterator[None]:
    """SIGTERM and SIGHUP would end Python with no clean-up. A program's own handlers stay."""
    is_main = threading.current_thread() is threading.main_thread()
    unhandled = [n for n in _STOP_SIGNALS if is_main and signal.getsignal(n) == signal.SIG_DFL]
    try:
        for number in unhandled:
            signal.signal(number, lambda received, _frame: sys.exit(128 + received))
        yield
    finally:
        for number in unhandled:
            signal.signal(number, signal.SIG_DFL)


def _hidden_beside(path: Path) -> Path:
    return path.parent / f".parabreak-{os.urandom(6).hex()}.tmp"


def _created(partial: Path, given: AnyPath) -> BinaryIO:
    try:
        partial.parent.mkdir(parents=True, exist_ok=True)
        return partial.open("xb")
    except OSError as error:
        raise ParabreakError(f"Cannot write {given}: {error.strerror}.") from None


def _open_stream(path: AnyPath, target: Path) -> BinaryIO | None:
    """A device, a pipe or an open descriptor is added to, even if a file lies behind it."""
    if found := _descriptor(path):
        if found["process"] in (None, str(os.getpid())):
            # Opening it anew would lose its position, which the shell shares.
            return os.fdopen(os.dup(int(found["number"])), "wb")
        return Path(found[0]).open("ab")
    return target.open("wb") if target.exists() and not target.is_file() else None


def _descriptor(path: AnyPath) -> re.Match[str] | None:
    """The descriptor that a name such as /dev/stdout stands for."""
    place = Path(path)
    for _ in range(_MAX_LINKS):
        place = real_path(place.parent) / place.name
        if found := _DESCRIPTOR.fullmatch(str(place)):
            return found
        try:
            place = place.parent / place.readlink()
        except OSError:
            break
    return None
