"""Run models and baselines over a corpus, or line up another segmentation with it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike
from tqdm import tqdm

from ..chapters.measure import ChapterScore, score_chapters
from ..corpus.docs import labelled, make_docs
from ..corpus.documents import Document, find_split, read_corpus
from ..decoding.gaps import Gaps
from ..errors import ParabreakError
from ..features.base import Labelled
from ..languages import LanguageData
from ..languages.detection import checked_language_code, detect_language
from ..pipeline.loading import find_breaker, load
from ..pipeline.segmenter import Segmenter
from ..pipeline.shared import shared_pipeline
from ..pipeline.tokenizing import blank_pipeline
from ..scoring.calibration import choose_threshold
from ..sentences import Sentences
from ..text.source import Source
from .outcome import Flags, Outcome, Units

T = TypeVar("T")
_N_TO_DETECT = 10

Decide = Callable[[Sentences], Flags]
"""Whether each sentence starts a paragraph."""
Baseline = Callable[[Sequence[Labelled]], Decide]
"""Called with the training texts."""


class Evaluator:
    """`corpus` and `train` are corpus files, or folders whose `test` and `train` are meant."""

    def __init__(
        self,
        corpus: Path,
        *,
        lang: str | None = None,
        domain: str | None = None,
        train: Path | None = None,
        annotator: str | None = None,
        titles: bool = False,
    ) -> None:
        self._domain, self._train, self._annotator = domain, train, annotator
        documents = _read_split(corpus, "test")
        self._documents = documents if titles else [replace(d, title=None) for d in documents]
        sample = " ".join(document.text for document in documents[:_N_TO_DETECT])
        self.lang = detect_language(sample) if lang is None else checked_language_code(lang)

    def model(
        self, name: str, *, threshold: float | None = None, is_rival: bool = False
    ) -> Outcome:
        """A rival is told the domain only if it knows it."""
        found = self._gaps(name, self._settings(name, threshold, is_rival=is_rival))
        starts, decisions = zip(*((gaps.starts, gaps.breaks) for gaps in found), strict=True)
        return self._outcome(starts, decisions)

    def tuned_threshold(self, name: str) -> float:
        """The one that training would choose for a rival on this corpus."""
        found = self._gaps(name, self._settings(name, None, is_rival=True))
        parts = [
            (gaps.probabilities[1:], np.isin(gaps.starts[1:], document.starts))
            for gaps, document in zip(found, self._documents, strict=True)
        ]
        probabilities, breaks = map(np.concatenate, zip(*parts, strict=True))
        return round(choose_threshold(probabilities, breaks), 2) if breaks.any() else 0.5

    def chapters(self, name: str) -> ChapterScore | None:
        """Against the authors' sections, if the corpus has any."""
        if not any(len(each.sections or ()) > 1 for each in self._documents):
            return None
        settings = self._settings(name, None) | {"chapters": True}
        return score_chapters(self._documents, Segmenter(self.lang, name, settings))

    def every_sentence(self) -> Outcome:
        """A break wherever one may stand."""
        return self._decided(lambda sentences: np.ones(len(sentences), dtype=bool), "sentences")

    def baseline(self, fit: Baseline) -> Outcome:
        return self._decided(fit(self._training_texts), "baseline")

    def segmentation(self, path: Path) -> Outcome:
        """The file holds the same documents, in any order. Their whitespace may differ."""
        others: dict[str, list[Document]] = {}
        for other in read_corpus(path):
            others.setdefault(other.id, []).append(other)
        starts, decisions = [], []
        for document, (sentences, _) in zip(self._documents, self._texts, strict=True):
            if not others.get(document.id):
                raise ParabreakError(
                    f"{path} lacks the document {document.id!r}. It needs every id of the corpus."
                )
            breaks = _starts_in(document, others[document.id].pop(0), path)
            starts.append(np.union1d(sentences.char_starts, breaks))
            decisions.append(np.isin(starts[-1], breaks))
        return self._outcome(starts, decisions)

    def _settings(
        self, name: str, threshold: float | None, *, is_rival: bool = False
    ) -> dict[str, Any]:
        given = {"domain": self._domain, "threshold": threshold}
        if is_rival:
            nlp = shared_pipeline(self.lang, name)
            given["domain"] = self._domain if self._domain in find_breaker(nlp).labels else None
        return {key: value for key, value in given.items() if value is not None}

    def _gaps(self, name: str, settings: dict[str, Any]) -> Iterator[Gaps]:
        """An annotator takes the place of the components that the model has before its breaker."""
        if self._annotator is None:
            decide = Segmenter(self.lang, name, settings).decide
            return (decide(Source(each.text)) for each in _progress(self._documents, name))
        nlp = load(self.lang, model=name, **settings)
        docs = make_docs(self._documents, nlp, self._annotator)
        return (find_breaker(nlp).analyze(doc) for doc in _progress(docs, name))

    @cached_property
    def _texts(self) -> list[Labelled]:
        return split_sentences(self._documents, self.lang, self._annotator)

    @cached_property
    def _training_texts(self) -> list[Labelled]:
        if self._train is None:
            raise ParabreakError("A baseline is fitted on other text. Name a corpus with --train.")
        return split_sentences(_read_split(self._train, "train"), self.lang, self._annotator)

    def _decided(self, decide: Decide, name: str) -> Outcome:
        decisions = [decide(sentences) for sentences, _ in _progress(self._texts, name)]
        return self._outcome([sentences.char_starts for sentences, _ in self._texts], decisions)

    def _outcome(self, starts: Sequence[ArrayLike], decisions: Sequence[Flags]) -> Outcome:
        units = Units.align((document.starts for document in self._documents), starts)
        return units.outcome(decisions)


def split_sentences(
    documents: Sequence[Document], lang: str, annotator: str | None
) -> list[Labelled]:
    return labelled(documents, blank_pipeline(lang), LanguageData.load(lang), annotator=annotator)


def _read_split(path: Path, split: str) -> list[Document]:
    return read_corpus(find_split(path, split) if path.is_dir() else path)


def _starts_in(document: Document, other: Document, path: Path) -> list[int]:
    """Where the paragraphs of `other` start in the text of `document`."""
    paragraphs = [paragraph.replace(" ", "") for paragraph in other.paragraphs]
    if "".join(paragraphs) != document.text.replace(" ", ""):
        raise ParabreakError(
            f"{path}: the document {document.id!r} has other words than in the corpus. "
            "Only whitespace and paragraphs may differ."
        )
    offsets = [offset for offset, character in enumerate(document.text) if character != " "]
    return [offsets[rank] for rank in accumulate(map(len, paragraphs[:-1]), initial=0)]


def _progress(items: Sequence[T], name: str) -> Iterable[T]:
    return tqdm(items, desc=name, unit="doc", disable=None, leave=False)
