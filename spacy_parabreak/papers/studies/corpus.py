"""A corpus as the studies see it: three splits, and features that are extracted only once."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from spacy.util import get_package_version
from tqdm import tqdm

from ...corpus.documents import Document, find_split, read_corpus
from ...errors import ParabreakError
from ...evaluation.evaluator import split_sentences
from ...evaluation.outcome import Flags, Units
from ...features import make_group
from ...features.base import Columns, FeatureGroup, FeatureTable, Labelled
from ...features.extractor import Extractor
from ...languages.detection import checked_language_code
from ...scoring.learner import LabelledTable
from ...text.words import count_words
from .cache import cached, cached_columns, digest

# The words of each split in a sample, for each word of `train`.
_SAMPLE_SHARES = {"train": 1.0, "dev": 0.25, "test": 0.25}


class Split:
    def __init__(
        self, name: str, documents: list[Document], lang: str, annotator: str | None
    ) -> None:
        self.name, self.documents = name, documents
        self._lang, self._annotator = lang, annotator
        self.key = digest((self.documents, lang, annotator and _identity(annotator)))

    @cached_property
    def texts(self) -> list[Labelled]:
        return split_sentences(self.documents, self._lang, self._annotator)

    @cached_property
    def breaks(self) -> list[Flags]:
        pairs = zip(self._sentence_starts, self.documents, strict=True)
        return [np.isin(starts, document.starts) for starts, document in pairs]

    @cached_property
    def units(self) -> Units:
        return Units.align((document.starts for document in self.documents), self._sentence_starts)

    @cached_property
    def _sentence_starts(self) -> list[NDArray[np.int64]]:
        return cached(("sentences", self.key), lambda: [s.char_starts for s, _ in self.texts])


class Corpus:
    """A folder with `train`, `dev` and `test`. If named `<lang>-<domain>`, it tells both."""

    def __init__(
        self, folder: Path, lang: str | None, annotator: str | None, sample: int | None = None
    ) -> None:
        if not folder.is_dir():
            raise ParabreakError(f"{folder} must be a folder with train, dev and test files.")
        self.folder, self.annotator = folder, annotator
        self.name = folder.resolve().name
        prefix, _, domain = self.name.partition("-")
        if lang is None and not (domain and len(prefix) in (2, 3)):
            raise ParabreakError(f"{folder} is not named like en-news. Give its language: --lang.")
        self.lang = checked_language_code(lang or prefix)
        self.domain = domain if domain and prefix == self.lang else None
        self.train, self.dev, self.test = (
            Split(name, _read(folder, name, sample), self.lang, annotator)
            for name in ("train", "dev", "test")
        )
        self._fitted: dict[str, FeatureGroup] = {}
        self._columns: dict[tuple[str, str], list[Columns]] = {}

    def examples(self, split: Split, groups: Sequence[str]) -> list[LabelledTable]:
        """`split` may be another corpus's. Groups that learn do so from this corpus."""
        progress = tqdm(groups, desc=f"features of {split.name}", disable=None, leave=False)
        by_document = zip(*(self.columns(split, group) for group in progress), strict=True)
        examples = []
        for breaks, parts in zip(split.breaks, by_document, strict=True):
            columns = {name: column for part in parts for name, column in part.items()}
            examples.append(LabelledTable(FeatureTable(len(breaks), columns), breaks))
        return examples

    def columns(self, split: Split, name: str) -> list[Columns]:
        if (split.key, name) not in self._columns:
            self._columns[split.key, name] = self._load_columns(split, name)
        return self._columns[split.key, name]

    def _load_columns(self, split: Split, name: str) -> list[Columns]:
        group = make_group(name)
        if group.needs and self.annotator is None:
            components = " and ".join(sorted(kind.value for kind in group.needs))
            raise ParabreakError(
                f"The feature group {name} needs a {components}. Name a pipeline that has one "
                "with --annotator, such as en_core_web_sm."
            )
        if type(group).fit is FeatureGroup.fit:
            return cached_columns((name, split.key), lambda: _extract(name, group, split))
        if split is self.train:
            return cached_columns(self._key(name, "held out"), lambda: self._fit(name))
        return cached_columns(
            self._key(name, split.key), lambda: _extract(name, self._fitted_group(name), split)
        )

    def _fit(self, name: str) -> list[Columns]:
        group = self._fitted[name] = make_group(name)
        held_out = group.fit(self.train.texts, self.dev.texts)
        cached(self._key(name, "state"), group.get_state)
        return held_out or _extract(name, group, self.train)

    def _fitted_group(self, name: str) -> FeatureGroup:
        def fitted_state() -> object:
            self._fit(name)
            return self._fitted[name].get_state()

        if name not in self._fitted:
            group = make_group(name)
            group.set_state(cached(self._key(name, "state"), fitted_state))
            self._fitted[name] = group
        return self._fitted[name]

    def _key(self, name: str, part: str) -> tuple[str, ...]:
        return name, self.train.key, self.dev.key, part


def _read(folder: Path, split: str, sample: int | None) -> list[Document]:
    """A sample is whole documents, drawn in a fixed random order until they have enough words."""
    documents = read_corpus(find_split(folder, split))
    if sample is None:
        return documents
    order = np.random.default_rng(0).permutation(len(documents))
    sizes = np.cumsum([count_words(documents[number].text) for number in order])
    n_drawn = np.searchsorted(sizes, sample * _SAMPLE_SHARES[split]) + 1
    return [documents[number] for number in sorted(order[:n_drawn])]


def _extract(name: str, group: FeatureGroup, split: Split) -> list[Columns]:
    if group.needs:
        Extractor([name]).extract(split.texts[0].sentences)  # Says what the annotator lacks.
    texts = tqdm(split.texts, desc=name, unit="doc", disable=None, leave=False)
    return [group.extract(sentences) for sentences, _ in texts]


def _identity(annotator: str) -> tuple[str, object]:
    """What tells one release, or one training run, of a pipeline from another."""
    meta = Path(annotator) / "meta.json"
    return annotator, meta.stat().st_mtime if meta.is_file() else get_package_version(annotator)
