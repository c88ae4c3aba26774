"""Read the weights that the catalogue lists."""

import zlib
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import srsly

from ..errors import ParabreakError
from ..scoring.modernbert.encoder import Encoder
from ..scoring.modernbert.scorer import EncoderScorer
from ..scoring.quantisation import quantised, restored
from .catalogue import (
    DOMAINS,
    ENCODERS,
    FAST_FILES,
    NEUTRAL,
    TIMED_DOMAIN,
    WORD_MODELS,
    nearest_domain,
    serving,
)
from .saved import State, migrated, unpacked

ENCODER_MEMBER = "encoder"
FOLDER = Path(__file__).with_name("weights")
# Embeddings make up most of a file, and need fewer steps than the other weights.
_LEVELS = {"E": 31}
# On `dev`, the mean of a reading with annotation and one without beats either by about a point.
_BLANK_SHARE = 0.5


def read_bundled(lang: str, model: str = "fast") -> State:
    """A component's saved state. The language-neutral model gets the tables of `lang`."""
    served = lang if lang in FAST_FILES else NEUTRAL
    state = migrated(_read_file(FOLDER / FAST_FILES[served], served))
    state["language"]["lang"] = lang
    state["word_model"] = read_word_model(lang)
    trained = set(filter(None, state["domains"].values()))
    state["domains"] = {domain: nearest_domain(domain, trained) for domain in DOMAINS}
    state["timed_domain"] = TIMED_DOMAIN
    state["blank_share"] = _BLANK_SHARE
    for params in state["learner"]["params"]:
        params.update({name: restored(value) for name, value in params.items()})
    if (model := serving(model, lang)) not in ENCODERS:
        return state
    blend = read_blend(model)
    own = {"encoder": read_encoder(model), "lang": lang, "marks": blend["marks"]}
    fitted = blend["languages"].get(lang) or blend["languages"][NEUTRAL]
    return state | fitted | {"scorers": [{"name": EncoderScorer.name, "state": own}]}


@cache
def read_encoder(model: str) -> Encoder:
    """All languages share it, and its session."""
    return Encoder.from_state(_read_file(FOLDER / f"{ENCODERS[model]}.zip", ENCODER_MEMBER))


def read_blend(model: str) -> Any:
    """How an encoder joins the fast and the word models."""
    return srsly.read_json(FOLDER / f"{ENCODERS[model]}.json")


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


def _read_file(path: Path, member: str) -> Any:
    try:
        with ZipFile(path) as archive:
            return unpacked(archive.read(member))
    except ParabreakError:
        raise
    except (OSError, BadZipFile, KeyError, zlib.error, ValueError):
        raise ParabreakError(f"The weights in {path} are damaged. Install them again.") from None
