"""Turn a wall of text into paragraphs.

Every spaCy pipeline imports this package, so its names are loaded only when they are used.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .api import segment, split
    from .errors import ParabreakError
    from .pipeline.loading import load
    from .readers import read
    from .text.outline import Chapter, Paragraph
    from .writers import render, write
    from .writers.chunks import Chunk, chunk

__all__ = [
    "Chapter",
    "Chunk",
    "ParabreakError",
    "Paragraph",
    "chunk",
    "load",
    "read",
    "render",
    "segment",
    "split",
    "write",
]

_MODULE_OF_NAME = {
    "Chapter": "text.outline",
    "Chunk": "writers.chunks",
    "ParabreakError": "errors",
    "Paragraph": "text.outline",
    "chunk": "writers.chunks",
    "load": "pipeline.loading",
    "read": "readers",
    "render": "writers",
    "segment": "api",
    "split": "api",
    "write": "writers",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF_NAME:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULE_OF_NAME[name]}", __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
