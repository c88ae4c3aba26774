"""The places where a paragraph may start, and the breaks that the text has already."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc

from ..decoding.gaps import Flags
from ..models.predictor import Predictor
from ..scoring.words import propose_sentences
from ..sentences.boundaries import find_boundaries, has_sentences
from ..sentences.units import Sentences, TokenArrays
from ..sentences.unpunctuated.proposal import Proposal
from ..sentences.unpunctuated.stretches import find_stretches
from ..settings import Settings
from ..text.cuts import Integers
from ..text.hints import Hints
from ..text.line_ends import existing_breaks

_NO_PROPOSAL = Proposal([], np.zeros(0, dtype=np.int64), np.zeros(0), 0.5)


class Found(NamedTuple):
    starts: Integers
    kept: Flags
    firm: Sentences
    """The sentences that scorers read: they are not cut at a parser's doubtful boundaries."""
    proposal: Proposal
    """The sentences of text without punctuation, which come with their probabilities."""


def find_gaps(
    doc: Doc, arrays: TokenArrays, predictor: Predictor, settings: Settings, hints: Hints
) -> Found:
    text = arrays.text
    language = predictor.language.with_abbreviations(settings.abbreviations)
    kept = [*hints.breaks, *existing_breaks(text, settings.keep_breaks)]
    proposal = _NO_PROPOSAL
    doubtful: list[int] = []
    if hints.sentence_starts is not None:
        offsets = list(hints.sentence_starts)
    else:
        offsets, doubtful = find_boundaries(doc, text, language, arrays)
        stretches = find_stretches(text, language, is_speech=hints.is_timed)
        if _needs_sentences(doc, stretches, offsets):
            proposal = propose_sentences(
                text,
                language,
                predictor.word_model,
                max_words=settings.max_words,
                max_chars=settings.max_chars,
                hints=hints,
                kept=kept,
                blend=predictor.blend,
            )
            edges = [edge for stretch in proposal.stretches for edge in stretch]
            offsets = [*_outside(edges, offsets), *edges, *proposal.offsets.tolist()]
            doubtful = _outside(edges, doubtful)
    offsets = [*offsets, *hints.likely_breaks]
    sentences = firm = Sentences.at_offsets(doc, language, arrays, offsets + kept)
    if doubtful:
        sentences = Sentences.at_offsets(doc, language, arrays, offsets + kept + doubtful)
    is_kept = np.zeros(len(sentences), dtype=bool)
    is_kept[np.searchsorted(sentences.starts, arrays.from_offsets(kept))] = True
    return Found(sentences.char_starts, is_kept, firm, proposal)


def _outside(edges: list[int], offsets: list[int]) -> list[int]:
    return [offset for offset in offsets if bisect_right(edges, offset) % 2 == 0]


def _needs_sentences(doc: Doc, stretches: list[tuple[int, int]], offsets: list[int]) -> bool:
    """Whether there is text without punctuation that the user has not cut into sentences.

    A parser's boundaries do not count, since it only guesses in such text.
    """
    if not stretches or not has_sentences(doc) or doc.has_annotation("DEP"):
        return bool(stretches)
    return any(
        bisect_right(offsets, start) == bisect_left(offsets, end) for start, end in stretches
    )
