"""A stronger model's probabilities for a corpus, for a network to learn from. They are cached."""

import hashlib
from collections.abc import Sequence
from typing import Any

import numpy as np
import srsly
from numpy.typing import NDArray
from tqdm import tqdm

from ...atomic import atomic_write
from ...corpus.annotate import cache_folder
from ...pipeline.loading import find_breaker, load

_TEACHER_SHARE = 0.8


def teacher_opinions(texts: Sequence[str], teacher: str, lang: str, domain: str | None) -> Any:
    """For each text, the offset of each gap and the probability of a break there."""
    nlp = load(lang, model=teacher)
    breaker = find_breaker(nlp)
    digest = hashlib.sha256(breaker.to_bytes())
    digest.update("\0".join([domain or "", *texts]).encode("utf-8", "replace"))
    path = cache_folder() / "teachers" / f"{digest.hexdigest()[:20]}.msgpack"
    if not path.exists():
        if domain in breaker.labels:
            breaker.settings = breaker.settings.updated(domain=domain)
        opinions = []
        for text in tqdm(texts, desc=teacher, disable=None, leave=False):
            gaps = breaker.analyze(nlp(text, disable=[breaker.name]))
            opinions.append([gaps.starts.tolist(), gaps.probabilities.tolist()])
        path.parent.mkdir(parents=True, exist_ok=True)
        with atomic_write(path) as file:
            file.write(srsly.msgpack_dumps(opinions))
    return srsly.read_msgpack(path)


def softened(
    breaks: NDArray[np.float64], starts: NDArray[np.int64], teacher: Sequence[Sequence[float]]
) -> NDArray[np.float64]:
    """The targets for sentences at `starts`, given a teacher's offsets and probabilities.

    One author's choice is a noisy sample of where a break could stand, and a teacher's is less so.
    """
    known = dict(zip(*teacher, strict=True))
    taught = [known.get(*gap) for gap in zip(starts.tolist(), breaks.tolist(), strict=True)]
    return breaks + _TEACHER_SHARE * (np.array(taught) - breaks)
