"""Read the weights that the catalogue lists."""

import zlib
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

import srsly

from ..errors import ParabreakError
from ..scoring.modernbert.encoder import Encoder
from ..scoring.modernbert.masks import Masks
from ..scoring.modernbert.scorer import EncoderScorer
from ..scoring.quantisation import quantised, restored
from .catalogue import (
    DOMAINS,
    FAST_FILES,
    JOINS,
    NEUTRAL,
    TIMED_DOMAIN,
    WORD_MODELS,
    nearest_domain,
    serving,
)
from .saved import State, migrated, packed, unpacked

SCORER_MEMBER = "scorer"
ENCODER_MARKS = {
    "shares": [0.75, 0.0, 0.5, 0.7, 0.5, 0.7, 0.5],
    "thresholds": {"sentence": 0.33, "comma": 0.27, "paragraph": 0.22},
}
"""The encoder's part in each of a word model's outputs, and their thresholds. Chosen on `dev`."""
FOLDER = Path(__file__).with_name("weights")
# Embeddings make up most of a file, and need fewer steps than the other weights.
_LEVELS = {"E": 31}
# On `dev`, the mean of a reading with annotation and one without beats either by about a point.
_BLANK_SHARE = 0.5


def read_bundled(lang: str, model: str = "fast") -> State:
    """A component's saved state. The language-neutral model gets the tables of `lang`."""
    if (model := serving(model, lang)) in JOINS:
        state, languages = read_bundled(lang, JOINS[model]), read_blend(model)
        fitted = languages.get(lang) or languages[NEUTRAL]
        return state | fitted | {"scorers": [*state["scorers"], read_scorer(lang, model)]}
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
    return state


def read_scorer(lang: str, model: str) -> State:
    """The scorer that a model adds to the one that it joins, as a saved state lists it."""
    if model == "best":
        return {"name": Masks.name, "state": _read_file(FOLDER / "best.zip", SCORER_MEMBER)}
    own = {"encoder": read_encoder(), "lang": lang, "marks": ENCODER_MARKS}
    return {"name": EncoderScorer.name, "state": own}


@cache
def read_encoder() -> Encoder:
    """That of `accurate`. All languages share it, and its session."""
    return Encoder.from_state(_read_file(FOLDER / "accurate.zip", SCORER_MEMBER))


def read_blend(model: str) -> Any:
    """The scorers' shares and calibration, by language."""
    return srsly.read_json(FOLDER / f"{model}.json")


def archived(state: State) -> bytes:
    """The file of a scorer's state."""
    with ZipFile(content := BytesIO(), "w") as archive:
        archive.writestr(ZipInfo(SCORER_MEMBER), packed(state), ZIP_DEFLATED)
    return content.getvalue()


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
