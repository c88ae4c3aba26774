"""Look into parsed JSON and into a client library's objects in one way.

A path is names joined by dots. A number picks an item of a list, `*` takes every item, and `.`
alone is the value itself. Where several paths are given, parted by spaces, the first that leads
somewhere counts. A name in camelCase also finds its snake_case twin.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from decimal import Decimal
from functools import cache
from numbers import Integral, Real
from typing import Any

from ..errors import ParabreakError
from . import limits
from .clock import parse_clock
from .located import excerpt

_NUMBER = r"(\d{1,12}(?:\.\d{1,20})?)"
_ISO_DURATION = re.compile(rf"P(?:{_NUMBER}D)?T?(?:{_NUMBER}H)?(?:{_NUMBER}M)?(?:{_NUMBER}S)?")
PLAIN_NUMBER = re.compile(r"-?\d{1,20}(?:\.\d{0,30})?(?:[eE][+-]?\d{1,3})?")


def get(item: Any, paths: str) -> Any:
    for steps in _parsed(paths):
        value = item
        for names in steps:
            if (value := _child(value, names)) is None:
                break
        else:
            return value
    return None


def series(item: Any, paths: str) -> list[Any]:
    """The items of the first list that has any."""
    lists = (every(item, f"{path}.*") for path in paths.split())
    return next(filter(None, lists), [])


def every(item: Any, paths: str) -> list[Any]:
    """All the values that a path with `*` leads to."""
    for steps in _parsed(paths):
        values = [item]
        for names in steps:
            if names == ("*",):
                values = [child for value in values if is_series(value) for child in value]
            else:
                values = [child for each in values if (child := _child(each, names)) is not None]
        if values:
            return values
    return []


def is_series(value: Any) -> bool:
    # A pydantic model can be iterated, but over its fields.
    is_record = isinstance(value, str | bytes | Mapping) or hasattr(type(value), "model_fields")
    return isinstance(value, Iterable) and not is_record


def label(value: Any) -> str | None:
    """A speaker's or a channel's name or number, as text."""
    if isinstance(value, str):
        return " ".join(value.split()) or None
    if isinstance(value, float) and value.is_integer():  # pandas turns a column's 1 into 1.0
        value = int(value)
    is_number = isinstance(value, Integral) and not isinstance(value, bool)
    return str(value) if is_number and abs(int(value)) < 10**20 else None


def is_bare_number(value: Any) -> bool:
    is_spelt = isinstance(value, str) and PLAIN_NUMBER.fullmatch(value.strip())
    return bool(is_spelt) or isinstance(value, Real | Decimal)


def seconds(value: Any, per_second: int = 1) -> float | None:
    """A time in any spelling. `per_second` is for bare numbers, which do not name their unit."""
    if value is None or (isinstance(value, str) and not value.strip()):
        return None
    number: Any = value
    if not is_bare_number(value):
        number, per_second = _with_unit(value), 1
    elif not isinstance(value, Real):
        number = float(value)
    if isinstance(number, Real) and not isinstance(number, bool):
        if number != number:  # WhisperX writes NaN for what it could not align
            return None
        if abs(number) <= limits.MAX_SECONDS * per_second:  # type: ignore[operator]
            return round(max(float(number), 0.0) / per_second, 3)
    raise ParabreakError(f"The time {excerpt(value)} must be a number, such as 62.5.")


def _with_unit(value: Any) -> float | None:
    if isinstance(value, timedelta):
        return value.total_seconds()
    if isinstance(value, str):
        if (duration := _ISO_DURATION.fullmatch(value)) and any(duration.groups()):
            days, hours, minutes, rest = map(float, duration.groups("0"))
            return 86400 * days + 3600 * hours + 60 * minutes + rest
        return parse_clock(value.strip().removesuffix("s"))
    # A protocol buffer's Duration, which leaves out a field that is 0.
    parts = [get(value, "seconds"), get(value, "nanos")]
    if value == {} or any(isinstance(part, int | str) for part in parts):
        return (seconds(parts[0]) or 0.0) + (seconds(parts[1], 10**9) or 0.0)
    return None


@cache
def _parsed(paths: str) -> list[list[tuple[str, ...]]]:
    def spellings(name: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys([name, re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()]))

    return [[spellings(name) for name in path.split(".") if name] for path in paths.split()]


def _child(item: Any, names: tuple[str, ...]) -> Any:
    if names[0].isdigit():
        # Never an iterator, which a look would use up.
        is_list = isinstance(item, Sequence) or (is_series(item) and hasattr(item, "__getitem__"))
        has_it = is_list and not isinstance(item, str) and len(item) > int(names[0])
        return item[int(names[0])] if has_it else None
    is_mapping = isinstance(item, dict | Mapping)
    for name in names:
        value = item.get(name) if is_mapping else getattr(item, name, None)
        if value is not None and not callable(value):
            return value
    return None
