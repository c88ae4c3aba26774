"""The models that ship with the package, and the accurate ones that are installed beside it."""

import gzip
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import srsly

from ..errors import ParabreakError
from ..languages import NEUTRAL, LanguageData
from ..learners.quantisation import restored
from ..learners.transformer import RUNTIME_MODULES

FOLDER = Path(__file__).parent
BUNDLED_MODELS = ("fast", "accurate")
LANGUAGES = ("en", "de", "el")
DOMAINS = ("fiction", "news", "parliament", "wiki", "biography", "speech")

ACCURATE_PACKAGE = "spacy_parabreak_accurate"
ACCURATE_FILES = {"en": "en.msgpack", "de": "de-el.msgpack", "el": "de-el.msgpack"}
ENCODERS = {
    "en.msgpack": "sentence-transformers/all-MiniLM-L12-v2",
    "de-el.msgpack": "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
}


def bundled_path(lang: str) -> Path:
    return FOLDER / f"{lang if lang in LANGUAGES else NEUTRAL}.msgpack.gz"


def accurate_path(lang: str) -> Path:
    package = find_spec(ACCURATE_PACKAGE)
    path = package and package.origin and Path(package.origin).with_name(ACCURATE_FILES[lang])
    if not path or not path.is_file() or not all(map(find_spec, RUNTIME_MODULES)):
        raise ParabreakError(
            "The accurate model is not installed. In a checkout of spacy-parabreak, "
            "run: pip install '.[accurate]' ./assets/accurate"
        )
    return path


def read_bundled(lang: str, model: str = "fast") -> dict[str, Any]:
    """A component's saved state. The language-neutral model gets the tables of `lang`."""
    if model == "accurate" and lang in LANGUAGES:
        shared = srsly.msgpack_loads(accurate_path(lang).read_bytes())
        state = {**shared["languages"][lang], "transformer": shared["transformer"]}
    else:
        state = srsly.msgpack_loads(gzip.decompress(bundled_path(lang).read_bytes()))
    tables = LanguageData.load(lang).tables
    tables.update(state["language"]["tables"])
    state["language"] = {"lang": lang, "tables": tables}
    state["word_model"] = read_word_model(lang)
    for params in state["learner"]["params"]:
        params.update({name: restored(value) for name, value in params.items()})
    return state


def read_word_model(lang: str) -> bytes | None:
    path = FOLDER / f"{lang}-words.bin"
    return path.read_bytes() if path.is_file() else None
