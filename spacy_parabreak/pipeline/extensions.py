"""The extension attributes, all derived from the Doc's span groups.

Spans are the one store that survives a default `DocBin`, worker processes and `Doc.from_docs`.
One group has the paragraphs, one the chapters, and one the sentences that were scored, each with
its probability as its label.
"""

import struct
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from spacy.tokens import Doc, Span

from .anchored import AnchoredGroup, anchored

SPAN_KEY = "paragraphs"
CHAPTER_KEY = "chapters"
SCORED_KEY = "parabreak_sentences"
DOMAIN_ATTR = "domain"


def register_extensions() -> None:
    Doc.set_extension("paragraphs", getter=get_paragraphs, force=True)
    Doc.set_extension("chapters", getter=get_chapters, force=True)
    Doc.set_extension("main_person", default=None, force=True)
    Span.set_extension("is_para_start", getter=is_para_start, setter=set_para_start, force=True)
    Span.set_extension("is_chapter_start", getter=is_chapter_start, force=True)
    Span.set_extension("para_start_prob", getter=para_start_prob, force=True)


def get_paragraphs(doc: Doc) -> list[Span]:
    # So that one call mends every group of a Doc that was loaded.
    scored_sentences(doc)
    anchored(doc, CHAPTER_KEY)
    return list(anchored(doc, SPAN_KEY) or ())


def get_chapters(doc: Doc) -> list[Span]:
    return list(anchored(doc, CHAPTER_KEY) or ())


def is_para_start(sentence: Span) -> bool:
    return _starts_one(sentence, SPAN_KEY)


def is_chapter_start(sentence: Span) -> bool:
    return _starts_one(sentence, CHAPTER_KEY)


def set_para_start(sentence: Span, value: bool) -> None:
    """The first paragraph stays. A chapter that loses its paragraph joins the one before."""
    doc = sentence.doc
    if SPAN_KEY not in doc.spans:
        set_group(doc, SPAN_KEY, filter(len, [_trimmed(doc[:])]))
    if bool(value) == is_para_start(sentence):
        return
    if value:
        _cut_before(_trimmed(sentence))
        return
    for key in (SPAN_KEY, CHAPTER_KEY):
        if _starts_one(sentence, key):
            spans: list[Span] = []
            for span in doc.spans[key]:
                if spans and _holds_first_word(sentence, span):
                    span = Span(doc, spans[-1].start, span.end, spans.pop().label)
                spans.append(span)
            set_group(doc, key, spans, doc.spans[key].attrs)


def para_start_prob(sentence: Span) -> float | None:
    """None where the component has not run, or the Doc was stored without the probabilities."""
    group = scored_sentences(sentence.doc)
    if group is None:
        return None
    scored = [(each, probability_of(each)) for each in group.overlapping(sentence)]
    if any(chance is None for _, chance in scored) or (not scored and sentence.text.strip()):
        return None
    return max((p or 0.0 for each, p in scored if _holds_first_word(sentence, each)), default=0.0)


def scored_sentences(doc: Doc) -> AnchoredGroup | None:
    if SPAN_KEY not in doc.spans:
        return None
    if "sentence_starts" in doc.spans[SPAN_KEY].attrs:
        _from_format_1(doc, doc.spans[SPAN_KEY].attrs)
    return anchored(doc, SCORED_KEY)


def set_scored_sentences(
    doc: Doc, starts: Sequence[int], ends: Sequence[int], probabilities: Sequence[float]
) -> None:
    """Each sentence's start and end are in tokens."""
    rows = zip(starts, ends, map(str, probabilities), strict=True)
    set_group(doc, SCORED_KEY, [Span(doc, start, end, label) for start, end, label in rows])


def set_group(
    doc: Doc, key: str, spans: Iterable[Span], attrs: dict[str, Any] | None = None
) -> None:
    doc.spans[key] = AnchoredGroup(doc, name=key, spans=list(spans), attrs=attrs or {})


def probability_of(scored: Span) -> float | None:
    if scored.label:
        return float(scored.label_)
    # A Doc of format 2 has the bits of the probability as the span's id.
    return struct.unpack("d", struct.pack("Q", scored.id))[0] if scored.id else None


def _from_format_1(doc: Doc, attrs: dict[str, Any]) -> None:
    """It kept the sentences' offsets and probabilities in the attrs of the paragraphs."""
    last_end = [end for _, end in attrs.pop("bounds")[-1:]]
    edges = pairwise([*attrs.pop("sentence_starts"), *last_end])
    spans = (doc.char_span(start, end, alignment_mode="expand") for start, end in edges)
    pairs = zip(spans, attrs.pop("probabilities"), strict=True)
    scored = [(span, chance) for span, chance in pairs if span is not None]
    starts, ends = [span.start for span, _ in scored], [span.end for span, _ in scored]
    set_scored_sentences(doc, starts, ends, [chance for _, chance in scored])


def _starts_one(sentence: Span, key: str) -> bool:
    group = anchored(sentence.doc, key)
    spans = () if group is None else group.overlapping(sentence)
    return any(_holds_first_word(sentence, span) for span in spans)


def _holds_first_word(sentence: Span, stretch: Span) -> bool:
    word = next((token.i for token in stretch if any(map(str.isalnum, token.text))), stretch.start)
    return sentence.start <= word < sentence.end


def _cut_before(sentence: Span) -> None:
    doc, cut = sentence.doc, sentence.start
    paragraphs = get_paragraphs(doc)
    held = next((each for each in paragraphs if each.start <= cut < each.end), None)
    parts = [sentence] if held is None else [_trimmed(doc[held.start : cut]), doc[cut : held.end]]
    if len(sentence):
        spans = [*(each for each in paragraphs if each is not held), *filter(len, parts)]
        spans.sort(key=lambda span: span.start)
        set_group(doc, SPAN_KEY, spans, doc.spans[SPAN_KEY].attrs)


def _trimmed(span: Span) -> Span:
    words = [token.i for token in span if not token.is_space]
    return span.doc[words[0] : words[-1] + 1] if words else span[:0]
