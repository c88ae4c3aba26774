"""Read the weights that the catalogue lists."""

import gzip
import warnings
import zlib
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..errors import ParabreakError
from ..languages import LanguageData
from ..scoring.quantisation import restored
from .catalogue import DOMAINS, MODELS, TIMED_DOMAIN, WORD_MODELS, nearest_domain, serving
from .saved import State, migrated, unpacked

FOLDER = Path(__file__).with_name("weights")


def bundled_path(lang: str, model: str = "fast") -> Path:
    name, served = serving(model, lang)
    entry = MODELS[name]
    package = find_spec(entry.package)
    path = package and package.origin and Path(package.origin).with_name(entry.files[served])
    if not path or not path.is_file() or not all(map(find_spec, entry.modules)):
        raise ParabreakError(
            f"The {name} model is not installed, or is of an earlier release. In a checkout of "
            f"spacy-parabreak, run: pip install {entry.install}"
        )
    return path


def read_bundled(lang: str, model: str = "fast") -> State:
    """A component's saved state. The language-neutral model gets the tables of `lang`."""
    state = _read_file(bundled_path(lang, model))
    if "joins" in state:
        return _joined(state, lang)
    # A file for several languages holds what they share, and what each has of its own.
    own = state.pop("languages", {}).get(serving(model, lang)[1], {})
    own.pop("transformer", None)  # In format 1, it is a blank that would hide the shared one.
    state = migrated(state | own)
    tables = LanguageData.load(lang).tables
    tables.update(state["language"]["tables"])
    state["language"] = {"lang": lang, "tables": tables}
    state["word_model"] = read_word_model(lang)
    trained = set(filter(None, state["domains"].values()))
    state["domains"] = {domain: nearest_domain(domain, trained) for domain in DOMAINS}
    state["timed_domain"] = TIMED_DOMAIN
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


def _read_file(path: Path) -> Any:
    try:
        data = path.read_bytes()
        return unpacked(gzip.decompress(data) if path.suffix == ".gz" else data)
    except ParabreakError:
        raise
    except (OSError, EOFError, zlib.error, ValueError):
        raise ParabreakError(f"The weights in {path} are damaged. Install them again.") from None
