"""Parse JSON within the limits, with errors that give the line."""

import json
import re
from typing import Any

from ..errors import ParabreakError
from . import limits
from .located import LineError

# whisper.cpp and hand-made files leave tabs and line ends in strings unescaped.
_DECODER = json.JSONDecoder(strict=False)
_CONTENT = re.compile(r"[^\s\ufeff\x1a]")


def parse_values(text: str) -> list[Any]:
    """The JSON values that follow one another in `text`."""
    values, position = [], 0
    while content := _CONTENT.search(text, position):
        try:
            value, position = _DECODER.raw_decode(text, content.start())
        except json.JSONDecodeError as error:
            reason = re.sub(r"( starting)? at$", "", error.msg).lower()
            found = text[error.pos : error.pos + 20].partition("\n")[0].strip()
            place = f"at column {error.colno}" + (f", before {found!r}" if found else "")
            raise LineError(
                error.lineno,
                f"This JSON is broken {place} ({reason}). Mend it, or export it again.",
            ) from None
        except RecursionError:
            raise limits.too_deep() from None
        except ValueError:
            raise ParabreakError("This JSON has a number too long to read. Remove it.") from None
        _check_nesting(value)
        values.append(value)
    return values


def _check_nesting(value: Any) -> None:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(limits.MAX_NESTING):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
        if not level:
            return
    raise limits.too_deep()
