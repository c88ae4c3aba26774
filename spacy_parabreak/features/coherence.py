"""How a sentence leans on those before it: nouns that recur, words that point back, and tense."""

import numpy as np
from numpy.typing import NDArray

from ..sentences import Sentences
from .annotation import SUBJECTS
from .base import Annotation, Categories, Columns, FeatureGroup, Numbers
from .columns import changes, joined, mixed_keys
from .lexicon import Words, key
from .repetition import Chains
from .token_table import NO_TOKEN, TokenTable

_NOUNS = ("NOUN", "PROPN")
_OBJECTS = ("dobj", "obj", "iobj", "dative", "attr", "oa", "da", "pd")
_OTHER, _OBJECT, _SUBJECT, _NEW = range(4)
# Compounds with one head, such as "Seeweg" and "Umweg", tend to end alike.
_TAIL_LENGTH = 5
_INFLECTIONS = (
    "Tense=Past",
    "Tense=Pres",
    "Mood=Sub",
    "Person=1",
    "Person=2",
    "Gender=Fem",
    "Number=Plur",
    "VerbForm=Fin",
)


class NounChains(FeatureGroup):
    """Nouns that recur, with their role now and at the last mention, as in an entity grid."""

    needs = frozenset({Annotation.TAGS, Annotation.PARSE})

    def extract(self, sentences: Sentences) -> Columns:
        words, tokens = sentences.view(Words), sentences.view(TokenTable)
        lemmas, lemma_of = tokens.distinct(tokens["LEMMA" if tokens["LEMMA"].any() else "LOWER"])

        def noun_chains(items: list[str]) -> Chains:
            keys = np.array([key("noun", item.lower()) for item in items], dtype=np.uint32)
            return Chains(words, tokens.is_any("POS", _NOUNS), keys[lemma_of])

        nouns = noun_chains(lemmas)
        tails = noun_chains([lemma[-_TAIL_LENGTH:] for lemma in lemmas])
        is_subject, is_object = (tokens.is_any("DEP", labels) for labels in (SUBJECTS, _OBJECTS))
        roles = np.select([is_subject, is_object], [_SUBJECT, _OBJECT], _OTHER)[nouns.first_tokens]
        last_roles = np.where(nouns.is_seen, np.roll(roles, 1), _NEW)
        is_name = tokens.is_any("POS", ("PROPN",))[nouns.first_tokens]
        moves = 1000 * roles + 100 * last_roles + 10 * nouns.back_band + is_name
        return {
            "noun_roles": nouns.token_keys(words, mixed_keys("noun_roles", moves)),
            **nouns.numbers("noun", np.ones(len(roles), dtype=np.float32)),
            **nouns.numbers("subject", (roles == _SUBJECT).astype(np.float32)),
            **tails.numbers("noun_tail", np.ones(len(tails.sentence), dtype=np.float32)),
        }


class Anaphora(FeatureGroup):
    """The first word of each kind that may point back, and how many nouns precede it.

    A pronoun with no noun before it in its sentence needs the sentence before.
    """

    needs = frozenset({Annotation.TAGS})

    def extract(self, sentences: Sentences) -> Columns:
        words, tokens = sentences.view(Words), sentences.view(TokenTable)
        has = tokens.has_morph
        is_noun = tokens.is_any("POS", _NOUNS)
        nouns_so_far: NDArray[np.int64] = np.cumsum(is_noun) - is_noun
        nouns_before = np.minimum(nouns_so_far - nouns_so_far[words.starts][words.sentence], 2)
        is_third = has("Person=3") | (has("Poss=Yes") & ~has("Person=1") & ~has("Person=2"))
        kinds = {
            "pronoun": (is_third & tokens.is_any("POS", ("PRON", "DET")), "LOWER"),
            "demonstrative": (has("PronType=Dem"), "LOWER"),
            "adverb": (tokens.is_any("POS", ("ADV",)), "LOWER"),
            "noun": (is_noun, "DEP"),
            "definite": (has("Definite=Def"), "DEP"),
            "indefinite": (has("Definite=Ind"), "DEP"),
        }
        columns: Columns = {}
        for name, (chosen, attribute) in kinds.items():
            first = tokens.first(chosen)
            before = np.where(first == NO_TOKEN, NO_TOKEN, nouns_before[first])
            columns[f"first_{name}"] = Categories(joined(tokens.labels(attribute, first), before))
            columns[f"{name}_count"] = Numbers(np.log1p(words.per_sentence(chosen)))
        return columns


class Inflection(FeatureGroup):
    """The tense, mood and person of verbs and pronouns, and how the first finite verb's change."""

    needs = frozenset({Annotation.TAGS})

    def extract(self, sentences: Sentences) -> Columns:
        words, tokens = sentences.view(Words), sentences.view(TokenTable)
        has = tokens.has_morph
        verbs = tokens.first(has("VerbForm=Fin"))
        forms = has("Tense=Past") + 2 * has("Mood=Sub") + 4 * has("Person=1")
        first_forms = np.where(verbs == NO_TOKEN, NO_TOKEN, forms[verbs])
        inflects = tokens.is_any("POS", ("PRON", "VERB", "AUX"))
        return {
            "verb_form_change": Categories(changes(list(map(str, first_forms.tolist())))),
            **{
                f"{feature}_count": Numbers(np.log1p(words.per_sentence(has(feature) & inflects)))
                for feature in _INFLECTIONS
            },
        }
