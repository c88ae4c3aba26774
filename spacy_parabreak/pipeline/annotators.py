"""How the engine gets its Docs: from a pipeline, or from a Doc that the user has made."""

import unicodedata
from collections.abc import Callable
from copy import copy
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc, Span

from ..engine import Annotator
from ..engine.pieces import SHORTEST_PIECE
from ..errors import ParabreakError
from ..sentences.boundaries import has_sentences
from ..sentences.units import TokenArrays
from ..text.model_text import ModelText

PIECE_LENGTH = 500_000
# A parser or an entity recognizer needs far more memory for each character.
ANNOTATED_PIECE_LENGTH = 80_000
_ATTRIBUTES = ("TAG", "POS", "MORPH", "LEMMA", "DEP", "HEAD", "ENT_IOB", "ENT_TYPE")


def pipeline_annotator(get_nlp: Callable[[], Language], breaker_name: str) -> Annotator:
    """Runs the components before the breaker. `get_nlp` is asked again for each piece."""

    def annotate(text: str, _start: int) -> tuple[Doc, TokenArrays]:
        nlp = get_nlp()
        names = nlp.component_names
        doc = nlp(text, disable=names[names.index(breaker_name) :])
        if not len(doc) or doc[-1].idx + len(doc[-1].text_with_ws) != len(text):
            raise ParabreakError(
                "The pipeline's tokenizer changes this text, so its offsets would be wrong. "
                "Use the model 'fast', or a tokenizer that keeps every character."
            )
        return doc, TokenArrays(doc)

    length = PIECE_LENGTH if len(get_nlp().pipeline) == 1 else ANNOTATED_PIECE_LENGTH
    return Annotator(annotate=annotate, max_length=length)


def doc_annotator(doc: Doc, arrays: TokenArrays, tokenizer: Tokenizer | None) -> Annotator:
    """A Doc of mere tokens is read as its text would be. One with annotation keeps its tokens."""
    if len(arrays.text) <= SHORTEST_PIECE and ModelText(arrays.text).text == arrays.text:
        return Annotator(annotate=lambda *_: (doc, arrays), max_length=None, edits=())
    if tokenizer is None or has_sentences(doc) or any(map(doc.has_annotation, _ATTRIBUTES)):
        return _by_its_tokens(doc, arrays)

    def annotate(text: str, start: int) -> tuple[Doc, TokenArrays]:
        if arrays.text.startswith(text, start):
            return doc, arrays if len(text) == len(arrays.text) else _part(arrays, text, start)
        other = tokenizer(text)
        other.user_data = doc.user_data
        return other, TokenArrays(other)

    return Annotator(annotate=annotate, max_length=PIECE_LENGTH, token_starts=arrays.char_starts)


def _part(arrays: TokenArrays, text: str, start: int) -> TokenArrays:
    """The tokens that lie in one piece, with their offsets in it."""
    first = np.searchsorted(arrays.char_starts, start)
    rows = slice(first, np.searchsorted(arrays.char_ends, start + len(text), side="right"))
    part = copy(arrays)
    part.text, part.indices, part.form_rows = text, arrays.indices[rows], arrays.form_rows[rows]
    part.char_starts, part.char_ends = (
        arrays.char_starts[rows] - start,
        arrays.char_ends[rows] - start,
    )
    return part


def _by_its_tokens(doc: Doc, arrays: TokenArrays) -> Annotator:
    edits = []
    if not unicodedata.is_normalized("NFC", arrays.text):
        words = [unicodedata.normalize("NFC", token.text) for token in doc]
        pairs = zip(doc, words, strict=True)
        edits = [(old.idx, old.idx + len(old), new) for old, new in pairs if old.text != new]
        doc = _with_words(doc, words)
        arrays = TokenArrays(doc)
    return Annotator(annotate=lambda *_: (doc, arrays), max_length=None, edits=edits)


def _with_words(doc: Doc, words: list[str]) -> Doc:
    other = Doc(doc.vocab, words, [bool(token.whitespace_) for token in doc])
    other.user_data = doc.user_data
    names: Any = [name for name in _ATTRIBUTES if doc.has_annotation(name)]
    names += [] if "DEP" in names else ["SENT_START"]
    rows: Any = doc.to_array(names)
    other.from_array(names, rows)
    for key, group in doc.spans.items():
        other.spans[key] = [Span(other, span.start, span.end, span.label) for span in group]
    return other
