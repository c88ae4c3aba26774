"""A corpus as one stream of subwords for each task, with what the encoder should say of it."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...corpus.documents import Document
from ...corpus.sampling import sample
from ...languages import LanguageData
from ...scoring.modernbert.body import Body
from ...scoring.modernbert.inputs import GAPS, MARKS, Reading, gap_reading, word_reading
from ...scoring.words import network
from ...sentences.splitter import Splitter
from ..variation import restyled
from ..words.labels import strip_punctuation

OUTPUT_WEIGHTS = {GAPS: (1.0, 0.6), MARKS: (3.0, 3.0, 0.5, 2.0, 1.0, 0.5, 1.0, 1.5)}
"""Of each output in the loss: a paragraph; or the word model's outputs. A chapter comes last."""

_RESTYLED, _PARTLY_BROKEN, _WHOLLY_BROKEN = 0.25, 0.1, 0.06
_MOST_KEPT = 0.4
# A teacher's probability is far less noisy than an author's choice, but it has faults of its own.
_TEACHERS_SHARE = 0.75
_QUOTES = ('""', '""', "“”", "“”", "«»", "„“")


class Text(NamedTuple):
    """One file of documents."""

    path: Path
    lang: str
    domain: str | None
    name: str
    """What a recipe's patterns call it."""
    words: int | None = None
    """The size of the sample that is read, or None for all."""
    seed: int = 0


class Cut(NamedTuple):
    """A document as sentences."""

    sentences: list[str]
    is_kept: NDArray[np.bool_]
    """Which of them the text shows to start a paragraph."""
    targets: NDArray[np.float64]

    @property
    def is_asked(self) -> NDArray[np.bool_]:
        """The gaps at which a paragraph is to be predicted. A teacher reads no cut without one."""
        return ~np.isnan(self.targets[:, 0])


Teacher = Callable[[Sequence[str]], NDArray[np.floating]]
"""Gives the probability that each sentence starts a paragraph."""


class Stream(NamedTuple):
    ids: NDArray[np.int32]
    places: NDArray[np.int64]
    numbers: NDArray[np.float16]
    targets: NDArray[np.float16]
    """A row for each place. What is not known, or will not be asked, is NaN."""


def joined(streams: Sequence[Stream]) -> Stream:
    starts = np.cumsum([0, *(len(each.ids) for each in streams[:-1])])
    moved = (s._replace(places=s.places + at) for s, at in zip(streams, starts, strict=True))
    return Stream(*map(np.concatenate, zip(*moved, strict=True)))


def stream_of(
    text: Text, task: str, body: Body, domains: Sequence[str], teacher: Teacher | None = None
) -> Stream:
    if task == MARKS:
        language = LanguageData.load(text.lang)
        found = (_marks(each, language, body) for each in sample(text.path, text.words, text.seed))
        return joined([example for example in found if example is not None])
    flags, examples = [domain == text.domain for domain in domains], []
    for cut in cuts(text):
        sentences, is_kept, targets = cut
        if teacher and cut.is_asked.any():
            targets[:, 0] += _TEACHERS_SHARE * (teacher(sentences) - targets[:, 0])
        examples.append(_example(gap_reading(body, sentences, is_kept, flags), targets))
    return joined(examples)


def cuts(text: Text) -> Iterator[Cut]:
    language, chance = LanguageData.load(text.lang), random.Random(text.seed)
    return (_cut(each, language, chance) for each in sample(text.path, text.words, text.seed))


def _cut(document: Document, language: LanguageData, chance: random.Random) -> Cut:
    if chance.random() < _RESTYLED:
        quotes, dash = chance.choice(_QUOTES), chance.choice("—―–-")
        paragraphs = tuple(restyled(each, quotes, dash) for each in document.paragraphs)
        document = replace(document, paragraphs=paragraphs)
    text, breaks, draw = document.text, document.starts, chance.random()
    # Users' texts have some of their breaks, or all, and a change of speaker is one.
    is_whole = draw < _WHOLLY_BROKEN
    share = is_whole or (draw > 1 - _PARTLY_BROKEN) * chance.uniform(0, _MOST_KEPT)
    turns = _turns(document)
    kept = [at for index, at in enumerate(breaks) if index in turns or chance.random() < share]
    starts = sorted({0, *kept, *language.view(Splitter)(text)})
    sentences = [text[start:end].strip() for start, end in pairwise([*starts, len(text)])]
    is_kept = np.isin(starts, kept)
    paragraph = np.where(is_kept | is_whole, np.nan, np.isin(starts, breaks))
    chapter = np.isin(starts, [breaks[index] for index in _sections(document)])
    targets = np.column_stack([paragraph, chapter + (np.nan if document.sections is None else 0)])
    targets[0] = np.nan
    return Cut(sentences, is_kept, targets)


def _marks(document: Document, language: LanguageData, body: Body) -> Stream | None:
    words, labels = (bare := strip_punctuation(document, language)).words, bare.labels
    if len(words) < 2:
        return None
    is_start, is_first = labels[:, network.SENTENCE], labels[:, network.PARAGRAPH]
    chapter = np.full(len(words), np.nan)
    if document.sections is not None and is_first.sum() == len(document.paragraphs):
        chapter[is_start] = 0
        chapter[np.flatnonzero(is_first)[_sections(document)]] = 1
    targets = np.column_stack([labels, chapter])
    targets[~is_start, network.PARAGRAPH] = np.nan
    targets[is_start, network.COMMA] = targets[is_start, network.CAPITAL] = np.nan
    targets[~labels[:, network.COMMA], network.LIST_COMMA] = np.nan
    targets[0] = np.nan
    return _example(word_reading(body, words), targets)


def _example(reading: Reading, targets: NDArray[np.float64]) -> Stream:
    numbers = reading.numbers.astype(np.float16)
    return Stream(reading.ids, reading.places, numbers, targets.astype(np.float16))


def _turns(document: Document) -> set[int]:
    pairs = enumerate(pairwise(document.speakers), 1)
    return {index for index, (before, speaker) in pairs if before != speaker}


def _sections(document: Document) -> list[int]:
    return [index for index in document.sections or () if index < len(document.paragraphs)]
