"""Pipelines that are loaded once for any number of texts."""

import gc
import os
import warnings
from functools import lru_cache, partial
from pathlib import Path

from spacy.language import Language

from ..models.catalogue import is_bundled
from .loading import load

MAX_NEW_WORDS = 100_000


def shared_pipeline(lang: str | None, model: str | os.PathLike[str]) -> Language:
    if is_bundled(model) or not isinstance(model, str | os.PathLike):
        return _holder(lang, str(model), None).get()
    # A folder that is trained into again holds another model.
    config = Path(model) / "config.cfg"
    version = (config.resolve(), config.stat().st_mtime_ns) if config.is_file() else None
    return _holder(lang, os.fspath(model), version).get()


class _Holder:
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
def _holder(lang: str | None, model: str, _version: object) -> _Holder:
    return _Holder(lang, model)
