"""From corpus files to cached feature tables."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import srsly
from spacy.attrs import IS_ALPHA, IS_PUNCT, IS_SPACE, LOWER
from spacy.language import Language
from tqdm import tqdm

from ...atomic import atomic_write
from ...corpus.annotate import cache_folder
from ...corpus.docs import make_docs
from ...corpus.documents import Document, find_split, has_split, read_corpus
from ...corpus.folders import EXTRA_SPLIT
from ...features.extractor import Extractor
from ...languages import NEUTRAL, LanguageData
from ...models.catalogue import CORPUS_LABELS
from ...pipeline.gold import gold_breaks
from ...pipeline.tokenizing import blank_pipeline
from ...scoring.learner import softened
from ...sentences import find_sentences
from ...text.words import count_words
from ..recipe import Corpus
from ..teacher import teacher_opinions
from ..variation import varied
from ..word_table import count_word_table
from .options import Options
from .store import Run, Store

# A step that reads short runs from many documents learns more than one that reads a few whole.
_RUN_SENTENCES = 80
# So much text is turned into Docs at once.
_SHARD_WORDS = 1_500_000
_ATTRIBUTES = (IS_ALPHA, IS_PUNCT, IS_SPACE, LOWER)
_TABLE_WORDS_A_CORPUS = 300_000


class Source(NamedTuple):
    corpus: Corpus
    runs: Store
    weight: float = 1.0

    @property
    def label(self) -> str:
        return CORPUS_LABELS.get(self.corpus.domain, self.corpus.domain)


class Examples:
    def __init__(self, corpora: Sequence[Corpus], options: Options) -> None:
        self._corpora, self._options = corpora, options
        self._languages: dict[str, LanguageData] = {}
        self.extractor = Extractor(options.features, options.optional_features)

    def language(self, lang: str) -> LanguageData:
        if lang not in self._languages:
            language = self._languages[lang] = LanguageData.load(lang)
            if NEUTRAL not in self._options.languages:
                language.tables["words"] = self._word_table(lang)
        return self._languages[lang]

    def training(self) -> list[Source]:
        options, sources = self._options, []
        for corpus in tqdm(self._corpora, "features", disable=None, leave=False):
            every, teacher = options.annotate_every(corpus), options.teacher(corpus)
            parts = (
                [self.stored(corpus, "train", options.annotator, teacher, every)] if every else []
            )
            if every != 1:
                parts.append(self.stored(corpus, "train", None, teacher, every))
            sources += [Source(corpus, runs, options.weight(corpus)) for runs in parts]
            if options.extra_weight and has_split(corpus.folder, EXTRA_SPLIT):
                runs = self.stored(corpus, EXTRA_SPLIT)
                sources.append(Source(corpus, runs, options.extra_weight))
        return sources

    def stored(
        self,
        corpus: Corpus,
        split: str,
        annotator: str | None = None,
        teacher: str | None = None,
        every: int | None = None,
    ) -> Store:
        """Training text is varied and cut into runs, and held-out text is left whole.

        With `every`, it has one document in so many if there is an annotator, and else the rest.
        """
        file, options = find_split(corpus.folder, split), self._options
        recipe: list[object] = [split, options.features, annotator, teacher, options.max_words]
        recipe += [_code_digest()]
        recipe += [annotator and options.optional_features, dict(self.language(corpus.lang).tables)]
        recipe += [every] if every else []
        digest = sha256(file.read_bytes() + srsly.msgpack_dumps(recipe)).hexdigest()[:20]
        path = cache_folder() / "tables" / f"{corpus.folder.name}-{split}-{digest}"
        if not path.exists():
            documents = _sample(read_corpus(file), options.max_words)
            if every:
                documents = [
                    d for n, d in enumerate(documents) if (n % every == 0) == bool(annotator)
                ]
            is_training = split in ("train", EXTRA_SPLIT)
            if is_training and not annotator:  # A parse is kept for the text as it was written.
                documents = list(varied(documents, corpus.lang))
            runs = self._runs(corpus, documents, annotator, teacher)
            Store.write(path, _cut(runs) if is_training else runs)
        return Store(path)

    def _runs(
        self, corpus: Corpus, documents: list[Document], annotator: str | None, teacher: str | None
    ) -> Iterator[Run]:
        language = self.language(corpus.lang)
        for shard in _shards([replace(each, title=None) for each in documents]):
            nlp = _lean_pipeline(corpus.lang)  # A new one, since spaCy keeps every word it meets.
            texts = [document.text for document in shard]
            docs = make_docs(shard, nlp, annotator) if annotator else map(nlp.tokenizer, texts)
            opinions = teacher and teacher_opinions(texts, teacher, corpus.lang, corpus.domain)
            for number, (document, doc) in enumerate(zip(shard, docs, strict=True)):
                sentences = find_sentences(doc, language)
                targets = gold_breaks(sentences, document.starts).astype(np.float64)
                if opinions:
                    targets = softened(targets, sentences.char_starts, opinions[number])
                yield Run(self.extractor.by_group(sentences), targets)

    def _word_table(self, lang: str) -> dict[str, object]:
        files = [find_split(each.folder, "train") for each in self._corpora if each.lang == lang]
        digest = sha256(b"".join(map(Path.read_bytes, files)) + _code_digest()).hexdigest()[:20]
        path = cache_folder() / "tables" / f"{lang}-words-{digest}"
        if not path.exists():
            samples = (_sample(read_corpus(file), _TABLE_WORDS_A_CORPUS) for file in files)
            table = count_word_table(lang, (each.text for part in samples for each in part))
            with atomic_write(path) as output:
                output.write(srsly.msgpack_dumps(table))
        return srsly.read_msgpack(path)


def _lean_pipeline(lang: str) -> Language:
    """It tokenizes twice as fast without the attributes of a word that no feature group reads."""
    nlp = blank_pipeline(lang)
    vocab: Any = nlp.vocab
    vocab.lex_attr_getters = {name: vocab.lex_attr_getters[name] for name in _ATTRIBUTES}
    return nlp


def _sample(documents: list[Document], max_words: int | None) -> list[Document]:
    if max_words is None:
        return documents
    return next(_shards(random.Random(0).sample(documents, len(documents)), max_words))


def _shards(documents: Iterable[Document], size: int = _SHARD_WORDS) -> Iterator[list[Document]]:
    shard, n_words = [], 0
    for document in documents:
        shard.append(document)
        n_words += count_words(document.text)
        if n_words >= size:
            yield shard
            shard, n_words = [], 0
    if shard:
        yield shard


def _cut(runs: Iterable[Run]) -> Iterator[Run]:
    for run in runs:
        n = len(run.targets)
        edges = np.linspace(0, n, -(-n // _RUN_SENTENCES) + 1).astype(int).tolist()
        yield from (run.between(start, end) for start, end in pairwise(edges) if end - start > 1)


@cache
def _code_digest() -> bytes:
    """So that whoever edits a feature or the splitter never gets the old values back."""
    package = Path(__file__).parents[2]
    paths = [path for name in ("sentences", "features") for path in (package / name).rglob("*.py")]
    paths += [package / "training" / name for name in ("variation.py", "word_table.py")]
    return sha256(b"".join(map(Path.read_bytes, sorted(paths)))).digest()
