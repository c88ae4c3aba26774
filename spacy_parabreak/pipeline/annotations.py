"""Write decoded gaps into their Doc."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

import numpy as np
from spacy.attrs import IDX, IS_SPACE, SENT_START
from spacy.tokens import Doc, Span

from ..decoding.gaps import Gaps
from ..engine.outline import outline, with_chapters
from ..models.predictor import Predictor
from ..sentences.boundaries import has_sentences
from ..settings import Settings
from ..text.source import Source
from .extensions import CHAPTER_KEY, SCORED_KEY, SPAN_KEY, set_group, set_scored_sentences

# A checksum of the Doc's sentence starts, where it was this component that set them.
_OWN_SENTENCES_ATTR = "own_sentences"


def annotate(doc: Doc, gaps: Gaps) -> None:
    checksum = _sentence_checksum(doc) if _has_own_sentences(doc) else None
    offsets, is_space = doc.to_array([IDX, IS_SPACE]).reshape(-1, 2).astype(np.int64).T
    starts = np.searchsorted(offsets, gaps.starts, side="right") - 1
    words = np.flatnonzero(is_space == 0)
    ends = words[np.searchsorted(words, np.append(starts, len(doc))[1:]) - 1] + 1
    if len(doc) > 1 and not has_sentences(doc):
        flags = np.full(len(doc), -1, dtype=np.int64)
        flags[0] = flags[starts[1:]] = 1
        _set_sentence_flags(doc, flags)
        checksum = _checksum(offsets[flags == 1])
    bounds = zip(starts[gaps.breaks].tolist(), ends[np.roll(gaps.breaks, -1)].tolist(), strict=True)
    set_group(doc, SPAN_KEY, (doc[start:end] for start, end in bounds))
    set_scored_sentences(doc, starts.tolist(), ends.tolist(), gaps.shown_probabilities())
    if checksum is not None:
        doc.spans[SCORED_KEY].attrs[_OWN_SENTENCES_ATTR] = checksum


def set_chapters(doc: Doc, gaps: Gaps, predictor: Predictor, settings: Settings) -> None:
    found = outline(Source(gaps.text), gaps, predictor.language.lang)
    chapters = with_chapters(found, gaps, predictor, settings).chapters
    paragraphs = iter(doc.spans[SPAN_KEY])
    parts = ((list(islice(paragraphs, len(each.paragraphs))), each.title) for each in chapters)
    set_group(
        doc, CHAPTER_KEY, (Span(doc, own[0].start, own[-1].end, title) for own, title in parts)
    )


@contextmanager
def own_sentences_hidden(doc: Doc) -> Iterator[None]:
    """A second run would take the sentences of the first for the user's, and score them so."""
    if not _has_own_sentences(doc):
        yield
        return
    flags = doc.to_array(SENT_START)
    _set_sentence_flags(doc, np.zeros_like(flags))
    try:
        yield
    finally:
        _set_sentence_flags(doc, flags)


def _has_own_sentences(doc: Doc) -> bool:
    """Not after a parser has run, whose trees depend on them."""
    if SCORED_KEY not in doc.spans or doc.has_annotation("DEP"):
        return False
    return bool(doc.spans[SCORED_KEY].attrs.get(_OWN_SENTENCES_ATTR) == _sentence_checksum(doc))


def _sentence_checksum(doc: Doc) -> int:
    flags, offsets = doc.to_array([SENT_START, IDX]).T
    return _checksum(offsets[flags == 1])


def _checksum(offsets: Any) -> int:
    return zlib.crc32(offsets.astype("<u8").tobytes())


def _set_sentence_flags(doc: Doc, flags: Any) -> None:
    doc.from_array([SENT_START], flags.view(np.uint64))
