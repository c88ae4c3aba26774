"""The functions that configs name. spaCy finds them through the entry points in pyproject.toml.

Each imports its code when it is called, so that having the package installed costs nothing.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from spacy.language import Language
from spacy.training import Example
from thinc.api import Model


def conv_network(
    embed_width: int = 48,
    width: int = 96,
    dilations: Sequence[int] = (1, 2, 4, 1),
    min_documents: int = 8,
    token_dropout: float = 0.2,
) -> Model:
    from .learners.network import build_network

    return build_network(
        embed_width=embed_width,
        width=width,
        dilations=dilations,
        min_documents=min_documents,
        token_dropout=token_dropout,
    )


def scorer() -> Callable[..., dict[str, Any]]:
    from .gold import score_paragraphs

    return score_paragraphs


def corpus(
    folder: str | None,
    split: str,
    domain: str | None = None,
    annotator: str | None = None,
    also_blank: bool = False,
    titles: bool = True,
    annotate_every: int = 1,
    vary: bool = False,
    teacher: str | None = None,
    extra: bool = False,
) -> Callable[[Language], Iterable[Example]]:
    from .training.examples import CorpusReader

    return CorpusReader(
        folder, split, domain, annotator, also_blank, titles, annotate_every, vary, teacher, extra
    )


def word_table(n_words: int = 40_000) -> Callable[[str], dict[str, Any]]:
    from .training.word_table import build_word_table

    return partial(build_word_table, n_words=n_words)


def calibrate(dev: Callable[[Language], Iterable[Example]]) -> Callable[[Language], Language]:
    """For `before_to_disk`: fits each checkpoint's probabilities and thresholds on `dev`."""

    def calibrate_pipeline(nlp: Language) -> Language:
        for name, component in nlp.pipeline:
            if nlp.get_pipe_meta(name).factory == "paragraph_breaker":
                component.calibrate(dev(nlp))  # type: ignore[attr-defined]
        return nlp

    return calibrate_pipeline


def boosted_stumps(max_rounds: int = 500, ignore: Sequence[str] = ()) -> Model:
    from .learners.boosting import build_boosted_stumps

    return build_boosted_stumps(max_rounds=max_rounds, ignore=ignore)


def memory_based(ignore: Sequence[str] = ()) -> Model:
    from .learners.memory import build_memory_based

    return build_memory_based(ignore=ignore)


def with_annotator(annotator: str | None) -> Callable[[Language], Language]:
    """For `before_to_disk`: saves the annotator in front, so that the pipeline reads raw text."""
    from .training.with_annotator import put_behind

    return partial(put_behind, annotator)
