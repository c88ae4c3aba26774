"""Span groups that follow their Doc through retokenizing.

spaCy's own keep the token indices that they were given. After a merge those point at other words
or past the Doc's end, where saving, pickling or copying the Doc fails.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress

from spacy.tokens import Doc, Span, SpanGroup
from spacy.vocab import Vocab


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
            if _is_true(span := super().__getitem__(index), span.doc):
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
        return iter(self._follow())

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

    def _follow(self) -> list[Span]:
        doc, spans = self.doc, self._as_stored()
        if not all(_is_true(span, doc) for span in spans):
            spans = list(_moved(spans, doc))
            self.from_bytes(
                SpanGroup(doc, name=self.name, attrs=self.attrs, spans=spans).to_bytes()
            )
        self._n_tokens = len(doc)
        self._end_chars = [span.end_char for span in spans]
        return spans

    def _as_stored(self) -> list[Span]:
        """Retokenizing leaves their character offsets true, but only a Doc long enough has them."""
        data, stand_in = super().to_bytes(), self.doc
        while True:
            with suppress(IndexError):
                return list(SpanGroup(stand_in).from_bytes(data))
            stand_in = Doc(Vocab(), ["-"] * (2 * len(stand_in) + 1))


def anchored(doc: Doc, key: str) -> AnchoredGroup | None:
    """`doc.spans[key]`. spaCy loads every group as a plain one, which is replaced here."""
    group = doc.spans.get(key)
    if group is None or isinstance(group, AnchoredGroup):
        return group
    replacement = AnchoredGroup(doc)
    replacement.from_bytes(group.to_bytes())
    doc.spans[key] = replacement
    return replacement


def _is_true(span: Span, doc: Doc) -> bool:
    if span.doc is not doc:
        return False
    now = doc[span.start : span.end]
    return (now.start_char, now.end_char) == (span.start_char, span.end_char)


def _moved(spans: list[Span], doc: Doc) -> Iterator[Span]:
    """A token that was merged across two spans stays with the one in which it begins."""
    taken = previous_end_char = 0
    for old in spans:
        new = doc.char_span(old.start_char, old.end_char, alignment_mode="expand")
        if new is None:
            continue
        start = max(new.start, taken) if old.start_char >= previous_end_char else new.start
        previous_end_char = old.end_char
        if start < new.end:
            taken = new.end
            moved = Span(doc, start, new.end)
            moved.label, moved.kb_id, moved.id = old.label, old.kb_id, old.id
            yield moved
