"""The kind of constituent that stands before the main clause's finite verb."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ....features.base import Annotation, Categories, Columns, FeatureGroup
from ....features.columns import ABSENT
from ....sentences import Sentences
from ..tree import ROOT, Role, Tree
from ..word_classes import WordClass

_CONSTITUENTS: dict[int, str] = {
    WordClass.NOUN: "NP",
    WordClass.PRONOUN: "NP",
    WordClass.NUMBER: "CARD",
    WordClass.ADPOSITION: "PP",
    WordClass.ADVERB: "ADV",
    WordClass.ADJECTIVE: "ADV",
    WordClass.VERB: "clause",
    WordClass.AUXILIARY: "clause",
    WordClass.SUBORDINATOR: "clause",
}


class Prefield(FeatureGroup):
    """Where several constituents precede the verb, as they may in English, the first counts."""

    needs = frozenset({Annotation.TAGS, Annotation.PARSE})

    def extract(self, sentences: Sentences) -> Columns:
        tree = Tree(sentences)
        tokens = tree.tokens
        own = np.arange(len(tokens))
        is_root = tree.heads == ROOT
        is_auxiliary = tree.roles == Role.AUXILIARY
        main_verbs = tree.is_verb & (is_root | (is_auxiliary & tree.of_head(is_root)))
        # "And" and "aber" stand before the prefield, not in it.
        is_filler = tokens.is_word & ~tree.is_a(WordClass.COORDINATOR)
        is_filler &= tree.roles != Role.COORDINATOR

        def firsts(mask: NDArray[np.bool_]) -> list[int]:
            return np.minimum.reduceat(np.where(mask, own, len(own)), tokens.bounds[:-1]).tolist()

        heads, classes, roles = tree.heads.tolist(), tree.classes.tolist(), tree.roles.tolist()
        values = []
        for word, main_verb, finite_verb, (_, end) in zip(
            firsts(is_filler),
            firsts(main_verbs),
            firsts(tree.is_finite),
            pairwise(tokens.bounds.tolist()),
            strict=True,
        ):
            # A parser that took a noun for the root has most often still tagged the verb.
            verb = main_verb if main_verb < end else finite_verb
            if not word < verb < end:
                values.append(ABSENT)
                continue
            while ROOT < heads[word] < verb:
                word = heads[word]
            values.append(_constituent(classes[word], roles[word]))
        return {"curr_vf": Categories(values)}


def _constituent(word_class: int, role: int) -> str:
    constituent = _CONSTITUENTS.get(word_class, "other")
    return "NP" if role == Role.SUBJECT and constituent != "clause" else constituent
