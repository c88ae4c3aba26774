"""Divide documents into train, dev and test, so that no group stands in two of them."""

import hashlib
import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...errors import ParabreakError
from ...text.words import count_words
from ..documents import Document

SPLITS = ("train", "dev", "test")


def split_by_group(
    documents: Sequence[Document], *, held_out: float = 0.1, seed: int = 0
) -> dict[str, list[Document]]:
    """Give dev and test about the share `held_out` of the words each, and at least one group."""
    documents = _with_enough_groups(documents)
    sizes: Counter[str | None] = Counter()
    for document in documents:
        sizes[document.group] += count_words(document.text)
    aim = held_out * sizes.total()
    unplaced = sorted(sizes, key=lambda group: hashlib.sha256(f"{seed} {group}".encode()).digest())
    split_of: dict[str | None, str] = {}
    for split, n_to_leave in (("test", 2), ("dev", 1)):
        chosen: list[str | None] = []
        size = 0
        for group in unplaced:
            comes_nearer = size + sizes[group] / 2 <= aim
            if comes_nearer and len(unplaced) - len(chosen) > n_to_leave:
                chosen.append(group)
                size += sizes[group]
        split_of.update(dict.fromkeys(chosen or [min(unplaced, key=sizes.__getitem__)], split))
        unplaced = [group for group in unplaced if group not in split_of]
    return {
        split: [each for each in documents if split_of.get(each.group, "train") == split]
        for split in SPLITS
    }


def _with_enough_groups(documents: Sequence[Document]) -> list[Document]:
    """Fall back on files, then on documents, where the groups are too few to fill three splits."""
    grouped = [replace(each, group=each.group or each.id) for each in documents]
    n_groups = len({each.group for each in grouped})
    if n_groups >= len(SPLITS):
        return grouped
    for unit, key in (("file", lambda id: id.partition("#")[0]), ("document", lambda id: id)):
        regrouped = [replace(each, group=key(each.id)) for each in documents]
        if len({each.group for each in regrouped}) >= len(SPLITS):
            warnings.warn(
                f"Three splits need three groups, and there are {n_groups}, so each {unit} is its "
                "own group. Scores will flatter the model on text by other writers.",
                stacklevel=2,
            )
            return regrouped
    raise ParabreakError(
        f"Train, dev and test need three documents, and there are {len(documents)}. "
        "Add more text, or write one file with -o corpus.jsonl."
    )
