"""Tags, parse and entities as the network reads them. No group assumes one label set."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..sentences import Sentences
from .base import Annotation, Categories, Columns, FeatureGroup, TokenKeys
from .columns import changes, joined, mixed_keys
from .lexicon import Words
from .repetition import Chains
from .token_table import NO_TOKEN, TokenTable

SUBJECTS = ("nsubj", "nsubjpass", "nsubj:pass", "expl", "sb", "ep")
_PEOPLE = ("PERSON", "PER")
_TIMES = ("DATE", "TIME")


class TokenTags(FeatureGroup):
    """Each token's part of speech, tag and morphology."""

    needs = frozenset({Annotation.TAGS})

    def extract(self, sentences: Sentences) -> Columns:
        tokens = sentences.view(TokenTable)
        keys = np.column_stack([mixed_keys(name, tokens[name]) for name in ("POS", "TAG", "MORPH")])
        return {"token_tags": TokenKeys(keys, sentences.view(Words).lengths)}


class Clauses(FeatureGroup):
    """Each token's relation, and each main clause's verb, subject and opening constituent."""

    needs = frozenset({Annotation.TAGS, Annotation.PARSE})

    def extract(self, sentences: Sentences) -> Columns:
        words, tokens = sentences.view(Words), sentences.view(TokenTable)
        indices = sentences.arrays.indices
        heads = np.minimum(
            np.searchsorted(indices, indices + tokens["HEAD"].view(np.int64)), len(indices) - 1
        )
        is_root = tokens["HEAD"] == 0
        constituents = _top_level_ancestors(heads, is_root)
        subjects = tokens.first(tokens.is_any("DEP", SUBJECTS) & is_root[heads])
        chains = Chains(words, words.records["lemma"] > 0, words.records["lemma"])
        bands = np.full(len(indices), NO_TOKEN)
        bands[chains.tokens] = (10 * chains.back_band + chains.ahead_band)[chains.pair_of_token]
        subject_words, subject_tags = (tokens.labels(name, subjects) for name in ("LOWER", "TAG"))
        opening = constituents[words.starts]
        values = {
            "root_change": changes(tokens.labels("TAG", tokens.first(is_root))),
            "subject_change": changes(subject_tags),
            "subject_kept": [str(a == b) for a, b in pairwise(["", *subject_words])],
            "subject_repeats": joined(
                subject_tags, np.where(subjects == NO_TOKEN, NO_TOKEN, bands[subjects])
            ),
            "opening_constituent": joined(
                tokens.labels("DEP", opening), tokens.labels("TAG", opening)
            ),
            "parser_boundary": list(map(str, tokens["SENT_START"][words.starts] == 1)),
        }
        relation = tokens["DEP"]
        roles = [mixed_keys("DEP", relation), mixed_keys("role", relation[constituents])]
        return {
            "token_relations": TokenKeys(np.column_stack(roles), words.lengths),
            **{name: Categories(column) for name, column in values.items()},
        }


class Entities(FeatureGroup):
    """Each token's entity type, and how people, times and other names recur."""

    needs = frozenset({Annotation.ENTITIES})

    def extract(self, sentences: Sentences) -> Columns:
        words, tokens = sentences.view(Words), sentences.view(TokenTable)
        kind = tokens["ENT_TYPE"]
        chains = Chains(words, (kind > 0) & (words.records["weight"] > 0), words.records["lemma"])
        is_person = tokens.is_any("ENT_TYPE", _PEOPLE)[chains.first_tokens]
        is_time = tokens.is_any("ENT_TYPE", _TIMES)[chains.first_tokens]
        bands = (10 * chains.back_band + chains.ahead_band).astype(np.uint64)
        repeats = mixed_keys("entity_repeats", kind[chains.first_tokens] + bands)
        return {
            "token_entities": TokenKeys(
                (mixed_keys("entity", kind) * (kind > 0))[:, None], words.lengths
            ),
            "entity_repeats": chains.token_keys(words, repeats),
            **chains.numbers("person", is_person.astype(np.float32)),
            **chains.numbers("entity", (~is_person & ~is_time).astype(np.float32)),
        }


def _top_level_ancestors(heads: NDArray[np.int64], is_root: NDArray[np.bool_]) -> NDArray[np.int64]:
    """For each token, the root or the child of the root that it stands under."""
    ancestors = np.where(is_root[heads], np.arange(len(heads)), heads)
    for _ in range(6):  # Each pass doubles the depth that is reached.
        ancestors = ancestors[ancestors]
    return ancestors
