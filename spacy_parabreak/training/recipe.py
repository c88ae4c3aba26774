"""A recipe: all that it takes to make one file of bundled weights again."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import srsly

from ..corpus.documents import has_split
from ..corpus.folders import EXTRA_SPLIT
from ..errors import ParabreakError

T = TypeVar("T")
RECIPES = Path("configs", "recipes")


class Corpus(NamedTuple):
    folder: Path
    lang: str
    domain: str


@dataclass(frozen=True, kw_only=True)
class Recipe:
    name: str
    trainer: str
    """A key of `TRAINERS` in rebuild.py."""
    output: str
    """The file of weights, from the root of a checkout."""
    corpora: list[str]
    """Names of corpus folders, in which * stands for anything."""
    seed: int = 0
    steps: int = 0
    base: str | None = None
    """A pretrained model's name on the Hugging Face Hub, or its folder."""
    revision: str | None = None
    options: dict[str, Any] = field(default_factory=dict)
    """What only this trainer reads."""

    @classmethod
    def read(cls, name: str) -> "Recipe":
        """`name` is that of a file in configs/recipes/, or a path."""
        path = Path(name) if name.endswith(".yml") else RECIPES / f"{name}.yml"
        if not path.is_file():
            known = ", ".join(sorted(each.stem for each in RECIPES.glob("*.yml")))
            raise ParabreakError(f"There is no recipe {path}. In a checkout, use one of: {known}.")
        try:
            return cls(name=path.stem, **srsly.read_yaml(path))
        except (TypeError, ValueError, srsly.ruamel_yaml.YAMLError) as error:
            reason = " ".join(str(error).split())
            raise ParabreakError(f"{path} is no recipe ({reason}). See {RECIPES}.") from None

    def read_options(self, kind: type[T]) -> T:
        try:
            return kind(**self.options)
        except TypeError as error:
            raise ParabreakError(f"The options of the recipe {self.name}: {error}.") from None

    def find(self, folder: Path) -> list[Corpus]:
        """Its corpora among those in `folder`, in the order of their names. Some lack `train`."""
        paths = [
            path
            for path in sorted(folder.glob("*-*"))
            if has_split(path, "train") or has_split(path, EXTRA_SPLIT)
        ]
        for pattern in self.corpora:
            if not any(fnmatchcase(path.name, pattern) for path in paths):
                raise ParabreakError(f"The recipe {self.name} needs the corpus {folder / pattern}.")
        chosen = (p for p in paths if any(fnmatchcase(p.name, each) for each in self.corpora))
        return [Corpus(path, *path.name.partition("-")[::2]) for path in chosen]


Trainer = Callable[[Recipe, list[Corpus], Path], bytes]
"""Gives the file's content. It keeps checkpoints in the folder, and goes on from those it finds."""
