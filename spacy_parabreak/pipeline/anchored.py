"""Span groups that follow their Doc through retokenizing.

spaCy's own keep the token indices that they were given. After a merge those point at other words
or past the Doc's end, where saving, pickling or copying the Doc fails.
"""

import struct
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress

import srsly
from spacy.tokens import Doc, Span, SpanGroup

# A span as spaCy saves it: id, kb_id, label, start, end, start_char, end_char.
# Retokenizing leaves the character offsets true, but a stale group gives them up only so.
_SAVED_SPAN = struct.Struct(">QQQllll")


class AnchoredGroup(SpanGroup):
    _n_tokens = -1
    """The Doc's length when the spans were last checked."""
    _end_chars: Sequence[int] = ()

    def __len__(self) -> int:
        with suppress(RuntimeError):  # a group may be counted after its Doc is gone
            if len(self.doc) != self._n_tokens:
                self._follow()
        return super().__len__()

    def __getitem__(self, index: int) -> Span:
        with suppress(IndexError):
            span = super().__getitem__(index)
            if _is_true(span.doc, span.start, span.end, span.start_char, span.end_char):
                return span
        self._follow()
        return super().__getitem__(index)

    def __setitem__(self, index: int, span: Span) -> None:
        super().__setitem__(index, span)  # type: ignore[misc]  # spaCy's stub lacks it
        self._n_tokens = -1

    def __delitem__(self, index: int) -> None:
        super().__delitem__(index)  # type: ignore[misc]
        self._n_tokens = -1

    def __iter__(self) -> Iterator[Span]:
        self._follow()
        return super().__iter__()

    def overlapping(self, other: Span) -> Iterator[Span]:
        """The spans must be in the text's order."""
        if len(self) != len(self._end_chars):
            self._follow()
        for index in range(bisect_right(self._end_chars, other.start_char), len(self._end_chars)):
            if (span := self[index]).start >= other.end:
                return
            yield span
            if span.end >= other.end:
                return

    def to_bytes(self) -> bytes:
        with suppress(RuntimeError):
            self._follow()
        return super().to_bytes()

    def copy(self, doc: Doc | None = None) -> "AnchoredGroup":
        plain = super().copy(doc)
        return AnchoredGroup(plain.doc, name=plain.name, attrs=plain.attrs, spans=plain)

    def _follow(self) -> None:
        doc = self.doc
        saved = srsly.msgpack_loads(super().to_bytes())
        rows = list(map(_SAVED_SPAN.unpack, saved["spans"]))
        if not all(_is_true(doc, *row[3:]) for row in rows):
            rows = list(_moved(doc, rows))
            spans = [_SAVED_SPAN.pack(*row) for row in rows]
            self.from_bytes(srsly.msgpack_dumps({**saved, "spans": spans}))
        self._n_tokens = len(doc)
        self._end_chars = [row[-1] for row in rows]


def anchored(doc: Doc, key: str) -> AnchoredGroup | None:
    """`doc.spans[key]`. spaCy loads every group as a plain one, which is replaced here."""
    group = doc.spans.get(key)
    if group is None or isinstance(group, AnchoredGroup):
        return group
    replacement = AnchoredGroup(doc)
    replacement.from_bytes(group.to_bytes())
    doc.spans[key] = replacement
    return replacement


def _is_true(doc: Doc, start: int, end: int, start_char: int, end_char: int) -> bool:
    if end > len(doc):
        return False
    span = doc[start:end]
    return (span.start_char, span.end_char) == (start_char, end_char)


def _moved(doc: Doc, rows: list[tuple[int, ...]]) -> Iterator[tuple[int, ...]]:
    """A token that was merged across two spans stays with the one in which it begins."""
    taken = previous_end_char = 0
    for *names, _, _, start_char, end_char in rows:
        span = doc.char_span(start_char, end_char, alignment_mode="expand")
        if span is None:
            continue
        if start_char >= previous_end_char:
            span = doc[max(span.start, taken) : span.end]
        previous_end_char = end_char
        if len(span):
            taken = span.end
            yield (*names, span.start, span.end, span.start_char, span.end_char)
