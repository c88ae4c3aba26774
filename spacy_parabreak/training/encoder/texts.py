"""The files of documents that a recipe reads, and the patterns that name them."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TypeVar

from ...corpus.documents import find_split, has_split
from ...corpus.folders import EXTRA_SPLIT
from ...models.catalogue import CORPUS_LABELS, DOMAINS
from ..recipe import Recipe
from .examples import Text

T = TypeVar("T")

CHAPTERS = "chapters"
"""The folder, among the corpora, of those that have their authors' sections."""


def texts_of(recipe: Recipe, corpora: Path) -> list[Text]:
    """They are named as in "en-news/train", "en-news/extra" and "en-talk/chapters"."""
    found = [(path, split, split) for path in corpora.iterdir() for split in ("train", EXTRA_SPLIT)]
    found += [(path, "train", CHAPTERS) for path in corpora.glob(f"{CHAPTERS}/*")]
    texts = []
    for folder, split, part in sorted(found):
        if has_split(folder, split) and any(fnmatchcase(folder.name, p) for p in recipe.corpora):
            lang, _, kind = folder.name.partition("-")
            label = CORPUS_LABELS.get(kind, kind)
            domain = label if label in DOMAINS else None
            texts.append(Text(find_split(folder, split), lang, domain, f"{folder.name}/{part}"))
    return texts


def first_match(by_pattern: Mapping[str, T], text: Text, default: T) -> T:
    return next((by_pattern[each] for each in by_pattern if fnmatchcase(text.name, each)), default)
