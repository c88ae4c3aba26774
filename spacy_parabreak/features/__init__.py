"""Feature groups, each in its own module under a versioned name."""

from importlib import import_module

from ..errors import ParabreakError
from .base import FeatureGroup

# A group whose values change gets a new version, so that saved pipelines keep their predictions.
GROUPS = {
    "tokens.v1": "tokens:Tokens",
    "token_shapes.v1": "tokens:TokenShapes",
    "layout.v1": "layout:Layout",
    "repetition.v1": "repetition:Repetition",
    "token_tags.v1": "annotation:TokenTags",
    "clauses.v1": "annotation:Clauses",
    "entities.v1": "annotation:Entities",
    "noun_chains.v1": "coherence:NounChains",
    "anaphora.v1": "coherence:Anaphora",
    "inflection.v1": "coherence:Inflection",
    "distance.v1": "sporleder.layout:Distance",
    "length.v1": "sporleder.layout:Length",
    "position.v1": "sporleder.layout:Position",
    "quotes.v1": "sporleder.quotes:Quotes",
    "final_punctuation.v1": "sporleder.final_punctuation:FinalPunctuation",
    "first_words.v1": "sporleder.words:FirstWords",
    "words.v1": "sporleder.words:Words",
    "word_overlap.v1": "sporleder.words:WordOverlap",
    "word_lm.v1": "sporleder.language_models:WordModel",
    "char_lm.v1": "sporleder.language_models:CharacterModel",
    "syntax.v1": "sporleder.syntax:Syntax",
    "cues.v1": "sporleder.cues:Cues",
    "lemma_overlap.v1": "filippova.lemma_overlap:LemmaOverlap",
    "lcseg.v1": "filippova.lcseg:TopicStart",
    "mentions.v1": "filippova.mentions:Mentions",
    "connectives.v1": "filippova.connectives:FirstConnective",
    "prefield.v1": "filippova.prefield:Prefield",
}


def make_group(name: str) -> FeatureGroup:
    if name not in GROUPS:
        raise ParabreakError(f"There is no feature group {name!r}. Use {', '.join(GROUPS)}.")
    module, _, group = GROUPS[name].partition(":")
    return getattr(import_module(f".{module}", __name__), group)()
