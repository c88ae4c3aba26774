"""From a corpus's documents to spaCy Docs."""

from collections.abc import Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, SpanGroup

from ..features.base import Labelled
from ..features.people.coreference import SPAN_GROUP_PREFIX
from ..languages import LanguageData
from ..pipeline.extensions import DOMAIN_ATTR, SPAN_KEY
from ..pipeline.gold import gold_breaks
from ..sentences import find_sentences
from .annotate import annotate
from .documents import Document


def make_docs(documents: Sequence[Document], nlp: Language, annotator: str | None) -> list[Doc]:
    """The documents as flat text: tokenized by `nlp`, or annotated by the pipeline `annotator`.

    Annotated Docs also get the coreference that the documents have.
    """
    texts = [document.text for document in documents]
    docs = annotate(texts, annotator, nlp.vocab) if annotator else list(map(nlp.tokenizer, texts))
    for doc, document in zip(docs, documents, strict=True):
        if document.title:
            doc._.main_person = document.title
        for number, chain in enumerate(document.chains if annotator else ()):
            spans = (doc.char_span(start, end, alignment_mode="expand") for start, end in chain)
            doc.spans[f"{SPAN_GROUP_PREFIX}_{number}"] = list(filter(None, spans))
    return docs


def labelled(
    documents: Sequence[Document],
    nlp: Language,
    language: LanguageData,
    *,
    annotator: str | None = None,
) -> list[Labelled]:
    found = (find_sentences(doc, language) for doc in make_docs(documents, nlp, annotator))
    return [
        Labelled(sentences, gold_breaks(sentences, document.starts))
        for sentences, document in zip(found, documents, strict=True)
    ]


def reference_doc(doc: Doc, document: Document, domain: str | None = None) -> Doc:
    """A copy of `doc`, whose text is that of `document`, with the authors' paragraphs."""
    reference = doc.copy()
    spans: list[Any] = [
        reference.char_span(start, start + len(paragraph), alignment_mode="expand")
        for start, paragraph in zip(document.starts, document.paragraphs, strict=True)
    ]
    reference.spans[SPAN_KEY] = SpanGroup(reference, spans=spans, attrs={DOMAIN_ATTR: domain})
    return reference
