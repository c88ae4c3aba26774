"""Reads coreference clusters in the three forms that spaCy extensions leave on a Doc."""

from collections.abc import Iterator

import numpy as np
from spacy.tokens import Doc

from ...sentences import Sentences
from .names import Span

SPAN_GROUP_PREFIX = "coref_clusters"


def has_clusters(doc: Doc) -> bool:
    return any(str(key).startswith(SPAN_GROUP_PREFIX) for key in doc.spans) or any(
        getattr(doc._, name, None) for name in ("coref_chains", "coref_clusters")
    )


def read_clusters(sentences: Sentences) -> list[list[Span]]:
    """The mentions of each cluster. A Doc without coreference has no clusters."""
    for reader in (_span_groups, _coreferee, _fastcoref):
        clusters = [[span for span in each if span.start < span.end] for each in reader(sentences)]
        if any(clusters):
            return clusters
    return []


def _span_groups(sentences: Sentences) -> Iterator[list[Span]]:
    for key, group in sentences.doc.spans.items():
        if str(key).startswith(SPAN_GROUP_PREFIX):
            yield [_from_tokens(sentences, span.start, span.end) for span in group]


def _coreferee(sentences: Sentences) -> Iterator[list[Span]]:
    """Chains of mentions, each with the index of its head, or of its heads if it is "A and B"."""
    for chain in getattr(sentences.doc._, "coref_chains", None) or ():
        heads = [np.ravel(getattr(mention, "token_indexes", mention)) for mention in chain]
        if all(len(each) == 1 for each in heads):
            yield [_from_tokens(sentences, each[0], each[0] + 1) for each in heads]


def _fastcoref(sentences: Sentences) -> Iterator[list[Span]]:
    """Clusters of character offsets, with None for a mention that it could not place."""
    arrays = sentences.arrays
    for cluster in getattr(sentences.doc._, "coref_clusters", None) or ():
        yield [
            Span(
                int(np.searchsorted(arrays.char_ends, offsets[0], side="right")),
                int(np.searchsorted(arrays.char_starts, offsets[1])),
            )
            for offsets in cluster
            if offsets is not None
        ]


def _from_tokens(sentences: Sentences, start: int, end: int) -> Span:
    return Span(*np.searchsorted(sentences.arrays.indices, [start, end]).tolist())
