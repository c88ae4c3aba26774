"""Feature groups, each in its own module under a versioned name."""

from importlib import import_module

from ..errors import ParabreakError
from .base import FeatureGroup

# A group whose values change gets a new version, so that saved pipelines keep their predictions.
# Each is imported only when a model names it.
GROUPS = {
    "tokens.v1": "features.tokens:Tokens",
    "token_shapes.v1": "features.tokens:TokenShapes",
    "token_pairs.v1": "features.tokens:TokenPairs",
    "language.v1": "features.tokens:Language",
    "layout.v1": "features.layout:Layout",
    "repetition.v1": "features.repetition:Repetition",
    "token_tags.v1": "features.annotation:TokenTags",
    "clauses.v1": "features.annotation:Clauses",
    "entities.v1": "features.annotation:Entities",
    "noun_chains.v1": "features.coherence:NounChains",
    "anaphora.v1": "features.coherence:Anaphora",
    "inflection.v1": "features.coherence:Inflection",
    "distance.v1": "papers.features.sporleder.layout:Distance",
    "length.v1": "papers.features.sporleder.layout:Length",
    "position.v1": "papers.features.sporleder.layout:Position",
    "quotes.v1": "papers.features.sporleder.quotes:Quotes",
    "final_punctuation.v1": "papers.features.sporleder.final_punctuation:FinalPunctuation",
    "first_words.v1": "papers.features.sporleder.words:FirstWords",
    "words.v1": "papers.features.sporleder.words:Words",
    "word_overlap.v1": "papers.features.sporleder.words:WordOverlap",
    "word_lm.v1": "papers.features.sporleder.language_models:WordModel",
    "char_lm.v1": "papers.features.sporleder.language_models:CharacterModel",
    "syntax.v1": "papers.features.sporleder.syntax:Syntax",
    "cues.v1": "papers.features.sporleder.cues:Cues",
    "lemma_overlap.v1": "papers.features.filippova.lemma_overlap:LemmaOverlap",
    "lcseg.v1": "papers.features.filippova.lcseg:TopicStart",
    "mentions.v1": "features.mentions:Mentions",
    "connectives.v1": "papers.features.filippova.connectives:FirstConnective",
    "prefield.v1": "papers.features.filippova.prefield:Prefield",
}


def make_group(name: str) -> FeatureGroup:
    if name not in GROUPS:
        raise ParabreakError(f"There is no feature group {name!r}. Use {', '.join(GROUPS)}.")
    module, _, group = GROUPS[name].partition(":")
    return getattr(import_module(f"..{module}", __name__), group)()
