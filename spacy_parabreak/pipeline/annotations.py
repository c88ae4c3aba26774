"""Write an analysis into its Doc."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from spacy.attrs import IDX, SENT_START
from spacy.tokens import Doc

from ..models.analysis import Analysis
from ..sentences.boundaries import has_sentences
from .anchored import AnchoredGroup
from .extensions import SCORED_KEY, SPAN_KEY, set_scored_sentences

# A checksum of the Doc's sentence starts, where it was this component that set them.
_OWN_SENTENCES_ATTR = "own_sentences"


def annotate(doc: Doc, analysis: Analysis) -> None:
    sentences = analysis.sentences
    checksum = _sentence_checksum(doc) if _has_own_sentences(doc) else None
    if len(doc) > 1 and not has_sentences(doc):
        flags = np.full(len(doc), -1, dtype=np.int64)
        flags[0] = flags[sentences.starts[1:]] = 1
        _set_sentence_flags(doc, flags)
        checksum = _checksum(np.append(0, sentences.char_starts[1:]))
    paragraphs = [doc[start:end] for start, end in analysis.token_bounds()]
    doc.spans[SPAN_KEY] = AnchoredGroup(doc, name=SPAN_KEY, spans=paragraphs)
    ends = sentences.arrays.indices[sentences.bounds[1:] - 1] + 1
    set_scored_sentences(doc, sentences.starts.tolist(), ends.tolist(), analysis.probabilities)
    if checksum is not None:
        doc.spans[SCORED_KEY].attrs[_OWN_SENTENCES_ATTR] = checksum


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
