"""Measures of a sentence's syntactic complexity."""

import numpy as np
from numpy.typing import NDArray

from ....features.base import Annotation, Columns, FeatureGroup, Numbers, Texts
from ....features.token_table import TokenTable
from ....sentences import Sentences
from ..columns import flags, numbers
from ..tree import ROOT, Tree
from .phrases import Phrases


class Syntax(FeatureGroup):
    needs = frozenset({Annotation.TAGS, Annotation.PARSE})

    def extract(self, sentences: Sentences) -> Columns:
        tree = Tree(sentences)
        tokens, phrases = tree.tokens, Phrases(tree)
        everything = np.ones(len(tokens), dtype=bool)
        tags = tokens.strings(tokens.attribute_or("TAG", "POS"))
        heads_of = {"S": phrases.heads_clause, **phrases.heads_of}
        depths = phrases.top_depths()

        n_roots = tokens.count((tree.heads == ROOT) & tokens.is_word)
        n_unlabelled = tokens.count(tokens["DEP"] == 0)
        columns: Columns = {"parsed": flags(((n_roots == 1) & (n_unlabelled == 0)).tolist())}
        for label, heads in heads_of.items():
            columns[f"num_{label.lower()}"] = numbers(tokens.count(heads))
        columns["sign"] = Texts(tokens.by_sentence(tags, tokens.is_word))
        columns["sign_p"] = Texts(tokens.by_sentence(tags, everything))
        columns |= _top_level_children(tokens, phrases, tags, depths)
        for label in ("S", "VP", "NP", "PP"):
            n_children = phrases.n_children(of_clause=label == "S")
            columns[f"branch_{label.lower()}"] = _mean(tokens, n_children, heads_of[label])
        leaf_depths = depths + phrases.heads_clause + phrases.heads_phrase
        columns["tree_depth"] = _mean(tokens, leaf_depths, everything)
        return columns


def _top_level_children(
    tokens: TokenTable, phrases: Phrases, tags: NDArray[np.object_], depths: NDArray[np.int64]
) -> Columns:
    labels = tags.copy()
    for label, heads in phrases.heads_of.items():
        labels[heads] = label
    labels[phrases.heads_clause] = "S"
    clause_depths = np.where(phrases.heads_clause, depths, depths.max() + 1)
    least = np.minimum.reduceat(clause_depths, tokens.bounds[:-1])
    highest = phrases.heads_clause & (depths == least[tokens.sentence_of])
    children = highest | (phrases.under_s & highest[phrases.owners])
    return {
        "childr_s1": Texts(tokens.by_sentence(labels, phrases.owners == ROOT)),
        "childr_s": Texts(tokens.by_sentence(np.where(highest, "VP", labels), children)),
    }


def _mean(tokens: TokenTable, values: NDArray[np.int64], mask: NDArray[np.bool_]) -> Numbers:
    """The mean over each sentence's tokens in the mask; zero where there are none."""
    totals = np.bincount(tokens.sentence_of[mask], values[mask], tokens.n_sentences)
    return numbers(totals / np.maximum(tokens.count(mask), 1))
