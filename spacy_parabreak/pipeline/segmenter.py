"""From a `Source` of any length to its paragraphs."""

import os
import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from spacy.language import Language

from ..chapters import Titler
from ..decoding.gaps import Gaps
from ..engine import Engine
from ..engine.outline import outline, with_chapters
from ..errors import ParabreakError
from ..languages.detection import DEFAULT, UNKNOWN, checked_language_code, detect_language
from ..models.catalogue import DOMAINS, is_bundled
from ..models.predictor import check_domain
from ..readers.markdown import prose_only
from ..settings import Settings
from ..text.outline import Outline
from ..text.source import Source
from ..text.words import UNSPACED
from .annotators import pipeline_annotator
from .loading import find_breaker
from .punctuation import Punctuator
from .shared import shared_pipeline


class Segmenter:
    """The arguments of `segment`, checked once for any number of texts."""

    def __init__(
        self,
        lang: str | None,
        model: str | os.PathLike[str],
        settings: dict[str, Any],
        punctuate: bool = False,
        *,
        titler: Titler | None = None,
    ) -> None:
        if not isinstance(punctuate, bool):
            raise ParabreakError(f"punctuate must be True or False, not {punctuate!r}.")
        if titler is not None and not callable(titler):
            raise ParabreakError(
                f"titler must be a function from a chapter's text to its title, not {titler!r}."
            )
        self._punctuate, self._titler = punctuate, titler
        checked = Settings().updated(**settings)
        if titler is not None:
            settings = {"chapters": True, **settings}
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
        lang = self.language(source)
        engine = self._engine(source, lang)
        if self._punctuate:
            found, gaps = _punctuated(engine, source, lang, sentence_starts)
        else:
            gaps = engine.decode(engine.score(source, sentence_starts=sentence_starts))
            found = outline(source, gaps, lang)
        return with_chapters(found, gaps, engine.predictor, engine.settings, self._titler)

    def could_punctuate(self, found: Outline) -> bool:
        """Whether this result holds text without punctuation, which `punctuate` would mend."""
        if self._punctuate or not found or not found.lang:
            return False
        predictor = find_breaker(self._pipeline(found.lang)).predictor
        return Punctuator(predictor, Settings()).has_work(prose_only(found.source))

    def decide(self, source: Source, *, explains: bool = False) -> Gaps:
        """Every gap of a text that is not blank, with its probability and whether it is a break."""
        engine = self._engine(source, self.language(source))
        return engine.decode(engine.score(source, explains=explains))

    def language(self, source: Source) -> str:
        if given := self._lang or self._pipeline_lang:
            return given
        blocks = (block for block in source.blocks if block.kind != "code")
        text = "\n".join(source.text[block.start_char : block.end_char] for block in blocks)
        lang = detect_language(text or prose_only(source), source.lang)
        if lang == UNKNOWN and is_bundled(self._model):
            warnings.warn(
                "The language was not recognised, so language-neutral rules are used. "
                "Name it with lang, or --lang.",
                stacklevel=1,
            )
        return lang

    def _engine(self, source: Source, lang: str) -> Engine:
        nlp = self._pipeline(lang)
        breaker = find_breaker(nlp)
        settings = breaker.settings.overridden(**self._settings)
        return Engine(
            predictor=breaker.predictor,
            settings=settings,
            annotator=pipeline_annotator(lambda: self._pipeline(lang), breaker.name),
            shift=breaker.styles.shift(
                breaker.predictor, settings, is_timed=bool(source.timings), nlp=nlp
            ),
        )

    def _pipeline(self, lang: str) -> Language:
        return shared_pipeline(lang if is_bundled(self._model) else self._lang, self._model)


def _punctuated(
    engine: Engine, source: Source, lang: str, sentence_starts: Sequence[int] | None
) -> tuple[Outline, Gaps]:
    roomy = replace(engine, settings=_with_room_for_marks(engine.settings, source.text))
    scored = decoded = roomy.score(source, sentence_starts=sentence_starts)

    def paragraphs(settings: Settings) -> Outline:
        nonlocal decoded
        decoded = replace(engine, settings=settings).decode(scored)
        return outline(source, decoded, lang)

    punctuator = Punctuator(engine.predictor, engine.settings)
    found = punctuator.within_limits(paragraphs, engine.settings, scored.text, sentence_starts)
    return found, decoded


def _with_room_for_marks(settings: Settings, text: str) -> Settings:
    """A sentence that is proposed under these limits keeps the user's once it has its marks."""
    names = ("max_chars", "max_words") if UNSPACED.search(text) else ("max_chars",)
    limits = {name: limit for name in names if (limit := getattr(settings, name))}
    return settings.updated(**{name: max(limit * 3 // 4 - 2, 1) for name, limit in limits.items()})
