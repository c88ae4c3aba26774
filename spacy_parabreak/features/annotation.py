"""Tags, parse and entities as the network reads them. No group assumes one label set."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..sentences import Sentences
from .base import Annotation, Categories, Columns, FeatureGroup, TokenKeys
from .lexicon import Words, key
from .repetition import Chains

_SUBJECTS = ("nsubj", "nsubjpass", "nsubj:pass", "expl", "sb", "ep")
_PEOPLE = ("PERSON", "PER")
_TIMES = ("DATE", "TIME")
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_NONE = -1


class TokenTags(FeatureGroup):
    """Each token's part of speech, tag and morphology."""

    needs = frozenset({Annotation.TAGS})

    def extract(self, sentences: Sentences) -> Columns:
        names = ["POS", "TAG", "MORPH"]
        values = _attributes(sentences, names)
        keys = np.column_stack([_keys(name, v) for name, v in zip(names, values, strict=True)])
        return {"token_tags": TokenKeys(keys, sentences.view(Words).lengths)}


class Clauses(FeatureGroup):
    """Each token's relation, and each main clause's verb, subject and opening constituent."""

    needs = frozenset({Annotation.TAGS, Annotation.PARSE})

    def extract(self, sentences: Sentences) -> Columns:
        words = sentences.view(Words)
        strings = sentences.doc.vocab.strings
        relation, head, tag, lower, is_start = _attributes(
            sentences, ["DEP", "HEAD", "TAG", "LOWER", "SENT_START"]
        )
        indices = sentences.arrays.indices
        heads = np.minimum(
            np.searchsorted(indices, indices + head.view(np.int64)), len(indices) - 1
        )
        is_root = head == 0
        constituents = _top_level_ancestors(heads, is_root)
        is_subject = np.isin(relation, _hashes(sentences, _SUBJECTS)) & is_root[heads]
        roots, subjects = _first(words, is_root), _first(words, is_subject)

        def labels(values: NDArray[np.uint64], tokens: NDArray[np.int64]) -> list[str]:
            chosen = np.where(tokens == _NONE, np.uint64(0), values[tokens])
            return [strings[value] for value in chosen.tolist()]

        chains = Chains(words, words.records["lemma"] > 0, words.records["lemma"])
        bands = np.full(len(indices), _NONE)
        bands[chains.tokens] = (10 * chains.back_band + chains.ahead_band)[chains.pair_of_token]
        root_tags, subject_words = labels(tag, roots), labels(lower, subjects)
        subject_tags = labels(tag, subjects)
        opening = constituents[words.starts]
        values = {
            "root_word": labels(lower, roots),
            "root_change": _changes(root_tags),
            "subject_word": subject_words,
            "subject_change": _changes(subject_tags),
            "subject_kept": [str(a == b) for a, b in pairwise(["", *subject_words])],
            "subject_repeats": _joined(
                subject_tags, np.where(subjects < 0, _NONE, bands[subjects])
            ),
            "opening_constituent": _joined(labels(relation, opening), labels(tag, opening)),
            "parser_boundary": list(map(str, is_start[words.starts] == 1)),
        }
        roles = np.column_stack([_keys("DEP", relation), _keys("role", relation[constituents])])
        return {
            "token_relations": TokenKeys(roles, words.lengths),
            **{name: Categories(column) for name, column in values.items()},
        }


class Entities(FeatureGroup):
    """Each token's entity type, and how people, times and other names recur."""

    needs = frozenset({Annotation.ENTITIES})

    def extract(self, sentences: Sentences) -> Columns:
        words = sentences.view(Words)
        (kind,) = _attributes(sentences, ["ENT_TYPE"])
        chains = Chains(words, (kind > 0) & (words.records["weight"] > 0), words.records["lemma"])
        kinds = kind[chains.first_tokens]
        is_person = np.isin(kinds, _hashes(sentences, _PEOPLE))
        is_time = np.isin(kinds, _hashes(sentences, _TIMES))
        bands = (10 * chains.back_band + chains.ahead_band).astype(np.uint64)
        return {
            "token_entities": TokenKeys(
                _keys("entity", kind)[:, None] * (kind > 0)[:, None], words.lengths
            ),
            "entity_repeats": chains.token_keys(words, _keys("entity_repeats", kinds + bands)),
            **chains.numbers("person", is_person.astype(np.float32)),
            **chains.numbers("entity", (~is_person & ~is_time).astype(np.float32)),
        }


def _attributes(sentences: Sentences, names: list[str]) -> NDArray[np.uint64]:
    """One row for each attribute, one column for each token that is not whitespace."""
    table = np.asarray(sentences.doc.to_array([*names]), dtype=np.uint64)
    return table.reshape(-1, len(names))[sentences.arrays.indices].T.copy()


def _hashes(sentences: Sentences, labels: tuple[str, ...]) -> NDArray[np.uint64]:
    return np.array([sentences.doc.vocab.strings[label] for label in labels], dtype=np.uint64)


def _keys(kind: str, values: NDArray[np.uint64]) -> NDArray[np.uint32]:
    return ((values + np.uint64(key(kind, ""))) * _MIXER >> np.uint64(32)).astype(np.uint32)


def _top_level_ancestors(heads: NDArray[np.int64], is_root: NDArray[np.bool_]) -> NDArray[np.int64]:
    """For each token, the root or the child of the root that it stands under."""
    ancestors = np.where(is_root[heads], np.arange(len(heads)), heads)
    for _ in range(6):  # Each pass doubles the depth that is reached.
        ancestors = ancestors[ancestors]
    return ancestors


def _first(words: Words, chosen: NDArray[np.bool_]) -> NDArray[np.int64]:
    """Each sentence's first chosen token."""
    tokens = np.flatnonzero(chosen)
    found, positions = np.unique(words.sentence[tokens], return_index=True)
    first = np.full(len(words.starts), _NONE)
    first[found] = tokens[positions]
    return first


def _changes(values: list[str]) -> list[str]:
    return [f"{before}>{after}" for before, after in pairwise(["", *values])]


def _joined(left: list[str], right: list[str] | NDArray[np.int64]) -> list[str]:
    return [f"{a} {b}" for a, b in zip(left, right, strict=True)]
