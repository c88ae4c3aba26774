"""The models that ship with the package."""

import gzip
from pathlib import Path
from typing import Any

import numpy as np
import srsly

from ..languages import NEUTRAL, LanguageData

FOLDER = Path(__file__).parent
LANGUAGES = ("en", "de", "el")
DOMAINS = ("fiction", "news", "parliament", "wiki", "biography", "speech")


def bundled_path(lang: str) -> Path:
    return FOLDER / f"{lang if lang in LANGUAGES else NEUTRAL}.msgpack.gz"


def read_bundled(lang: str) -> dict[str, Any]:
    """A component's saved state. The language-neutral model gets the tables of `lang`."""
    state = srsly.msgpack_loads(gzip.decompress(bundled_path(lang).read_bytes()))
    tables = {**LanguageData.load(lang).tables, **state["language"]["tables"]}
    state["language"] = {"lang": lang, "tables": tables}
    state["word_model"] = read_word_model(lang)
    for params in state["learner"]["params"]:
        for name, value in params.items():
            if isinstance(value, dict):
                params[name] = value["steps"].astype(np.float32) * value["step_size"]
    return state


def read_word_model(lang: str) -> bytes | None:
    path = FOLDER / f"{lang}-words.bin"
    return path.read_bytes() if path.is_file() else None
