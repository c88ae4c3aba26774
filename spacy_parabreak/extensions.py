"""The extension attributes, all derived from `doc.spans["paragraphs"]`.

That group is the one store that survives `DocBin`, `to_bytes` and worker processes. Its character
offsets are read in preference to its token indices, which retokenizing leaves stale.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from spacy.tokens import Doc, Span

SPAN_KEY = "paragraphs"
STARTS_ATTR = "sentence_starts"
PROBABILITIES_ATTR = "probabilities"
DOMAIN_ATTR = "domain"


def register_extensions() -> None:
    Doc.set_extension("paragraphs", getter=get_paragraphs, force=True)
    Doc.set_extension("main_person", default=None, force=True)
    Span.set_extension("is_para_start", getter=is_para_start, force=True)
    Span.set_extension("para_start_prob", getter=para_start_prob, force=True)


def get_paragraphs(doc: Doc) -> list[Span]:
    paragraphs: list[Span] = []
    for stored in doc.spans.get(SPAN_KEY, ()):
        span = doc.char_span(stored.start_char, stored.end_char, alignment_mode="expand")
        # A token merged across a break stays with the paragraph in which it begins.
        start = 0 if span is None else max(span.start, paragraphs[-1].end if paragraphs else 0)
        if span is not None and start < span.end:
            paragraphs.append(doc[start : span.end])
    return paragraphs


def is_para_start(sentence: Span) -> bool:
    group = sentence.doc.spans.get(SPAN_KEY, ())
    first = max(bisect_right(group, sentence.start_char, key=_start_char) - 1, 0)
    stop = bisect_left(group, sentence.end_char, key=_start_char)
    return any(
        _holds_first_word(sentence, group[index].start_char, group[index].end_char)
        for index in range(first, stop)
    )


def para_start_prob(sentence: Span) -> float | None:
    """None where the component has not run, or the Doc was stored without the probabilities."""
    group = sentence.doc.spans.get(SPAN_KEY)
    if group is None or STARTS_ATTR not in group.attrs:
        return None
    starts: Sequence[int] = group.attrs[STARTS_ATTR]
    first = max(bisect_right(starts, sentence.start_char) - 1, 0)
    found = [
        group.attrs[PROBABILITIES_ATTR][index]
        for index in range(first, bisect_left(starts, sentence.end_char))
        if _holds_first_word(sentence, starts[index], _end_of(starts, index, group[-1].end_char))
    ]
    return max(found, default=0.0)


def _start_char(span: Span) -> int:
    return span.start_char


def _end_of(starts: Sequence[int], index: int, text_end: int) -> int:
    return starts[index + 1] if index + 1 < len(starts) else text_end


def _holds_first_word(sentence: Span, start_char: int, end_char: int) -> bool:
    stretch = sentence.doc.char_span(start_char, end_char, alignment_mode="expand")
    if not stretch:
        return False
    word = next((token for token in stretch if any(map(str.isalnum, token.text))), stretch[0])
    return sentence.start <= word.i < sentence.end
