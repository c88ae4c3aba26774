"""Rebuild the fast models from their recipes.

python -m spacy_parabreak.training.bundle CORPORA [LANG...]
"""

from pathlib import Path
from typing import Annotated

import typer

from ..models.catalogue import MODELS
from .rebuild import main

_FILES = MODELS["fast"].files


def rebuild_fast(
    corpora: Annotated[Path, typer.Argument(help="A folder of <lang>-<domain> corpora.")],
    langs: Annotated[list[str] | None, typer.Argument(help="Default: all.")] = None,
) -> None:
    """Train the fast models, from the root of a checkout, and write them into the package."""
    if unknown := [lang for lang in langs or () if lang not in _FILES]:
        raise typer.BadParameter(f"The bundled models are {', '.join(_FILES)}, not {unknown[0]}.")
    for file in dict.fromkeys(_FILES[lang] for lang in langs or _FILES):
        main(Path(file).stem, corpora)


if __name__ == "__main__":
    typer.run(rebuild_fast)
