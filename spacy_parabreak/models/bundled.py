"""Read the weights that the catalogue lists."""

import warnings
import zlib
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from ..errors import ParabreakError
from ..scoring.quantisation import quantised, restored
from .catalogue import DOMAINS, MODELS, TIMED_DOMAIN, WORD_MODELS, nearest_domain, serving
from .saved import State, migrated, unpacked

FOLDER = Path(__file__).with_name("weights")
# Embeddings make up most of a file, and need fewer steps than the other weights.
_LEVELS = {"E": 31}
# On `dev`, the mean of a reading with annotation and one without beats either by about a point.
_BLANK_SHARE = 0.5


def bundled_path(lang: str, model: str = "fast") -> Path:
    name, served = serving(model, lang)
    entry = MODELS[name]
    package = find_spec(entry.package)
    if package and package.origin and all(map(find_spec, entry.modules)):
        path = Path(package.origin).with_name(entry.files[served])
        if path.is_file():
            return path
    raise ParabreakError(
        f"The {name} model is not installed. In a checkout of spacy-parabreak, "
        f"run: pip install {entry.install}"
    )


def read_bundled(lang: str, model: str = "fast") -> State:
    """A component's saved state. The language-neutral model gets the tables of `lang`."""
    state = _read_file(bundled_path(lang, model), serving(model, lang)[1])
    if "joins" in state:
        return _joined(state, lang)
    state = migrated(state)
    state["language"]["lang"] = lang
    state["word_model"] = read_word_model(lang)
    trained = set(filter(None, state["domains"].values()))
    state["domains"] = {domain: nearest_domain(domain, trained) for domain in DOMAINS}
    state["timed_domain"] = TIMED_DOMAIN
    state["blank_share"] = _BLANK_SHARE
    for params in state["learner"]["params"]:
        params.update({name: restored(value) for name, value in params.items()})
    return state


def _joined(encoder: State, lang: str) -> State:
    """An encoder's file holds none of the model that it joins: the first of them that is here."""
    *preferred, last = encoder["joins"]
    join = next((each for each in preferred if _is_there(lang, each["model"])), last)
    state = read_bundled(lang, join["model"])
    return state | join["languages"][lang] | {"scorers": [*state["scorers"], encoder["scorer"]]}


def _is_there(lang: str, model: str) -> bool:
    try:
        bundled_path(lang, model)
    except ParabreakError as error:
        warnings.warn(f"This model does better with {model} beside it. {error}", stacklevel=1)
        return False
    return True


def read_word_model(lang: str) -> bytes | None:
    return (FOLDER / WORD_MODELS[lang]).read_bytes() if lang in WORD_MODELS else None


def compact(state: State) -> State:
    """A component's state, quantised, and without what the package has in other files."""
    tables, learner = state["language"]["tables"], state["learner"]
    params = [
        {name: quantised(value, _LEVELS.get(name, 127)) for name, value in each.items()}
        for each in learner["params"]
    ]
    return {
        **state,
        "language": {"tables": {"words": tables["words"]} if "words" in tables else {}},
        "word_model": None,
        "learner": {**learner, "params": params},
    }


def _read_file(path: Path, lang: str) -> Any:
    try:
        if path.suffix != ".zip":
            return unpacked(path.read_bytes())
        with ZipFile(path) as archive:
            return unpacked(archive.read(lang))
    except ParabreakError:
        raise
    except (OSError, BadZipFile, KeyError, zlib.error, ValueError):
        raise ParabreakError(f"The weights in {path} are damaged. Install them again.") from None
