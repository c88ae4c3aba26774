"""Errors and warnings that say which file and line they are about."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ..errors import ParabreakError

_FILE_NAME: ContextVar[str | None] = ContextVar("file_name", default=None)


class LineError(ParabreakError):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(line, problem)
        self.line, self.problem = line, problem

    def __str__(self) -> str:
        return f"line {self.line}: {self.problem}"


def locate(error: ParabreakError, name: str | None) -> ParabreakError:
    if name is None:
        return error
    return ParabreakError(f"{name}{', ' if isinstance(error, LineError) else ': '}{error}")


@contextmanager
def errors_name(name: str | None) -> Iterator[None]:
    """Put the file's name before errors, and before the warnings of `warn_here`."""
    token = _FILE_NAME.set(name)
    try:
        yield
    except ParabreakError as error:
        raise locate(error, name) from None
    finally:
        _FILE_NAME.reset(token)


def warn(name: str | None, message: str) -> None:
    warnings.warn(f"{name}: {message}" if name else message, stacklevel=2)


def warn_here(message: str) -> None:
    """Warn about the file that is being read."""
    warn(_FILE_NAME.get(), message)


def excerpt(value: object) -> str:
    """Enough of a value to find it by."""
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    try:
        shown = repr(value)
    except ValueError:  # Python refuses to spell out an integer of thousands of digits
        return "of thousands of digits"
    return shown if len(shown) <= 60 else f"{shown[:57]}..."
