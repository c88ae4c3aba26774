"""Who a sentence refers to, and whether it calls the main person by name or by a pronoun."""

from ..sentences import Sentences
from .base import Annotation, Categories, Columns, FeatureGroup
from .columns import ABSENT, previous
from .people import find_mentions
from .token_table import TokenTable


class Mentions(FeatureGroup):
    """Where a sentence mentions the main person more than once, the first mention counts."""

    needs = frozenset({Annotation.ENTITIES})

    def extract(self, sentences: Sentences) -> Columns:
        sentence_of = sentences.view(TokenTable).sentence_of.tolist()
        persons = [ABSENT] * len(sentences)
        forms = [ABSENT] * len(sentences)
        for mention in find_mentions(sentences):
            index = sentence_of[mention.place]
            if persons[index] != "main":
                persons[index] = "main" if mention.is_main else "other"
                if mention.is_main:
                    forms[index] = "pronoun" if mention.is_pronoun else "name"
        changes = [f"{a}-{b}" for a, b in zip(previous(forms), forms, strict=True)]
        return {
            "prev_person": Categories(previous(persons)),
            "curr_person": Categories(persons),
            "prev_re": Categories(previous(forms)),
            "curr_re": Categories(forms),
            "re_change": Categories(changes),
        }
