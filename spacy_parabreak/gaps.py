"""The places where a paragraph may start, and the breaks that the text has already."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

from .hints import Hints
from .languages import LanguageData
from .sentences.boundaries import find_boundaries, has_sentences
from .sentences.units import Sentences, TokenArrays, text_of
from .settings import Settings
from .speech import Proposal, WordModel, propose_sentences
from .speech.proposals import SecondOpinion
from .speech.stretches import find_stretches

# A form feed ends a line, but a new page is not a new paragraph.
_LINE_END = r"(?:\r\n|\r(?!\n)|[\n\v\x85\u2028])"
KEPT_BREAKS = {
    "blank_lines": re.compile(rf"(?:{_LINE_END}[^\S\r\n\v\f\x85\u2028]*{_LINE_END}|\u2029)\s*"),
    "lines": re.compile(rf"(?:{_LINE_END}|[\f\u2029])\s*"),
}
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
    word_model: Callable[[], WordModel | None],
    second_opinion: SecondOpinion | None = None,
) -> Gaps:
    text = text_of(doc)
    arrays = TokenArrays(doc)
    kept = [*hints.breaks, *_existing_breaks(text, settings.keep_breaks)]
    proposal = _NO_PROPOSAL
    doubtful: list[int] = []
    if hints.sentence_starts is not None:
        offsets = list(hints.sentence_starts)
    else:
        offsets, doubtful = find_boundaries(doc, text, language)
        if _needs_sentences(doc, find_stretches(text, language), offsets):
            proposal = propose_sentences(
                text,
                language,
                word_model(),
                max_words=settings.max_words,
                hints=hints,
                kept=kept,
                second_opinion=second_opinion,
            )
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
