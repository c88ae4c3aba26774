"""Rebuild the accurate models in assets/accurate/, from their recipes.

python -m spacy_parabreak.training.transformer.bundle CORPORA
"""

from pathlib import Path
from typing import Annotated

import typer

from ...errors import ParabreakError
from ..rebuild import rebuild
from ..recipe import Recipe

RECIPES = ("accurate-en", "accurate-multilingual")


def main(
    corpora: Annotated[Path, typer.Argument(help="A folder of <lang>-<domain> corpora.")],
) -> None:
    """Train the accurate models, from the root of a checkout."""
    try:
        for name in RECIPES:
            rebuild(Recipe.read(name), corpora)
    except ParabreakError as error:
        raise SystemExit(f"error: {error}") from None


if __name__ == "__main__":
    typer.run(main)
