"""Rebuild the accurate models in assets/accurate/.

python -m spacy_parabreak.training.transformer.bundle CORPORA
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import srsly
import typer
from spacy.language import Language

from ...atomic import atomic_write
from ...errors import ParabreakError
from ...models.catalogue import ENCODERS, MODELS
from ...pipeline.loading import find_breaker, load
from ...scoring.encoder import Transformer
from ..bundle import compact
from .pretrained import load_pretrained
from .recipe import join, train_transformer

_PASSES = {"en.msgpack": 1.5, "de-el.msgpack": 0.8}


def rebuild(
    corpora: Annotated[Path, typer.Argument(help="A folder of <lang>-<domain> corpora.")],
) -> None:
    """Train the accurate models, from the root of a checkout."""
    for file, encoder in ENCODERS.items():
        pipelines = [load(lang) for lang, name in MODELS["accurate"].files.items() if name == file]
        checkpoints = Path("training", "bundled-accurate")
        start = load_pretrained(encoder)
        transformer = train_transformer(start, pipelines, corpora, checkpoints, _PASSES[file])
        path = Path("assets", "accurate", MODELS["accurate"].package, file)
        write_accurate(transformer, pipelines, corpora, path)


def write_accurate(
    transformer: Transformer, pipelines: Sequence[Language], corpora: Path, path: Path
) -> None:
    """The file has each language's fast network too, so that its calibration always fits."""
    languages = {}
    for nlp in pipelines:
        join(nlp, transformer, corpora)
        state = find_breaker(nlp).predictor.get_state()
        languages[nlp.lang] = compact(state)
        del languages[nlp.lang]["scorers"]
    with atomic_write(path) as file:
        file.write(srsly.msgpack_dumps({"scorers": state["scorers"], "languages": languages}))


if __name__ == "__main__":
    try:
        typer.run(rebuild)
    except ParabreakError as error:
        raise SystemExit(f"error: {error}") from None
