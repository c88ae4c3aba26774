"""The functions that training configs name. Each imports its code when it is called."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from spacy.language import Language
from spacy.training import Example

from ..errors import ParabreakError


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
    cached: bool = False,
    max_words: int | None = None,
    labels: dict[str, str] | None = None,
    lessons: str | None = None,
) -> Callable[[Language], Iterable[Example]]:
    """`cached` gives features from disk, to train the network on, in place of Docs in memory.

    These imply it: `vary` restyles, joins and cuts some documents, a `teacher` softens the targets,
    `extra` adds each corpus's extra text, and `max_words` is the most to read of one file.
    """
    from .examples import CorpusReader
    from .fast.features import Reading
    from .fast.reader import RunReader

    if annotate_every < 1:
        raise ParabreakError(f"annotate_every must be at least 1, not {annotate_every}.")
    if not (cached or vary or teacher or extra or max_words) and labels is None:
        return CorpusReader(folder, split, domain, annotator, also_blank, titles, annotate_every)
    reading = Reading(
        domain=domain,
        annotator=annotator,
        annotate_every=annotate_every,
        titles=titles,
        vary=vary,
        teacher=teacher,
        max_words=max_words,
    )
    return RunReader(folder, split, reading, extra=extra, labels=labels, lessons=lessons)


def word_table(n_words: int = 40_000) -> Callable[[str], dict[str, Any]]:
    from .fast.word_table import build_word_table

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
