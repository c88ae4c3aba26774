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
_OBJECT_START = re.compile(r"""\s*(?:\[\s*){0,3}\{\s*(?:"[^"\n]*"|'\w+')\s*:""")
_ANY_START = re.compile(r"\s*[\[{]")
_VALUES_A_PART = 6


def is_meant_as_json(text: str, *, is_named_prose: bool) -> bool:
    """Whether the text is JSON, whole or broken. Prose may open with "[1]" or quote an object."""
    start = _ANY_START.match(text)
    if not start:
        return False
    has_object = bool(_OBJECT_START.match(text))
    if has_object and not is_named_prose:
        return True
    if text.rstrip("\x1a\0 \t\r\n")[-1] in "]}" or has_object:
        if _n_parts(text) > limits.MAX_PARTS:
            return True  # to be refused
        try:
            _, end = _DECODER.raw_decode(text, start.end() - 1)
        except (ValueError, RecursionError):
            return has_object
        rest = _CONTENT.search(text, end)
        return rest is None or (has_object and rest[0] in "[{")
    return False


def _n_parts(text: str) -> int:
    """At least the objects and lists. Several numbers or strings weigh as much as one of those."""
    return max(text.count("{") + text.count("["), text.count(",") // _VALUES_A_PART)


def parse_values(text: str) -> list[Any]:
    """The JSON values that follow one another in `text`."""
    limits.check_parts(_n_parts(text))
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
