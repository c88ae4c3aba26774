"""`split` and `segment`."""

import os
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

from .chapters import Titler
from .errors import ParabreakError
from .models.catalogue import DEFAULT_MODEL
from .pipeline.segmenter import Segmenter
from .text.outline import Outline
from .text.source import Source
from .writers.labels import LabelledText, guessed_labels


def split(
    text: str | Source | None = None,
    lang: str | None = None,
    *,
    sentences: Iterable[str] | None = None,
    model: str | os.PathLike[str] = DEFAULT_MODEL,
    punctuate: bool = False,
    titler: Titler | None = None,
    **settings: Any,
) -> list[str]:
    """The paragraphs of a text, each a slice of it. The arguments are those of `segment`."""
    found = segment(
        text, lang, sentences=sentences, model=model, punctuate=punctuate, titler=titler, **settings
    )
    # A string has no field for what a reader only guessed to be a name or a time.
    whole = LabelledText(found.text, guessed_labels(found.source, speakers=True))
    return [whole.text[whole.forward(p.start_char) : whole.forward(p.end_char)] for p in found]


def segment(
    text: str | Source | None = None,
    lang: str | None = None,
    *,
    sentences: Iterable[str] | None = None,
    model: str | os.PathLike[str] = DEFAULT_MODEL,
    punctuate: bool = False,
    titler: Titler | None = None,
    **settings: Any,
) -> Outline:
    """The paragraphs of a text, with their offsets, probabilities, times and speakers.

    text: a string, or what `read` returned.
    lang: a language code. It is detected if it is left out.
    sentences: in place of `text`. They are joined with spaces, and none is cut.
    model: "fast", "accurate", "best", or the name or path of a trained pipeline.
    punctuate: give stretches without punctuation their stops, commas and capitals. The offsets
        then index the result's `text`.
    titler: gets the text of each chapter that has no heading, and gives its title. It implies
        `chapters`.
    settings: domain, threshold, target_words, n_paragraphs, like, min_sentences, max_words,
        max_chars, keep_breaks, abbreviations, chapters, n_chapters, chapter_words.
    """
    segmenter = Segmenter(lang, model, settings, punctuate, titler=titler)
    if sentences is not None:
        if text is not None:
            raise ParabreakError("Give either text or sentences, not both.")
        parts = _stripped(sentences)
        starts = accumulate((len(part) + 1 for part in parts[:-1]), initial=0)
        return segmenter(Source(" ".join(parts)), list(starts))
    if isinstance(text, str):
        return segmenter(Source(text))
    if isinstance(text, Source):
        return segmenter(text)
    raise ParabreakError(
        f"text must be a string or the result of read(), not {type(text).__name__}. "
        "Pass a file or a recognizer's segments through read(), and a list as sentences=[...]."
    )


def _stripped(sentences: Iterable[str]) -> list[str]:
    is_series = isinstance(sentences, Iterable) and not isinstance(sentences, str)
    parts = list(sentences) if is_series else []
    if not is_series or not all(isinstance(part, str) for part in parts):
        raise ParabreakError("sentences must be a list of strings.")
    return [part.strip() for part in parts if part.strip()]
