"""Open a file or a pipe so that its start can be looked at before it is read."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from ..errors import ParabreakError
from . import limits

_GZIP_MAGIC = b"\x1f\x8b"
_BINARY_STARTS = (b"%PDF-", b"PK\x03\x04")


def format_suffix(name: str | None) -> str:
    """`.jsonl` for both `a.JSONL` and `a.jsonl.gz`."""
    return Path((name or "").lower().removesuffix(".gz")).suffix


class Stream:
    """Bytes, unpacked if they are gzipped. What `look_ahead` returns is read again later."""

    def __init__(self, file: BinaryIO) -> None:
        self._seen = [file.read(len(_GZIP_MAGIC))]
        self._file = file
        self._packed: _Rejoined | None = None
        if self._seen[0] == _GZIP_MAGIC:
            self._packed = _Rejoined(self._seen.pop(), file)
            self._file = gzip.GzipFile(fileobj=io.BufferedReader(self._packed))  # type: ignore[assignment]

    def look_ahead(self, n_lines: int) -> bytes:
        """The start, up to and including so many lines that are not blank."""
        with unpacking_errors():
            head = b"".join(self._seen)
            n_found = sum(bool(line.strip()) for line in head.split(b"\n")[:-1])
            size = len(head)
            # A file of nothing but blank lines need not be looked at to its end.
            for _ in range(1000):
                if n_found >= n_lines or size > limits.MAX_BYTES:
                    break
                line = self._file.readline(limits.MAX_BYTES + 1)
                self._seen.append(line)
                size += len(line)
                n_found += bool(line.strip(b"\0 \t\r\n")) or not line
        return b"".join(self._seen)

    def reader(self) -> BinaryIO:
        return io.BufferedReader(_Rejoined(b"".join(self._seen), self._file))

    def read(self) -> bytes:
        content, reader = io.BytesIO(), self.reader()
        with unpacking_errors():
            while chunk := reader.read(1 << 20):
                if not content.tell():
                    is_binary = chunk.startswith(_BINARY_STARTS)
                    limit = limits.MAX_BINARY_BYTES if is_binary else limits.MAX_BYTES
                content.write(chunk)
                if content.tell() > limit:
                    raise limits.too_large(limit)
                if self._packed:
                    limits.check_inflation(content.tell(), self._packed.n_read)
        return content.getvalue()


@contextmanager
def unpacking_errors() -> Iterator[None]:
    try:
        yield
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise ParabreakError(
            "This gzip file is cut off or damaged. Copy or pack it again."
        ) from None


class _Rejoined(io.RawIOBase):
    def __init__(self, head: bytes, rest: BinaryIO) -> None:
        self._head = io.BytesIO(head)
        self.n_read = 0
        # read1 returns what a pipe has now, so that each line is answered before the next comes.
        self._read = getattr(rest, "read1", rest.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._head.read(len(buffer)) or self._read(len(buffer))
        buffer[: len(data)] = data
        self.n_read += len(data)
        return len(data)
