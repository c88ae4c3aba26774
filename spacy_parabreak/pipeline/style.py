"""The setting `like`: the shift under which a model parts a sample as its author did."""

from copy import deepcopy
from typing import Any

from spacy.language import Language

from ..decoding.style import fit_shift
from ..engine import Engine
from ..models.predictor import Predictor
from ..settings import Settings
from ..text.source import Source
from ..text.words import joined
from .annotators import pipeline_annotator

_MAX_SAMPLES = 16


class Styles:
    """Measures each sample once for one model."""

    def __init__(self, breaker_name: str) -> None:
        self.nlp: Language | None = None
        """The user's pipeline, if its own settings have a sample."""
        self._breaker_name = breaker_name
        self._shifts: dict[Settings, float] = {}

    def clear(self) -> None:
        self._shifts = {}

    def shift(
        self,
        predictor: Predictor,
        settings: Settings,
        *,
        is_timed: bool = False,
        nlp: Language | None = None,
    ) -> float:
        """That of these settings, or else the one that was saved. `nlp` reads the sample."""
        if not settings.like or (nlp or self.nlp) is None:
            return predictor.style_shift
        domain = predictor.label(settings, is_timed=is_timed)
        asked = Settings(like=settings.like, domain=domain, abbreviations=settings.abbreviations)
        if asked not in self._shifts:
            if len(self._shifts) >= _MAX_SAMPLES:
                self.clear()
            # A pipeline saves every word that it has read, and the sample may be private.
            reader: Any = nlp or deepcopy(self.nlp)
            annotator = pipeline_annotator(lambda: reader, self._breaker_name)
            engine = Engine(predictor=predictor, settings=asked, annotator=annotator)
            sample = [" ".join(paragraph.split()) for paragraph in settings.like]
            gaps = engine.score(Source(joined(sample)))
            self._shifts[asked] = fit_shift(gaps, len(sample), predictor.length_prior)
        return self._shifts[asked]
