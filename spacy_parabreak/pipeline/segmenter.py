"""From a `Source` of any length to its paragraphs."""

import os
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language

from ..decoding.decoder import decode
from ..decoding.scored import ScoredGaps
from ..decoding.sizes import Sizes
from ..errors import ParabreakError
from ..languages.detection import DEFAULT, UNKNOWN, checked_language_code, detect_language
from ..models.analysis import Analysis
from ..models.catalogue import DOMAINS, is_bundled
from ..models.predictor import check_domain
from ..readers.markdown import prose_only, safe_starts
from ..settings import Settings
from ..text.hints import Hints
from ..text.layout import Layout, in_very_long_stretch
from ..text.model_text import ModelText
from ..text.outline import Outline, Paragraph
from ..text.source import Block, Source
from .component import ParagraphBreaker
from .loading import find_breaker, overridden
from .punctuation import Punctuator
from .reading import annotated, text_scorer
from .shared import shared_pipeline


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
        self,
        lang: str | None,
        model: str | os.PathLike[str],
        settings: dict[str, Any],
        punctuate: bool = False,
    ) -> None:
        if not isinstance(punctuate, bool):
            raise ParabreakError(f"punctuate must be True or False, not {punctuate!r}.")
        self._punctuate = punctuate
        checked = Settings().updated(**settings)
        self._lang = None if lang is None else checked_language_code(lang)
        self._model = model
        self._settings = settings
        self._pipeline_lang: str | None = None
        if model == "fast":
            check_domain(checked.domain, list(DOMAINS))
            return
        # Any other model may be missing, which must not wait for the first text to show.
        nlp = shared_pipeline(self._lang or (DEFAULT if is_bundled(model) else None), model)
        check_domain(checked.domain, list(find_breaker(nlp).labels))
        if not is_bundled(model) and nlp.lang != UNKNOWN:
            self._pipeline_lang = nlp.lang

    def __call__(self, source: Source, sentence_starts: Sequence[int] | None = None) -> Outline:
        if not source.text.strip():
            return Outline([], source, self._lang or self._pipeline_lang or source.lang)
        lang, prose = self._language_and_prose(source)
        settings = overridden(find_breaker(self._pipeline(lang)).settings, self._settings)

        def paragraphs(settings: Settings) -> Outline:
            return _paragraphs(source, self._decide(source, lang, prose, settings, sentence_starts))

        if not self._punctuate:
            return paragraphs(settings)
        return self._punctuator(lang, settings).within_limits(
            paragraphs, settings, prose, sentence_starts
        )

    def could_punctuate(self, found: Outline) -> bool:
        """Whether this result holds text without punctuation, which `punctuate` would mend."""
        if self._punctuate or not found or not found.lang:
            return False
        return self._punctuator(found.lang, Settings()).has_work(prose_only(found.source))

    def decide(self, source: Source, sentence_starts: Sequence[int] | None = None) -> Decisions:
        """A long text is scored in pieces, and then decoded as a whole."""
        lang, prose = self._language_and_prose(source)
        settings = overridden(find_breaker(self._pipeline(lang)).settings, self._settings)
        return self._decide(source, lang, prose, settings, sentence_starts)

    def _decide(
        self,
        source: Source,
        lang: str,
        prose: str,
        settings: Settings,
        sentence_starts: Sequence[int] | None,
    ) -> Decisions:
        nlp = self._pipeline(lang)
        breaker = find_breaker(nlp)
        score = text_scorer(lambda: self._pipeline(lang), breaker.name, prose, settings)

        def run(hints: Hints) -> Decisions:
            gaps = score(hints).shifted(breaker.style_shift(settings, hints, nlp))
            prior = breaker.predictor.length_prior
            if (layout := source.layout) and _lets_layout_decide(layout, settings):
                gaps, prior = _as_laid_out(gaps, layout, prose), None
            breaks = decode(gaps, Sizes(prose, gaps.starts), settings, prior)
            return Decisions(lang, gaps.starts.tolist(), gaps.probabilities, breaks)

        return _at_safe_gaps(run, source, settings, sentence_starts)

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
        doc = annotated(nlp, breaker.name, seen.text)

        def run(hints: Hints) -> Findings:
            analysis = breaker.analyze(doc, settings=settings, hints=seen.hints(hints), nlp=nlp)
            return Findings(lang, breaker, analysis, seen.back(analysis.char_starts.tolist()))

        return _at_safe_gaps(run, source, settings, None)

    def _language_and_prose(self, source: Source) -> tuple[str, str]:
        prose = prose_only(source)
        return self._lang or self._pipeline_lang or self._detected(prose, source), prose

    def _detected(self, text: str, source: Source) -> str:
        lang = detect_language(text, source.lang)
        if lang == UNKNOWN and is_bundled(self._model):
            warnings.warn(
                "The language was not recognised, so the language-neutral model is used. "
                "Name it with lang, or --lang.",
                stacklevel=1,
            )
        return lang

    def _punctuator(self, lang: str, settings: Settings) -> Punctuator:
        predictor = find_breaker(self._pipeline(lang)).predictor
        return Punctuator(predictor, settings)

    def _pipeline(self, lang: str) -> Language:
        return shared_pipeline(lang if is_bundled(self._model) else self._lang, self._model)


def _paragraphs(source: Source, found: Decisions) -> Outline:
    rows = zip(found.starts, found.probabilities, found.breaks, strict=True)
    firsts = [(start, float(probability)) for start, probability, is_break in rows if is_break]
    paragraphs = []
    for (start, probability), (limit, _) in pairwise([*firsts, (len(source.text), 1.0)]):
        text = source.text[start:limit].rstrip()
        end = start + len(text)
        times = source.times(start, end)
        block = source.block_at(start) or Block(start, end)
        paragraphs.append(
            Paragraph(
                text,
                start,
                end,
                probability,
                *times,
                speaker=source.speaker_at(start),
                kind=block.kind,
                level=block.level,
                page=source.page_at(start),
            )
        )
    return Outline(paragraphs, source, found.lang)


def _lets_layout_decide(layout: Layout, settings: Settings) -> bool:
    asks_for_others = settings.sets_density or settings.like or settings.keep_breaks == "none"
    return layout.shows_paragraphs and not asks_for_others


def _as_laid_out(gaps: ScoredGaps, layout: Layout, text: str) -> ScoredGaps:
    """The model decides where the layout cannot show a break, and in very long stretches."""
    kept = gaps.kept | layout.likely_breaks(gaps.starts, gaps.probabilities)
    is_open = in_very_long_stretch(text, gaps.starts, kept)
    return gaps._replace(kept=kept, thresholds=np.where(is_open, gaps.thresholds, 1.0))


def _at_safe_gaps(
    run: Callable[[Hints], Result],
    source: Source,
    settings: Settings,
    sentence_starts: Sequence[int] | None,
) -> Result:
    """Run again if a break at one of the gaps would change what Markdown means."""
    hints = source.hints(settings.keep_breaks)
    found = run(replace(hints, sentence_starts=sentence_starts))
    if source.is_markdown and len(safe := safe_starts(source, found.starts)) < len(found.starts):
        return run(replace(hints, sentence_starts=safe))
    return found
