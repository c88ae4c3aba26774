"""Make the encoder of `accurate` from its recipe."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...errors import ParabreakError
from ...models.bundled import archived
from ...models.catalogue import DOMAINS
from ...scoring.modernbert.body import published
from ..recipe import Corpus, Recipe
from .masks import fitted_head
from .network import cut
from .texts import texts_of
from .tuning import Plan, tuned


@dataclass(frozen=True, kw_only=True)
class Options:
    rounds: list[dict[str, Any]]
    """Each has the fields of a `Plan`, with a `share` of the steps, and may name a `teacher`.

    That is the recipe of a masked language model's head, which is fitted here and not saved.
    """
    layers: int | None = None


def train_recipe(recipe: Recipe, corpora: list[Corpus], checkpoints: Path) -> bytes:
    options, folder = recipe.read_options(Options), corpora[0].folder.parent
    if recipe.base is None:
        raise ParabreakError(f"The recipe {recipe.name} needs a `base`: a ModernBERT encoder.")
    plans = list(_plans(recipe))
    body = cut(published(recipe.base, recipe.revision), options.layers)
    for plan, teacher in plans:
        head = None
        if teacher:
            head = fitted_head(teacher, folder, checkpoints.with_name(teacher.name))
        encoder = tuned(body, list(DOMAINS), texts_of(recipe, folder), plan, checkpoints, head)
        body = encoder.body
    return archived(encoder.get_state())


def _plans(recipe: Recipe) -> Iterator[tuple[Plan, Recipe | None]]:
    rounds = [dict(each) for each in recipe.read_options(Options).rounds]
    shares = [each.pop("share", 1) for each in rounds]
    for number, (fields, share) in enumerate(zip(rounds, shares, strict=True)):
        teacher = Recipe.read(fields.pop("teacher")) if "teacher" in fields else None
        steps = max(round(recipe.steps * share / sum(shares)), 1)
        try:
            plan = Plan(steps=steps, seed=recipe.seed + number, **fields)
        except TypeError as error:
            raise ParabreakError(f"A round of the recipe {recipe.name}: {error}.") from None
        yield plan, teacher
