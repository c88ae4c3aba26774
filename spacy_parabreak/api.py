"""`split` and `segment`."""

import os
from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import Any

from .errors import ParabreakError
from .models.catalogue import DEFAULT_MODEL
from .pipeline.segmenter import Segmenter
from .text.edits import EditedText
from .text.outline import Outline
from .text.source import Source


def split(
    text: str | Source | None = None,
    lang: str | None = None,
    *,
    sentences: Iterable[str] | None = None,
    model: str | os.PathLike[str] = DEFAULT_MODEL,
    punctuate: bool = False,
    **settings: Any,
) -> list[str]:
    """The paragraphs of a text, each a slice of it. The arguments are those of `segment`."""
    found = segment(text, lang, sentences=sentences, model=model, punctuate=punctuate, **settings)
    return _with_labels(found) if found.source.labels else [each.text for each in found]


def segment(
    text: str | Source | None = None,
    lang: str | None = None,
    *,
    sentences: Iterable[str] | None = None,
    model: str | os.PathLike[str] = DEFAULT_MODEL,
    punctuate: bool = False,
    **settings: Any,
) -> Outline:
    """The paragraphs of a text, with their offsets, probabilities, times and speakers.

    text: a string, or what `read` returned.
    lang: a language code. It is detected if it is left out.
    sentences: in place of `text`. They are joined with spaces, and none is cut.
    model: "fast", "accurate", "best", or the name or path of a trained pipeline.
    punctuate: give stretches without punctuation their stops, commas and capitals. The offsets
        then index the result's `text`.
    settings: domain, threshold, target_words, n_paragraphs, like, min_sentences, max_words,
        max_chars, keep_breaks, abbreviations.
    """
    segmenter = Segmenter(lang, model, settings, punctuate)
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


def _with_labels(found: Outline) -> list[str]:
    """A string has no field for what a reader only guessed to be a name or a time."""
    edits = [
        (at, at, f" {label.strip()}" if at == len(found.text) else f"{label.rstrip()} ")
        for at, label in found.source.labels
    ]
    text = EditedText(found.text, edits)
    # A label stands before its words, so it goes with the paragraph that they start.
    ends = [text.forward(each.end_char - 1) + 1 for each in found[:-1]]
    return [text.text[start:end].strip() for start, end in pairwise([0, *ends, None])]


def _stripped(sentences: Iterable[str]) -> list[str]:
    is_series = isinstance(sentences, Iterable) and not isinstance(sentences, str)
    parts = list(sentences) if is_series else []
    if not is_series or not all(isinstance(part, str) for part in parts):
        raise ParabreakError("sentences must be a list of strings.")
    return [part.strip() for part in parts if part.strip()]
