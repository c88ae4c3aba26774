"""A quick start for the commands that are run on short texts."""

import gc
import sys
from importlib import import_module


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
