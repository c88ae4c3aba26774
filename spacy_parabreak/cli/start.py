"""How a command starts: quickly, and with the variables that its libraries read."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

NO_BARS = {"TQDM_DISABLE": "1"}


def import_spacy() -> None:
    """Its objects live until the end, and collecting among them only slows a short run."""
    if "spacy" in sys.modules:
        return
    gc.disable()
    try:
        import_module("spacy")
        gc.freeze()
    finally:
        gc.enable()


@contextmanager
def environment(variables: dict[str, str]) -> Iterator[None]:
    """Those that the user has set stay as they are."""
    added = {name: value for name, value in variables.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]
