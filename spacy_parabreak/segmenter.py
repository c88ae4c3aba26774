"""From a `Source` of any length to its paragraphs."""

import os
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language

from .analysis import Analysis
from .component import ParagraphBreaker
from .decoder import decode, needs_word_counts
from .detection import DEFAULT, UNKNOWN, checked_language_code, detect_language
from .errors import ParabreakError
from .hints import Hints
from .model_text import ModelText
from .paragraphs import Paragraph, Paragraphs
from .pieces import ScoredGaps, score_in_pieces
from .pipelines import find_breaker, overridden
from .predictor import check_domain
from .readers.markdown import prose_only, safe_starts
from .readers.source import Source
from .settings import Settings
from .shared_pipelines import shared_pipeline
from .weights import BUNDLED_MODELS, DOMAINS
from .words import count_words

PIECE_LENGTH = 500_000
# A parser or an entity recognizer needs far more memory for each character.
ANNOTATED_PIECE_LENGTH = 80_000


@dataclass(frozen=True)
class Decisions:
    """One element a sentence, for the gap before it."""

    lang: str
    starts: list[int]
    """Offsets in the source's text."""
    probabilities: NDArray[np.float64]
    breaks: NDArray[np.bool_]


@dataclass(frozen=True)
class Findings:
    lang: str
    breaker: ParagraphBreaker
    analysis: Analysis
    starts: list[int]
    """Where each of the analysis's sentences starts in the source's text."""


Result = TypeVar("Result", Decisions, Findings)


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
        nlp = shared_pipeline(self._lang or (DEFAULT if is_bundled else None), model)
        check_domain(checked.domain, list(find_breaker(nlp).labels))
        if not is_bundled and nlp.lang != UNKNOWN:
            self._pipeline_lang = nlp.lang

    def __call__(self, source: Source, sentence_starts: Sequence[int] | None = None) -> Paragraphs:
        if not source.text.strip():
            return Paragraphs([], source, self._lang or self._pipeline_lang or source.lang)
        found = self.decide(source, sentence_starts)
        rows = zip(found.starts, found.probabilities, found.breaks, strict=True)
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

    def decide(self, source: Source, sentence_starts: Sequence[int] | None = None) -> Decisions:
        """A long text is scored in pieces, and then decoded as a whole."""
        lang, prose = self._language_and_prose(source)
        seen = ModelText(prose)
        nlp = self._pipeline(lang)
        settings = overridden(find_breaker(nlp).settings, self._settings)
        length = PIECE_LENGTH if len(nlp.pipeline) == 1 else ANNOTATED_PIECE_LENGTH
        for_pieces = settings.updated(n_paragraphs=None, target_words=None)
        # Markdown may be scored twice, and a text of one piece is then annotated only once.
        analyzer = lru_cache(maxsize=1)(lambda text: _analyzer(self._pipeline(lang), text))

        def score(text: str, hints: Hints) -> ScoredGaps:
            found = analyzer(text)(settings=for_pieces, hints=hints)
            return ScoredGaps(found.char_starts, found.probabilities, found.thresholds, found.kept)

        def run(hints: Hints) -> Decisions:
            gaps = score_in_pieces(seen.text, seen.hints(hints), score, length)
            starts = seen.back(gaps.starts.tolist())
            n_words = np.zeros(len(starts), dtype=np.int64)
            if needs_word_counts(settings, gaps.kept):
                n_words[:] = [count_words(prose[a:b]) for a, b in pairwise([*starts, None])]
            breaks = decode(gaps.probabilities, n_words, gaps.kept, settings, gaps.thresholds)
            return Decisions(lang, starts, gaps.probabilities, breaks)

        return _at_safe_gaps(run, source, sentence_starts)

    def analyze(self, source: Source) -> Findings:
        """The text is read whole, which keeps the features of every gap."""
        lang, prose = self._language_and_prose(source)
        seen = ModelText(prose)
        nlp = self._pipeline(lang)
        if len(seen.text) > nlp.max_length:
            raise ParabreakError(
                f"This text has {len(seen.text):,} characters, and the pipeline explains at most "
                f"{nlp.max_length:,}. Use the model 'fast', or cut the text up."
            )
        breaker = find_breaker(nlp)
        settings = overridden(breaker.settings, self._settings)
        analyze = _analyzer(nlp, seen.text)

        def run(hints: Hints) -> Findings:
            analysis = analyze(settings=settings, hints=seen.hints(hints))
            return Findings(lang, breaker, analysis, seen.back(analysis.char_starts.tolist()))

        return _at_safe_gaps(run, source, None)

    def _language_and_prose(self, source: Source) -> tuple[str, str]:
        prose = prose_only(source)
        return self._lang or self._pipeline_lang or self._detected(prose, source), prose

    def _detected(self, text: str, source: Source) -> str:
        lang = detect_language(text, source.lang)
        if lang == UNKNOWN and self._model in BUNDLED_MODELS:
            warnings.warn(
                "The language was not recognised, so the language-neutral model is used. "
                "Name it with lang, or --lang.",
                stacklevel=1,
            )
        return lang

    def _pipeline(self, lang: str) -> Language:
        return shared_pipeline(lang if self._model in BUNDLED_MODELS else self._lang, self._model)


def _at_safe_gaps(
    run: Callable[[Hints], Result], source: Source, sentence_starts: Sequence[int] | None
) -> Result:
    """Run again if a break at one of the gaps would change what Markdown means."""
    hints = source.hints()
    found = run(replace(hints, sentence_starts=sentence_starts))
    if source.blocks and len(safe := safe_starts(source, found.starts)) < len(found.starts):
        return run(replace(hints, sentence_starts=safe))
    return found


def _analyzer(nlp: Language, text: str) -> Callable[..., Analysis]:
    """The breaker's `analyze`, for the Doc that the components before it make of `text`."""
    breaker = find_breaker(nlp)
    doc = nlp(text, disable=nlp.pipe_names[nlp.pipe_names.index(breaker.name) :])
    if not len(doc) or doc[-1].idx + len(doc[-1].text_with_ws) != len(text):
        raise ParabreakError(
            "The pipeline's tokenizer changes this text, so its offsets would be wrong. "
            "Use the model 'fast', or a tokenizer that keeps every character."
        )
    return partial(breaker.analyze, doc)
