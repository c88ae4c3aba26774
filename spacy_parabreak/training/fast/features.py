"""From a corpus file to its features, which are extracted once and kept on disk."""

import inspect
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

import numpy as np
import srsly
from spacy.attrs import IS_ALPHA, IS_PUNCT, IS_SPACE, LOWER
from spacy.language import Language

from ...corpus.annotate import cache_folder
from ...corpus.docs import make_docs
from ...corpus.documents import Document, read_corpus
from ...features import GROUPS
from ...features.extractor import Extractor
from ...languages import LanguageData
from ...pipeline.gold import gold_breaks
from ...pipeline.runs import Run
from ...pipeline.tokenizing import blank_pipeline
from ...sentences import find_sentences
from ...text.words import count_words
from ..variation import varied
from .store import Store
from .teacher import softened, teacher_opinions

# A step that reads short runs from many documents learns more than one that reads a few whole.
_RUN_SENTENCES = 80
# So much text is turned into Docs at once.
_SHARD_WORDS = 1_500_000
_ATTRIBUTES = (IS_ALPHA, IS_PUNCT, IS_SPACE, LOWER)


@dataclass(frozen=True, kw_only=True)
class Reading:
    """How the documents of a file are read."""

    domain: str | None = None
    annotator: str | None = None
    annotate_every: int = 1
    titles: bool = False
    vary: bool = False
    teacher: str | None = None
    is_lessons: bool = False
    """Whether the file holds a teacher's opinions. It is then read whole and as it is."""
    max_words: int | None = None
    whole: bool = False
    """Whether a document stays one run, as held-out text must."""


def stored(file: Path, reading: Reading, extractor: Extractor, language: LanguageData) -> Store:
    groups = [*extractor.required, *(extractor.optional if reading.annotator else ())]
    key = [vars(reading), groups, language.lang, dict(language.tables), _code(extractor, groups)]
    digest = sha256(file.read_bytes() + srsly.msgpack_dumps(key)).hexdigest()[:20]
    path = cache_folder() / "features" / f"{file.parent.name}-{digest}"
    if not path.exists():
        Store.write(path, _runs(file, reading, extractor, language))
    return Store(path)


def sample(file: Path, max_words: int | None) -> list[Document]:
    documents = read_corpus(file)
    if max_words is None:
        return documents
    return next(_shards(random.Random(0).sample(documents, len(documents)), max_words))


def _runs(
    file: Path, reading: Reading, extractor: Extractor, language: LanguageData
) -> Iterator[tuple[Run, int]]:
    lang, teacher = language.lang, reading.teacher
    lessons = (row["opinions"] for row in srsly.read_jsonl(file))
    for shard, annotator in _parts(sample(file, reading.max_words), reading, lang):
        # A new pipeline each time, since spaCy keeps every word that it meets.
        docs = make_docs(shard, _pipeline(lang, extractor), annotator)
        texts = [document.text for document in shard]
        opinions = teacher and teacher_opinions(texts, teacher, lang, reading.domain)
        if reading.is_lessons:
            opinions = list(islice(lessons, len(shard)))
        for number, (document, doc) in enumerate(zip(shard, docs, strict=True)):
            sentences = find_sentences(doc, language)
            targets = gold_breaks(sentences, document.starts).astype(np.float64)
            if opinions:
                targets = softened(targets, sentences.char_starts, opinions[number])
            run = Run(extractor.by_group(sentences), targets)
            n_runs = 1 if reading.whole else -(-len(targets) // _RUN_SENTENCES)
            for start, end in pairwise(np.linspace(0, len(targets), n_runs + 1).astype(int)):
                if end - start > 1:
                    n_tokens = int(sentences.bounds[end] - sentences.bounds[start])
                    yield run.between(start, end), n_tokens


def _parts(
    documents: list[Document], reading: Reading, lang: str
) -> Iterator[tuple[list[Document], str | None]]:
    """Each with its annotator. A parse is kept for the text as written, so that is not varied."""
    plain: list[Document] = []
    annotated: list[Document] = []
    for number, document in enumerate(documents):
        is_annotated = reading.annotator and (
            document.chains or not number % reading.annotate_every
        )
        document = document if reading.titles else replace(document, title=None)
        (annotated if is_annotated else plain).append(document)
    yield from ((shard, reading.annotator) for shard in _shards(annotated))
    yield from ((shard, None) for shard in _shards(varied(plain, lang) if reading.vary else plain))


def _pipeline(lang: str, extractor: Extractor) -> Language:
    nlp = blank_pipeline(lang)
    if extractor.groups.keys() <= GROUPS.keys():
        # It tokenizes twice as fast without the attributes of a word that none of ours reads.
        vocab: Any = nlp.vocab
        vocab.lex_attr_getters = {name: vocab.lex_attr_getters[name] for name in _ATTRIBUTES}
    return nlp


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


def _code(extractor: Extractor, groups: list[str]) -> list[bytes]:
    """So that whoever edits a feature or the splitter never gets the old values back."""
    package = Path(__file__).parents[2]
    paths = {path for name in ("sentences", "features") for path in (package / name).rglob("*.py")}
    paths |= {Path(__file__), package / "training" / "variation.py"}
    paths |= {Path(inspect.getfile(type(extractor.groups[name]))) for name in groups}
    return [path.read_bytes() for path in sorted(paths) if path.is_file()]
