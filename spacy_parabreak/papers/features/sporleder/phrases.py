"""Phrase structure, read off a dependency tree.

A noun, verb, adposition, adjective or adverb heads a phrase whose children are the word itself
and its dependents. A verb that heads a clause has an S above its VP. The S takes the subject,
the punctuation and whatever stands before the verb and its auxiliaries.
"""

import numpy as np
from numpy.typing import NDArray

from ..tree import ROOT, Role, Tree
from ..word_classes import WordClass


class Phrases:
    """One element for each token of the tree."""

    def __init__(self, tree: Tree) -> None:
        self.heads_of = _phrase_heads(tree)
        """For each label but S, the tokens that head such a phrase."""
        self.heads_phrase = np.logical_or.reduce(list(self.heads_of.values()))
        is_auxiliary = (tree.roles == Role.AUXILIARY) & ~self.heads_phrase
        is_subject = tree.roles == Role.SUBJECT
        self.heads_clause = self.heads_of["VP"] & (
            tree.is_finite
            | (tree.heads == ROOT)
            | tree.has_child(is_subject | (is_auxiliary & tree.is_finite))
        )
        self.owners = _nearest_ancestors(tree.heads, self.heads_phrase)
        """The head of the phrase that has the token, or the token's phrase, as a child."""
        self._owned = self.owners != ROOT
        own = np.arange(len(self.owners))
        verb_starts = own.copy()
        auxiliaries = is_auxiliary & self._owned
        np.minimum.at(verb_starts, self.owners[auxiliaries], own[auxiliaries])
        self._in_clause = self._owned & self.heads_clause[self.owners]
        self.under_s = self._in_clause & (
            is_subject | ~tree.tokens.is_word | (own < verb_starts[self.owners])
        )
        """Whether it is a child of its owner's S rather than of the VP."""

    def n_children(self, of_clause: bool) -> NDArray[np.int64]:
        """The children of the S, or of the phrase, that each token heads."""
        children = self._owned & (self.under_s == of_clause)
        return np.bincount(self.owners[children], minlength=len(self.owners)) + 1

    def top_depths(self) -> NDArray[np.int64]:
        """The edges from the sentence's root down to the highest node that each token heads."""
        depths = np.append(1 + (self._in_clause & ~self.under_s), 0)
        ancestors = np.append(self.owners, ROOT)
        while (ancestors != ROOT).any():
            depths, ancestors = depths + depths[ancestors], ancestors[ancestors]
        return depths[:-1]


def _phrase_heads(tree: Tree) -> dict[str, NDArray[np.bool_]]:
    nominal = tree.is_a(WordClass.NOUN, WordClass.PRONOUN, WordClass.NUMBER)
    has_words = tree.has_child(tree.tokens.is_word)
    under_noun = tree.of_head(nominal)
    # A lone adjective or adverb is a phrase only in a clause, and a lone "his" never is.
    stands_free = has_words | tree.of_head(tree.is_verb) | (tree.heads == ROOT)
    is_determiner = tree.is_a(WordClass.PRONOUN) & ~has_words
    return {
        "VP": tree.is_verb & (tree.roles != Role.AUXILIARY) & (has_words | ~under_noun),
        "NP": nominal & ~(under_noun & ((tree.roles == Role.NOUN_PART) | is_determiner)),
        "PP": tree.is_a(WordClass.ADPOSITION) & has_words,
        "ADJP": tree.is_a(WordClass.ADJECTIVE) & stands_free,
        "ADVP": tree.is_a(WordClass.ADVERB) & stands_free,
    }


def _nearest_ancestors(heads: NDArray[np.int64], wanted: NDArray[np.bool_]) -> NDArray[np.int64]:
    ancestors = heads.copy()
    while (passing := (ancestors != ROOT) & ~wanted[ancestors]).any():
        ancestors[passing] = ancestors[ancestors[passing]]
    return ancestors
