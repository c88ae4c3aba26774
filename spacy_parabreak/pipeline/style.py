"""The setting `like`: the shift under which a model parts a sample as its author did."""

from collections.abc import Callable
from functools import cache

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

    def __init__(self) -> None:
        self._shifts: dict[Settings, float] = {}

    def shift(
        self,
        predictor: Predictor,
        settings: Settings,
        get_nlp: Callable[[], Language],
        name: str,
        *,
        is_timed: bool,
    ) -> float:
        """The pipeline reads the sample with the components before `name`."""
        asked = Settings(
            like=settings.like,
            domain=predictor.label(settings, is_timed=is_timed),
            abbreviations=settings.abbreviations,
        )
        if asked not in self._shifts:
            if len(self._shifts) >= _MAX_SAMPLES:
                self._shifts = {}
            sample = [" ".join(paragraph.split()) for paragraph in settings.like or ()]
            annotator = pipeline_annotator(cache(get_nlp), name)
            engine = Engine(predictor=predictor, settings=asked, annotator=annotator)
            gaps = engine.score(Source(joined(sample)))
            self._shifts[asked] = fit_shift(gaps, len(sample), predictor.length_prior)
        return self._shifts[asked]
