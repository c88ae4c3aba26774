"""The nouns and verbs that a sentence shares with the one before it."""

from itertools import pairwise

from ....features.base import Annotation, Columns, FeatureGroup
from ....features.token_table import TokenTable
from ....sentences import Sentences
from ..columns import numbers
from ..word_classes import WordClass, word_classes


class LemmaOverlap(FeatureGroup):
    needs = frozenset({Annotation.TAGS})

    def extract(self, sentences: Sentences) -> Columns:
        tokens = sentences.view(TokenTable)
        lemmas = tokens.attribute_or("LEMMA", "LOWER")
        classes = word_classes(tokens)
        columns: Columns = {}
        for name, word_class in (("noun_over", WordClass.NOUN), ("verb_over", WordClass.VERB)):
            found = map(set, tokens.by_sentence(lemmas, classes == word_class))
            columns[name] = numbers([0, *(len(x & y) for x, y in pairwise(found))])
        return columns
