"""A dependency parse, cut to the sentences, with English, TIGER and UD labels read alike."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from ...features.token_table import TokenTable
from ...sentences import Sentences
from .word_classes import WordClass, word_classes

ROOT = -1


class Role(IntEnum):
    """What the features need to know of a token's relation to its head."""

    OTHER = 0
    SUBJECT = 1
    AUXILIARY = 2
    COPULA = 3
    CASE = 4
    NOUN_PART = 5
    """Where its head is a noun, it is a word of that noun's phrase and has no phrase of its own."""
    CLAUSE_PART = 6
    """It belongs to a clause, even where UD hangs it on a predicate noun or adjective."""
    COORDINATOR = 7


_LABELS = {
    Role.SUBJECT: "nsubj nsubjpass csubj csubjpass expl sb ep ph",
    Role.AUXILIARY: "aux auxpass",
    Role.COPULA: "cop",
    Role.CASE: "case",
    Role.NOUN_PART: "compound flat fixed nummod det predet quantmod nk pnc nmc",
    Role.CLAUSE_PART: "mark advcl obl punct parataxis discourse vocative",
    Role.COORDINATOR: "cc ju",
}
_ROLE_OF = {label: role for role, labels in _LABELS.items() for label in labels.split()}
_FINITE_TAGS = ("VBD", "VBP", "VBZ", "MD", "FIN", "IMP")


class Tree:
    """One element for each token that is not whitespace.

    A token whose head lies outside its sentence is a root, so a sentence may have several.
    Adpositions and copulas head their phrases, as they do in the English and TIGER schemes.
    """

    def __init__(self, sentences: Sentences) -> None:
        self.tokens = tokens = sentences.view(TokenTable)
        self.classes = word_classes(tokens)
        self.heads = _heads(tokens, len(sentences.doc))
        self.roles = tokens.strings(tokens["DEP"], _role, np.int8)
        self.is_verb = self.is_a(WordClass.VERB, WordClass.AUXILIARY)
        self.is_finite = self.is_verb & (
            tokens.strings(tokens["TAG"], lambda tag: tag.endswith(_FINITE_TAGS), bool)
            | tokens.strings(tokens["MORPH"], lambda morph: "VerbForm=Fin" in morph, bool)
        )
        self._promote(
            (self.roles == Role.COPULA) & self.is_verb,
            np.isin(self.roles, [Role.SUBJECT, Role.AUXILIARY, Role.CLAUSE_PART, Role.COORDINATOR]),
        )
        self._promote(
            (self.roles == Role.CASE) & self.is_a(WordClass.ADPOSITION),
            ~tokens.is_word | (self.roles == Role.COORDINATOR),
        )

    def is_a(self, *classes: WordClass) -> NDArray[np.bool_]:
        return np.array([each in classes for each in WordClass])[self.classes]

    def of_head(self, mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Whether the mask holds each token's head."""
        return mask[self.heads] & (self.heads != ROOT)

    def has_child(self, mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Whether the mask holds any of each token's dependents."""
        found = np.zeros(len(self.heads), dtype=bool)
        found[self.heads[mask & (self.heads != ROOT)]] = True
        return found

    def _promote(self, function_words: NDArray[np.bool_], followers: NDArray[np.bool_]) -> None:
        """Make each function word the head of its head, and of some of that head's dependents.

        Those are the `followers`, and any that the function word parts from their head.
        """
        words = np.flatnonzero(
            function_words & (self.heads != ROOT) & ~self.of_head(function_words)
        )
        if not len(words):
            return
        demoted, firsts = np.unique(self.heads[words], return_index=True)
        words = words[firsts]
        successors = np.full(len(self.heads) + 1, ROOT)
        successors[demoted] = words
        self.roles[words], self.roles[demoted] = self.roles[demoted], Role.OTHER
        followers = followers.copy()
        followers[words], followers[demoted] = followers[demoted], False
        self.heads[words], self.heads[demoted] = self.heads[demoted], words
        new_heads = successors[self.heads]
        beyond = (np.arange(len(new_heads)) < new_heads) & (new_heads < self.heads)
        moved = (followers | beyond) & (new_heads != ROOT)
        self.heads[moved] = new_heads[moved]


def _role(label: str) -> Role:
    return _ROLE_OF.get(label.lower().partition(":")[0], Role.OTHER)


def _heads(tokens: TokenTable, doc_length: int) -> NDArray[np.int64]:
    own = np.arange(len(tokens))
    places = np.full(doc_length, ROOT)
    places[tokens.doc_indices] = own
    offsets = tokens["HEAD"].astype(np.int64)
    heads = places[(tokens.doc_indices + offsets).clip(0, doc_length - 1)]
    heads[(heads == own) | (tokens.sentence_of[heads] != tokens.sentence_of)] = ROOT
    # A Doc that was built by hand may have cycles, from which no path leads to a root.
    ancestors = np.append(heads, ROOT)
    for _ in range(int(np.diff(tokens.bounds).max()).bit_length()):
        ancestors = ancestors[ancestors]
    heads[ancestors[:-1] != ROOT] = ROOT
    return heads
