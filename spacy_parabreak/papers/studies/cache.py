"""Keep sentences, fitted feature groups and feature columns on disk between studies."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import srsly

from ...atomic import atomic_write
from ...corpus.annotate import cache_folder
from ...features.base import Categories, Columns, Distances, Numbers, Texts

_KINDS = {kind.__name__: kind for kind in (Numbers, Categories, Texts, Distances)}
_SOURCES = ("text", "sentences", "languages", "features", "papers/features", "papers/topics")


def cached(key: tuple[Any, ...], compute: Callable[[], Any]) -> Any:
    """What `compute` gives, in types that msgpack stores. `key` is all that it depends on."""
    path = cache_folder() / "features" / f"{digest((_source_digest(), key))}.msgpack"
    try:
        return srsly.msgpack_loads(path.read_bytes())
    except (FileNotFoundError, ValueError):
        value = compute()
    with atomic_write(path) as file:
        file.write(srsly.msgpack_dumps(value))
    return value


def cached_columns(key: tuple[Any, ...], compute: Callable[[], list[Columns]]) -> list[Columns]:
    def pack() -> list[Any]:
        return [
            [(name, type(column).__name__, column.values) for name, column in columns.items()]
            for columns in compute()
        ]

    return [
        {name: _KINDS[kind](values) for name, kind, values in columns if kind in _KINDS}
        for columns in cached(key, pack)
    ]


def digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:24]


@cache
def _source_digest() -> str:
    """So that whoever edits a feature or a word list never gets the old values back."""
    package = Path(__file__).parents[2]
    paths = sorted(path for name in _SOURCES for path in (package / name).rglob("*"))
    return digest([path.read_bytes() for path in paths if path.suffix in (".py", ".yml")])
