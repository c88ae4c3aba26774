"""The papers' baselines, each fitted on training text."""

import zlib
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from ..errors import ParabreakError
from ..evaluation.evaluator import Baseline, Decide
from ..evaluation.outcome import Flags
from ..features.base import Labelled
from ..sentences import Sentences
from .features.terms import content_terms
from .topics import LCseg, UtiyamaIsahara


def mean_paragraph_length(breaks: Sequence[Flags]) -> int:
    """In whole sentences."""
    return int(1 / np.concatenate(breaks).mean() + 0.5)


def every_nth(n_sentences: int, step: int) -> Flags:
    return np.arange(n_sentences) % step == 0


def _majority(train: Sequence[Labelled]) -> Decide:
    always = _break_rate(train) > 0.5
    return lambda sentences: every_nth(len(sentences), 1 if always else len(sentences))


def _distance(train: Sequence[Labelled]) -> Decide:
    step = mean_paragraph_length([breaks for _, breaks in train])
    return lambda sentences: every_nth(len(sentences), step)


def _random(train: Sequence[Labelled]) -> Decide:
    rate = _break_rate(train)

    def segment(sentences: Sentences) -> Flags:
        # Seeded by the text, so that a document's breaks depend on that document alone.
        seed = zlib.crc32(sentences.doc.text.encode("utf-8", "replace"))
        breaks = np.random.default_rng(seed).random(len(sentences)) < rate
        breaks[0] = True
        return breaks

    return segment


def _by_topic(fit: Callable[..., LCseg | UtiyamaIsahara], train: Sequence[Labelled]) -> Decide:
    segmenter = fit([(content_terms(sentences), breaks) for sentences, breaks in train])
    return lambda sentences: segmenter.segment(content_terms(sentences))


def _break_rate(train: Sequence[Labelled]) -> float:
    gaps = np.concatenate([breaks[1:] for _, breaks in train])
    return int(gaps.sum()) / max(len(gaps), 1)


BASELINES: dict[str, Baseline] = {
    "majority": _majority,
    "distance": _distance,
    "random": _random,
    "utiyama-isahara": partial(_by_topic, partial(UtiyamaIsahara.fit, length_prior=False)),
    "utiyama-isahara-prior": partial(_by_topic, partial(UtiyamaIsahara.fit, length_prior=True)),
    "lcseg": partial(_by_topic, LCseg.fit),
}


def find_baseline(name: str) -> Baseline:
    if name not in BASELINES:
        raise ParabreakError(f"There is no baseline {name!r}. Use {', '.join(BASELINES)}.")
    return BASELINES[name]
