"""A titler that asks the user's own command, such as a language model."""

import os
import signal
import subprocess
from contextlib import suppress
from dataclasses import dataclass, field
from tempfile import TemporaryFile
from typing import IO

from ..errors import ParabreakError
from ..writers.base import encoded

_MOST_BYTES = 1 << 16


@dataclass
class TitleCommand:
    """The shell gets the line as the user typed it, and a chapter only on standard input."""

    line: str
    seconds: float
    _has_hung: bool = field(default=False, init=False)

    def __call__(self, text: str) -> str:
        """The first line that the command prints. An error makes a warning and a default title."""
        if self._has_hung:
            raise ParabreakError("--title-command is not run again once it has hung.")
        # Files, unlike pipes, neither fill up nor stay open for a server that the command starts.
        with TemporaryFile() as given, TemporaryFile() as out, TemporaryFile() as errors:
            given.write(encoded(text))
            given.seek(0)
            status = self._run(given, out, errors)
            titles, complaints = _lines(out), _lines(errors)
        if status == 0 and titles:
            return titles[0]
        if status is None:
            self._has_hung = True
            problem = f"took over {self.seconds:g} seconds; raise --title-timeout"
        else:
            problem = f"ended with status {status}" if status else "printed nothing"
            problem += f": {complaints[-1][:200]}" if complaints else ""
        raise ParabreakError(f"--title-command {problem}")

    def _run(self, given: IO[bytes], out: IO[bytes], errors: IO[bytes]) -> int | None:
        with subprocess.Popen(
            self.line, shell=True, stdin=given, stdout=out, stderr=errors, start_new_session=True
        ) as process:
            try:
                return process.wait(self.seconds)
            except subprocess.TimeoutExpired:
                return None
            finally:
                if process.returncode is None:
                    with suppress(AttributeError, ProcessLookupError):  # Windows has no groups
                        os.killpg(process.pid, signal.SIGKILL)
                    process.kill()


def _lines(file: IO[bytes]) -> list[str]:
    file.seek(0)
    lines = file.read(_MOST_BYTES).decode("utf-8-sig", "replace").splitlines()
    return [line.strip() for line in lines if line.strip()]
