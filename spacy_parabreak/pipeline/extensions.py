"""The extension attributes, all derived from `doc.spans["paragraphs"]`.

That group is the one store that survives `DocBin`, `to_bytes` and worker processes. Retokenizing
leaves its spans stale, so its `attrs` repeat them as character offsets.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import itemgetter

from spacy.tokens import Doc, Span

SPAN_KEY = "paragraphs"
BOUNDS_ATTR = "bounds"
STARTS_ATTR = "sentence_starts"
PROBABILITIES_ATTR = "probabilities"
DOMAIN_ATTR = "domain"
TEACHER_ATTR = "teacher"


def register_extensions() -> None:
    Doc.set_extension("paragraphs", getter=get_paragraphs, force=True)
    Doc.set_extension("main_person", default=None, force=True)
    Span.set_extension("is_para_start", getter=is_para_start, force=True)
    Span.set_extension("para_start_prob", getter=para_start_prob, force=True)


def get_paragraphs(doc: Doc) -> list[Span]:
    paragraphs: list[Span] = []
    for start_char, end_char in _bounds(doc):
        span = doc.char_span(start_char, end_char, alignment_mode="expand")
        # A token merged across a break stays with the paragraph in which it begins.
        start = 0 if span is None else max(span.start, paragraphs[-1].end if paragraphs else 0)
        if span is not None and start < span.end:
            paragraphs.append(doc[start : span.end])
    return paragraphs


def is_para_start(sentence: Span) -> bool:
    bounds = _bounds(sentence.doc)
    first = max(bisect_right(bounds, sentence.start_char, key=itemgetter(0)) - 1, 0)
    stop = bisect_left(bounds, sentence.end_char, key=itemgetter(0))
    return any(_holds_first_word(sentence, *paragraph) for paragraph in bounds[first:stop])


def para_start_prob(sentence: Span) -> float | None:
    """None where the component has not run, or the Doc was stored without the probabilities."""
    group = sentence.doc.spans.get(SPAN_KEY)
    if group is None or STARTS_ATTR not in group.attrs:
        return None
    starts: Sequence[int] = group.attrs[STARTS_ATTR]
    first = max(bisect_right(starts, sentence.start_char) - 1, 0)
    best = 0.0
    for index in range(first, bisect_left(starts, sentence.end_char)):
        end = starts[index + 1] if index + 1 < len(starts) else group.attrs[BOUNDS_ATTR][-1][1]
        if _holds_first_word(sentence, starts[index], end):
            best = max(best, group.attrs[PROBABILITIES_ATTR][index])
    return best


def _bounds(doc: Doc) -> Sequence[Sequence[int]]:
    group = doc.spans.get(SPAN_KEY)
    if group is None:
        return []
    bounds = group.attrs.get(BOUNDS_ATTR, ())
    # `from_json` drops the attrs, and a user may have added or removed spans.
    return bounds if len(bounds) == len(group) else [(s.start_char, s.end_char) for s in group]


def _holds_first_word(sentence: Span, start_char: int, end_char: int) -> bool:
    stretch = sentence.doc.char_span(start_char, end_char, alignment_mode="expand")
    if not stretch:
        return False
    word = next((token for token in stretch if any(map(str.isalnum, token.text))), stretch[0])
    return sentence.start <= word.i < sentence.end
