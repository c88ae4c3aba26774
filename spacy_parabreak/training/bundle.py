"""Rebuild the weights that ship with the package.

python -m spacy_parabreak.training.bundle CORPORA [LANG...]
"""

import gzip
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import spacy
import srsly
import typer
from numpy.typing import NDArray
from spacy.cli.train import train

from ..atomic import atomic_write
from ..errors import ParabreakError
from ..languages import NEUTRAL
from ..weights import DOMAINS, LANGUAGES, bundled_path

ANNOTATORS = {"en": "en_core_web_sm", "de": "de_core_news_sm"}
# Where a language has no corpus for a domain, the first of these that it has stands in.
_NEAREST = {"biography": ("wiki", "news"), "wiki": ("news",), "speech": ("parliament",)}
# No word of one language helps with the next.
_NEUTRAL_FEATURES = ["token_shapes.v1", "layout.v1", "repetition.v1"]
_STEPS = {"en": 3600, "de": 3000, "el": 800, NEUTRAL: 3000}


def rebuild(
    corpora: Annotated[Path, typer.Argument(help="A folder of <lang>-<domain> corpora.")],
    langs: Annotated[list[str] | None, typer.Argument(help="Default: all four models.")] = None,
) -> None:
    """Train the bundled models, from the root of a checkout, and write them into the package."""
    for lang in langs or (*LANGUAGES, NEUTRAL):
        if lang not in _STEPS:
            raise typer.BadParameter(f"The bundled models are {', '.join(_STEPS)}, not {lang}.")
        output = Path("training") / f"bundled-{lang}"
        overrides: dict[str, Any] = {
            "nlp.lang": lang,
            "paths.corpus": str(corpora),
            "vars.annotator": ANNOTATORS.get(lang),
            # Scoring these corpora takes as long as hundreds of steps, so it is done at the end.
            "training.max_steps": _STEPS[lang],
            "training.eval_frequency": _STEPS[lang],
            "training.patience": 0,
        }
        if lang == NEUTRAL:
            overrides["components.paragraph_breaker.features"] = _NEUTRAL_FEATURES
        try:
            train("configs/default.cfg", output, overrides=overrides)
        except ParabreakError as error:
            raise SystemExit(str(error)) from None
        breaker: Any = spacy.load(output / "model-best").get_pipe("paragraph_breaker")
        write_bundled(breaker.predictor.get_state(), bundled_path(lang))


def write_bundled(state: dict[str, Any], path: Path) -> None:
    """Write a component's state without the tables that the package has as files."""
    tables = state["language"]["tables"]
    learner = state["learner"]
    params = [
        {name: _quantised(value) for name, value in each.items()} for each in learner["params"]
    ]
    compact = {
        **state,
        "language": {"tables": {"words": tables["words"]} if "words" in tables else {}},
        "word_model": None,
        "learner": {**learner, "params": params},
        "domains": {domain: _nearest(domain, state["domains"]) for domain in DOMAINS},
    }
    with atomic_write(path) as file:
        file.write(gzip.compress(srsly.msgpack_dumps(compact), mtime=0))


def _nearest(domain: str, trained: dict[str, str | None]) -> str | None:
    return next((each for each in (domain, *_NEAREST.get(domain, ())) if each in trained), None)


def _quantised(weights: NDArray[np.float32]) -> Any:
    if weights.ndim < 2:
        return weights
    step_size = np.maximum(np.abs(weights).max(axis=1, keepdims=True), 1e-9) / np.float32(127)
    return {"steps": np.round(weights / step_size).astype(np.int8), "step_size": step_size}


if __name__ == "__main__":
    typer.run(rebuild)
