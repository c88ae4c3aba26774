"""The training text of a fast model, as examples whose features are read from disk at need."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from tqdm import tqdm

from ...corpus.documents import find_split, has_split
from ...corpus.folders import EXTRA_SPLIT, find_corpora
from ...errors import ParabreakError
from ...features.base import FeatureGroup
from ...features.extractor import Extractor
from ...languages import NEUTRAL, LanguageData
from ...pipeline.loading import find_breaker
from ...pipeline.runs import RunExample, StoredRun
from .features import Reading, sample, stored
from .store import Store
from .word_table import count_word_table

_TABLE_WORDS_A_CORPUS = 300_000
# A teacher's targets are less noisy than an author's, and so count for more.
_LESSON_REPEATS = 3


class RunReader:
    """`labels` names the corpora to read, each with its domain, in place of `domain`.

    Each of those is read in the language that its name gives, so one network can learn several.
    `lessons` is a folder that `write_lessons` has filled.
    """

    def __init__(
        self,
        folder: str | None,
        split: str,
        reading: Reading,
        *,
        extra: bool = False,
        labels: dict[str, str] | None = None,
        lessons: str | None = None,
    ) -> None:
        self._folder, self._split, self._reading = folder, split, reading
        self._extra, self._labels, self._lessons = extra, labels, lessons

    def __call__(self, nlp: Language) -> Iterator[Example]:
        empty = Doc(nlp.vocab)
        for _, domain, store in self.stores(nlp):
            for entry in store.entries:
                run = StoredRun(partial(store.read, entry), entry.groups, domain)
                yield RunExample(empty, run, entry.n_tokens)

    def stores(self, nlp: Language) -> Iterator[tuple[str, str | None, Store]]:
        """Each with its language and its domain."""
        predictor = find_breaker(nlp).predictor
        extractor = predictor.extractor
        _check_groups(extractor)
        corpora: list[tuple[Path, str | None]] = (
            [(Path(self._folder or "", name), label) for name, label in self._labels.items()]
            if self._labels is not None
            else find_corpora(self._folder, nlp.lang or NEUTRAL, self._reading.domain)
        )
        for folder, domain in tqdm(corpora, "features", disable=None, leave=False):
            language = corpus_language(folder, extractor) if self._labels else predictor.language
            readings = {self._split: replace(self._reading, domain=domain)}
            if self._extra:
                readings[EXTRA_SPLIT] = replace(readings[self._split], annotator=None, teacher=None)
            for split in (split for split in readings if has_split(folder, split)):
                store = stored(find_split(folder, split), readings[split], extractor, language)
                yield language.lang, domain, store
        for file in sorted(Path(self._lessons).glob("*.jsonl")) if self._lessons else ():
            store = stored(file, Reading(is_lessons=True), extractor, language)
            yield from [(language.lang, file.stem, store)] * _LESSON_REPEATS


def corpus_language(folder: Path, extractor: Extractor) -> LanguageData:
    """A model that reads no word's form is for any language, and so goes without a word table."""
    lang = folder.name.partition("-")[0]
    return _language(folder.parent if "tokens.v1" in extractor.groups else None, lang)


@cache
def _language(corpora: Path | None, lang: str) -> LanguageData:
    language = LanguageData.load(lang)
    if corpora:
        files = sorted(corpora.glob(f"{lang}-*/train.jsonl*"))
        texts = (each.text for file in files for each in sample(file, _TABLE_WORDS_A_CORPUS))
        language.tables["words"] = count_word_table(lang, texts)
    return language


def _check_groups(extractor: Extractor) -> None:
    for name, group in extractor.groups.items():
        if type(group).fit is not FeatureGroup.fit:
            raise ParabreakError(
                f"The feature group {name} learns from whole texts, so it cannot be cached. "
                "Under corpora.train, set cached, vary and extra to false, and teacher to null."
            )
