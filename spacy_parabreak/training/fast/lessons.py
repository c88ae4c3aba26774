"""Text that a slow teacher has read already, kept as corpora with its probabilities."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy as np
import srsly

from ..encoder.examples import Cut, Teacher, Text, cuts


def write_lessons(texts: Sequence[Text], teacher: Teacher, folder: Path) -> None:
    """A file for each domain. Each line has the `opinions` that `softened` takes."""
    by_domain: dict[str | None, list[dict[str, Any]]] = defaultdict(list)
    for text in (each for each in texts if each.domain):
        by_domain[text.domain] += _lessons(cuts(text), teacher)
    folder.mkdir(parents=True, exist_ok=True)
    for stale in folder.glob("*.jsonl"):
        stale.unlink()
    for domain, rows in by_domain.items():
        srsly.write_jsonl(folder / f"{domain}.jsonl", rows)


def _lessons(documents: Iterator[Cut], teacher: Teacher) -> Iterator[dict[str, Any]]:
    for sentences, is_kept, targets in (each for each in documents if each.is_asked.any()):
        firsts = [0, *np.flatnonzero(is_kept | (targets[:, 0] == 1)), None]
        offsets = [0, *accumulate(len(sentence) + 1 for sentence in sentences[:-1])]
        yield {
            "paragraphs": [" ".join(sentences[start:stop]) for start, stop in pairwise(firsts)],
            "opinions": [offsets, teacher(sentences).round(3).tolist()],
        }
