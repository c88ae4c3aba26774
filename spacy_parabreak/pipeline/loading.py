"""Make spaCy pipelines that hold a `paragraph_breaker`."""

import os
import re
import sys
import warnings
from dataclasses import asdict
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language

from ..errors import ParabreakError
from ..languages.detection import UNKNOWN, checked_language_code
from ..models.catalogue import MODELS, is_bundled, listed
from ..models.predictor import check_domain
from ..settings import Settings
from .component import ParagraphBreaker
from .tokenizing import blank_pipeline

FACTORY = "paragraph_breaker"


def load(
    lang: str | None = None, *, model: str | os.PathLike[str] = "fast", **settings: Any
) -> Language:
    """A new spaCy pipeline that sets `doc._.paragraphs`.

    `model` is "fast", "accurate", "best", or the name or path of a trained pipeline, which
    needs no `lang`. The settings are those of `split`.
    """
    Settings().updated(**settings)
    lang = None if lang is None else checked_language_code(lang)
    if not is_bundled(model):
        nlp = _trained(model, lang)
    elif lang is None:
        raise ParabreakError(
            "lang must be a language code such as 'en': load() has no text to go by."
        )
    else:
        nlp = _bundled(lang, str(model))
    breaker = find_breaker(nlp)
    breaker.configure(breaker.settings.overridden(**settings), nlp)
    check_domain(breaker.settings.domain, list(breaker.labels))
    # So that to_disk saves them. Of a sample, it saves the shift alone.
    nlp.get_pipe_config(breaker.name).update(asdict(breaker.settings), like=None)
    return nlp


def find_breaker(nlp: Language) -> ParagraphBreaker:
    return next(pipe for _, pipe in nlp.pipeline if isinstance(pipe, ParagraphBreaker))


def _bundled(lang: str, weights: str) -> Language:
    nlp = blank_pipeline(lang)
    # The component takes its language from the pipeline, whose own must stay one that spaCy loads.
    spacy_lang, nlp.lang = nlp.lang, lang
    nlp.add_pipe(FACTORY, config={"weights": weights})
    nlp.lang = spacy_lang
    nlp.max_length = sys.maxsize  # the limit guards the memory of a parser, and there is none
    return nlp


def _trained(model: object, lang: str | None) -> Language:
    accepted = f"model must be {listed(MODELS, '{!r}')}, or a trained pipeline's name or path"
    if not isinstance(model, str | os.PathLike) or not os.fspath(model):
        raise ParabreakError(f"{accepted}, not {model!r}.")
    name = os.fspath(model)
    is_folder = (Path(name) / "config.cfg").is_file()
    if not is_folder and not (re.fullmatch(r"[\w.-]+", name) and spacy.util.is_package(name)):
        best = Path(name) / "model-best"
        advice = (
            f"Did you mean {str(best)!r}?"
            if best.is_dir()
            else "It is neither installed nor a pipeline's folder."
        )
        raise ParabreakError(f"{accepted}, not {name!r}. {advice}")
    try:
        nlp = spacy.load(Path(name) if is_folder else name)
    except ParabreakError:
        raise
    except Exception as error:  # a pipeline's own code runs here, and may raise anything
        reason = " ".join(str(error).split())[:200]
        raise ParabreakError(f"{accepted}, and {name!r} does not load: {reason}") from error
    if lang is not None and nlp.lang not in (lang, UNKNOWN):
        warnings.warn(f"The pipeline {name} is for {nlp.lang!r}, not for {lang!r}.", stacklevel=3)
    if not any(isinstance(pipe, ParagraphBreaker) for _, pipe in nlp.pipeline):
        if FACTORY in nlp.disabled:
            nlp.enable_pipe(FACTORY)
        else:
            nlp.add_pipe(FACTORY)
    if len(nlp.pipeline) == 1:
        nlp.max_length = sys.maxsize
    return nlp
