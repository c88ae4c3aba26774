"""Make a file of bundled weights from its recipe, in the root of a checkout.

python -m spacy_parabreak.training.rebuild RECIPE CORPORA
"""

from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from ..atomic import atomic_write
from ..errors import ParabreakError
from .recipe import Recipe, Trainer

# Each module has a function `train_recipe`. Some need PyTorch, so they are imported at need.
TRAINERS = {
    "fast": "fast.recipes",
    "words": "words.trainer",
    "encoder": "encoder.recipes",
    "masks": "encoder.masks",
    "blend": "encoder.joining",
    "chapters": "chapters.trainer",
    "titles": "chapters.titles",
    "lexicon": "chapters.lexicon",
}


def rebuild(recipe: Recipe, corpora: Path, checkpoints: Path = Path("training", "recipes")) -> None:
    if recipe.trainer not in TRAINERS:
        raise ParabreakError(
            f"A recipe's trainer must be one of {', '.join(TRAINERS)}, not {recipe.trainer!r}."
        )
    found = recipe.find(corpora)
    train: Trainer = import_module(f".{TRAINERS[recipe.trainer]}", __package__).train_recipe
    content = train(recipe, found, checkpoints / recipe.name)
    with atomic_write(recipe.output) as file:
        file.write(content)


def main(
    recipe: Annotated[str, typer.Argument(help="A name in configs/recipes/, or a .yml file.")],
    corpora: Annotated[Path, typer.Argument(help="A folder of <lang>-<domain> corpora.")],
    output: Annotated[str | None, typer.Option(help="In place of the recipe's file.")] = None,
    steps: Annotated[int | None, typer.Option(min=1, help="In place of the recipe's.")] = None,
    base: Annotated[str | None, typer.Option(help="A folder that holds the base model.")] = None,
) -> None:
    """Train a bundled model. After a kill, the same command goes on from its last checkpoint."""
    try:
        chosen = Recipe.read(recipe)
        chosen = replace(chosen, output=output or chosen.output, steps=steps or chosen.steps)
        rebuild(replace(chosen, base=base, revision=None) if base else chosen, corpora)
    except ParabreakError as error:
        raise SystemExit(f"error: {error}") from None


if __name__ == "__main__":
    typer.run(main)
