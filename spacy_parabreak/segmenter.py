"""From a `Source` to its paragraphs, with pipelines that are loaded once."""

import gc
import os
import re
import unicodedata
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from .analysis import Analysis
from .component import ParagraphBreaker
from .detection import DEFAULT, UNKNOWN, checked_language_code, detect_language
from .errors import ParabreakError
from .hints import Hints
from .paragraphs import Paragraph, Paragraphs
from .pipelines import find_breaker, load, overridden
from .predictor import check_domain
from .readers.edits import EditedText
from .readers.markdown import prose_only, safe_starts
from .readers.source import Source
from .settings import Settings
from .weights import BUNDLED_MODELS, DOMAINS

MAX_NEW_WORDS = 100_000

_DECOMPOSED = re.compile(r"[^\s\u0300-\u036f][\u0300-\u036f\u3099\u309a]{1,8}")
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Findings:
    lang: str
    breaker: ParagraphBreaker
    analysis: Analysis
    starts: list[int]
    """Where each of the analysis's sentences starts in the source's text."""


class Segmenter:
    """The arguments of `segment`, checked once for any number of texts."""

    def __init__(
        self, lang: str | None, model: str | os.PathLike[str], settings: dict[str, Any]
    ) -> None:
        checked = Settings().updated(**settings)
        self._lang = None if lang is None else checked_language_code(lang)
        self._model = model
        self._settings = settings
        self._pipeline_lang: str | None = None
        if model == "fast":
            check_domain(checked.domain, list(DOMAINS))
            return
        # Any other model may be missing, which must not wait for the first text to show.
        is_bundled = model in BUNDLED_MODELS
        nlp = self._pipeline(self._lang or (DEFAULT if is_bundled else None))
        check_domain(checked.domain, list(find_breaker(nlp).labels))
        if not is_bundled and nlp.lang != UNKNOWN:
            self._pipeline_lang = nlp.lang

    def __call__(self, source: Source, sentence_starts: Sequence[int] | None = None) -> Paragraphs:
        if not source.text.strip():
            return Paragraphs([], source, self._lang or self._pipeline_lang or source.lang)
        found = self.analyze(source, sentence_starts)
        rows = zip(found.starts, found.analysis.probabilities, found.analysis.breaks, strict=True)
        firsts = [(start, float(probability)) for start, probability, is_break in rows if is_break]
        paragraphs = []
        for (start, probability), (limit, _) in pairwise([*firsts, (len(source.text), 1.0)]):
            text = source.text[start:limit].rstrip()
            end = start + len(text)
            times = source.times(start, end)
            paragraphs.append(
                Paragraph(text, start, end, probability, *times, source.speaker_at(start))
            )
        return Paragraphs(paragraphs, source, found.lang)

    def analyze(self, source: Source, sentence_starts: Sequence[int] | None = None) -> Findings:
        text = prose_only(source)
        lang = self._lang or self._pipeline_lang or self._detected(text, source)
        nlp = self._pipeline(lang if self._model in BUNDLED_MODELS else self._lang)
        breaker = find_breaker(nlp)
        settings = overridden(breaker.settings, self._settings)
        composed = _composed(text)
        doc = _annotated(composed.text, nlp, breaker)

        def run(allowed: Sequence[int] | None) -> Findings:
            hints = _moved(replace(source.hints(), sentence_starts=allowed), composed)
            analysis = breaker.analyze(doc, settings=settings, hints=hints)
            starts = [composed.back(start) for start in analysis.char_starts.tolist()]
            return Findings(lang, breaker, analysis, starts)

        found = run(sentence_starts)
        if source.blocks and len(safe := safe_starts(source, found.starts)) < len(found.starts):
            return run(safe)
        return found

    def _detected(self, text: str, source: Source) -> str:
        lang = detect_language(text, source.lang)
        if lang == UNKNOWN and self._model in BUNDLED_MODELS:
            warnings.warn(
                "The language was not recognised, so the language-neutral model is used. "
                "Name it with lang, or --lang.",
                stacklevel=1,
            )
        return lang

    def _pipeline(self, lang: str | None) -> Language:
        if self._model in BUNDLED_MODELS or not isinstance(self._model, str | os.PathLike):
            return _shared_pipeline(lang, str(self._model), None).get()
        # A folder that is trained into again holds another model.
        config = Path(self._model) / "config.cfg"
        version = (config.resolve(), config.stat().st_mtime_ns) if config.is_file() else None
        return _shared_pipeline(lang, os.fspath(self._model), version).get()


class _SharedPipeline:
    """spaCy keeps every word that it has seen, so an endless stream needs fresh starts."""

    def __init__(self, lang: str | None, model: str) -> None:
        self._load = partial(load, lang, model=model)
        self._nlp = self._load()
        self._most_words = len(self._nlp.vocab) + MAX_NEW_WORDS

    def get(self) -> Language:
        if len(self._nlp.vocab) > self._most_words:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # the first load has given them
                self._nlp = self._load()
            gc.collect()  # a pipeline refers to itself
        return self._nlp


@lru_cache(maxsize=64)
def _shared_pipeline(lang: str | None, model: str, _version: object) -> _SharedPipeline:
    return _SharedPipeline(lang, model)


def _composed(text: str) -> EditedText:
    """The text as the models know it: accents composed, and nothing that spaCy cannot encode."""
    if text.isascii():
        return EditedText(text, ())
    text = _SURROGATE.sub("\ufffd", text)
    edits = (
        (match.start(), match.end(), unicodedata.normalize("NFC", match[0]))
        for match in _DECOMPOSED.finditer(text)
    )
    return EditedText(text, () if unicodedata.is_normalized("NFC", text) else edits)


def _moved(hints: Hints, composed: EditedText) -> Hints:
    starts = hints.sentence_starts
    return replace(
        hints,
        breaks=[composed.forward(offset) for offset in hints.breaks],
        sentence_starts=None if starts is None else [composed.forward(start) for start in starts],
        pauses=[(composed.forward(offset), seconds) for offset, seconds in hints.pauses],
    )


def _annotated(text: str, nlp: Language, breaker: ParagraphBreaker) -> Doc:
    """The Doc as the components before the breaker leave it."""
    if len(text) > nlp.max_length:
        raise ParabreakError(
            f"This text has {len(text):,} characters, and the pipeline takes {nlp.max_length:,}. "
            "Use the model 'fast', or cut the text up."
        )
    doc = nlp(text, disable=nlp.pipe_names[nlp.pipe_names.index(breaker.name) :])
    if not len(doc) or doc[-1].idx + len(doc[-1].text_with_ws) != len(text):
        raise ParabreakError(
            "The pipeline's tokenizer changes this text, so its offsets would be wrong. "
            "Use the model 'fast', or a tokenizer that keeps every character."
        )
    return doc
