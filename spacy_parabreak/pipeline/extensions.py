"""The extension attributes, all derived from two of the Doc's span groups.

Spans are the one store that survives a default `DocBin`, worker processes and `Doc.from_docs`.
`doc.spans["paragraphs"]` has the paragraphs. A second group has the sentences that were scored,
each with its probability in its id, the only number of a span that all of those keep.
"""

import struct
import sys
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from spacy.tokens import Doc, Span

from .anchored import AnchoredGroup, anchored

SPAN_KEY = "paragraphs"
SCORED_KEY = "parabreak_sentences"
DOMAIN_ATTR = "domain"
TEACHER_ATTR = "teacher"

_FLOAT, _ID = struct.Struct("d"), struct.Struct("Q")


def register_extensions() -> None:
    Doc.set_extension("paragraphs", getter=get_paragraphs, force=True)
    Doc.set_extension("main_person", default=None, force=True)
    Span.set_extension("is_para_start", getter=is_para_start, force=True)
    Span.set_extension("para_start_prob", getter=para_start_prob, force=True)


def get_paragraphs(doc: Doc) -> list[Span]:
    scored_sentences(doc)  # so that one call mends both groups of a Doc that was loaded
    return list(anchored(doc, SPAN_KEY) or ())


def is_para_start(sentence: Span) -> bool:
    group = anchored(sentence.doc, SPAN_KEY)
    paragraphs = () if group is None else group.overlapping(sentence)
    return any(_holds_first_word(sentence, paragraph) for paragraph in paragraphs)


def para_start_prob(sentence: Span) -> float | None:
    """None where the component has not run, or the Doc was stored without the probabilities."""
    group = scored_sentences(sentence.doc)
    if group is None:
        return None
    scored = list(group.overlapping(sentence))
    if not all(each.id for each in scored) or (not scored and sentence.text.strip()):
        return None
    starting = (each for each in scored if _holds_first_word(sentence, each))
    return max(map(probability_of, starting), default=0.0)


def scored_sentences(doc: Doc) -> AnchoredGroup | None:
    if SPAN_KEY not in doc.spans:
        return None
    if "sentence_starts" in doc.spans[SPAN_KEY].attrs:
        _from_format_1(doc, doc.spans[SPAN_KEY].attrs)
    return anchored(doc, SCORED_KEY)


def set_scored_sentences(
    doc: Doc, starts: list[int], ends: list[int], probabilities: ArrayLike
) -> None:
    """Each sentence's start and end are in tokens."""
    # Never 0, which is the id of a span that has none.
    chances = np.maximum(probabilities, sys.float_info.min, dtype=np.float64)
    rows = zip(starts, ends, chances.view(np.uint64).tolist(), strict=True)
    spans = [Span(doc, start, end, span_id=bits) for start, end, bits in rows]
    doc.spans[SCORED_KEY] = AnchoredGroup(doc, name=SCORED_KEY, spans=spans)


def probability_of(scored: Span) -> float:
    return float(_FLOAT.unpack(_ID.pack(scored.id))[0])


def _from_format_1(doc: Doc, attrs: dict[str, Any]) -> None:
    """It kept the sentences' offsets and probabilities in the attrs of the paragraphs."""
    last_end = [end for _, end in attrs.pop("bounds")[-1:]]
    edges = pairwise([*attrs.pop("sentence_starts"), *last_end])
    spans = (doc.char_span(start, end, alignment_mode="expand") for start, end in edges)
    pairs = zip(spans, attrs.pop("probabilities"), strict=True)
    scored = [(span, chance) for span, chance in pairs if span is not None]
    starts, ends = [span.start for span, _ in scored], [span.end for span, _ in scored]
    set_scored_sentences(doc, starts, ends, [chance for _, chance in scored])


def _holds_first_word(sentence: Span, stretch: Span) -> bool:
    word = next((token.i for token in stretch if any(map(str.isalnum, token.text))), stretch.start)
    return sentence.start <= word < sentence.end
