"""The functions that training configs name. Each imports its code when it is called."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from spacy.language import Language
from spacy.training import Example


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
    from .examples import CorpusReader

    return CorpusReader(
        folder, split, domain, annotator, also_blank, titles, annotate_every, vary, teacher, extra
    )


def word_table(n_words: int = 40_000) -> Callable[[str], dict[str, Any]]:
    from .word_table import build_word_table

    return partial(build_word_table, n_words=n_words)


def calibrate(dev: Callable[[Language], Iterable[Example]]) -> Callable[[Language], Language]:
    """For `before_to_disk`: fits each checkpoint's probabilities and thresholds on `dev`."""

    def calibrate_pipeline(nlp: Language) -> Language:
        for name, component in nlp.pipeline:
            if nlp.get_pipe_meta(name).factory == "paragraph_breaker":
                component.calibrate(dev(nlp))  # type: ignore[attr-defined]
        return nlp

    return calibrate_pipeline


def with_annotator(annotator: str | None) -> Callable[[Language], Language]:
    """For `before_to_disk`: saves the annotator in front, so that the pipeline reads raw text."""
    from .with_annotator import put_behind

    return partial(put_behind, annotator)
