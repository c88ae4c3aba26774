"""Rebuild the weights that ship with the package.

python -m spacy_parabreak.training.bundle CORPORA [LANG...]
"""

import gzip
from pathlib import Path
from typing import Annotated, Any

import spacy
import srsly
import typer
from spacy.cli.train import train

from ..atomic import atomic_write
from ..errors import ParabreakError
from ..languages import NEUTRAL
from ..models.bundled import bundled_path
from ..models.catalogue import LANGUAGES
from ..pipeline.loading import find_breaker
from ..scoring.quantisation import quantised
from .refit import annotated_sample, refit_annotation

ANNOTATORS = {"en": "en_core_web_sm", "de": "de_core_news_sm"}
# No word of one language helps with the next.
NEUTRAL_FEATURES = ["token_shapes.v1", "layout.v1", "repetition.v1"]
_STEPS = {"en": 8000, "de": 8000, "el": 800, NEUTRAL: 3000}
# With four times the text, less regularisation does better.
_WITH_EXTRA_TEXT = {
    "corpora.train.extra": True,
    "corpora.train.vary": True,
    "corpora.train.annotate_every": 3,
    "components.paragraph_breaker.model.token_dropout": 0.1,
    "training.dropout": 0.1,
    "training.optimizer.L2": 0.15,
}
_RECIPES: dict[str, dict[str, Any]] = {
    "en": {**_WITH_EXTRA_TEXT, "corpora.train.annotate_every": 4},
    "de": _WITH_EXTRA_TEXT,
    "el": {},
    NEUTRAL: {"components.paragraph_breaker.features": NEUTRAL_FEATURES},
}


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
            **_RECIPES[lang],
        }
        try:
            train("configs/default.cfg", output, overrides=overrides)
        except ParabreakError as error:
            raise SystemExit(str(error)) from None
        nlp = spacy.load(output / "model-best")
        predictor = find_breaker(nlp).predictor
        if lang in ANNOTATORS:
            refit_annotation(predictor, list(annotated_sample(nlp, corpora, ANNOTATORS[lang])))
        write_bundled(predictor.get_state(), bundled_path(lang))


def write_bundled(state: dict[str, Any], path: Path) -> None:
    with atomic_write(path) as file:
        file.write(gzip.compress(srsly.msgpack_dumps(compact(state)), mtime=0))


def compact(state: dict[str, Any]) -> dict[str, Any]:
    """A component's state, quantised, and without what the package has in other files."""
    tables = state["language"]["tables"]
    learner = state["learner"]
    params = [{name: quantised(v) for name, v in each.items()} for each in learner["params"]]
    return {
        **state,
        "language": {"tables": {"words": tables["words"]} if "words" in tables else {}},
        "word_model": None,
        "scorers": [],
        "learner": {**learner, "params": params},
    }


if __name__ == "__main__":
    typer.run(rebuild)
