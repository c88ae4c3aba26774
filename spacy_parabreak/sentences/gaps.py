"""The places where a paragraph may start, and the breaks that the text has already."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

from ..languages import LanguageData
from ..settings import Settings
from ..text.hints import Hints
from ..text.line_ends import KEPT_BREAKS
from .boundaries import find_boundaries, has_sentences
from .units import Sentences, TokenArrays
from .unpunctuated.proposal import Proposal
from .unpunctuated.stretches import find_stretches

_NO_PROPOSAL = Proposal([], np.zeros(0, dtype=np.int64), np.zeros(0), 0.5)


@dataclass(frozen=True)
class Gaps:
    text: str
    sentences: Sentences
    firm_sentences: Sentences
    """Those that features describe: the same, but not cut at a parser's doubtful boundaries."""
    kept: NDArray[np.bool_]
    proposed: NDArray[np.float64]
    """The probability of each gap that lies in text without punctuation, and NaN elsewhere."""
    proposed_threshold: float


def find_gaps(
    doc: Doc,
    language: LanguageData,
    settings: Settings,
    hints: Hints,
    propose: Callable[[str, list[int]], Proposal],
) -> Gaps:
    """`propose` finds sentences in text without punctuation, given the breaks that exist."""
    arrays = TokenArrays(doc)
    text = arrays.text
    kept = [*hints.breaks, *_existing_breaks(text, settings.keep_breaks)]
    proposal = _NO_PROPOSAL
    doubtful: list[int] = []
    if hints.sentence_starts is not None:
        offsets = list(hints.sentence_starts)
    else:
        offsets, doubtful = find_boundaries(doc, text, language, arrays)
        if _needs_sentences(doc, find_stretches(text, language), offsets):
            proposal = propose(text, kept)
            edges = [edge for stretch in proposal.stretches for edge in stretch]
            offsets = [*_outside(edges, offsets), *edges, *proposal.offsets.tolist()]
            doubtful = _outside(edges, doubtful)
    sentences = firm = Sentences.at_offsets(doc, language, arrays, offsets + kept)
    if doubtful:
        sentences = Sentences.at_offsets(doc, language, arrays, offsets + kept + doubtful)
    is_kept = np.zeros(len(sentences), dtype=bool)
    is_kept[np.searchsorted(sentences.starts, arrays.from_offsets(kept))] = True
    # The spare element takes any offset inside the last token.
    proposed = np.full(len(sentences) + 1, np.nan)
    proposed[np.searchsorted(sentences.char_starts, proposal.offsets)] = proposal.probabilities
    return Gaps(text, sentences, firm, is_kept, proposed[:-1], proposal.threshold)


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


def _existing_breaks(text: str, keep_breaks: str) -> list[int]:
    if keep_breaks == "none" or text.isprintable():
        return []
    return [match.end() for match in KEPT_BREAKS[keep_breaks].finditer(text)]
