"""Feature groups, each under a versioned name in `spacy.registry.misc`, where users add theirs."""

from functools import partial
from importlib import import_module

from spacy.util import registry

from ..errors import ParabreakError
from .base import Categories, FeatureGroup, Numbers

__all__ = ["Categories", "FeatureGroup", "Numbers"]

# A config may leave it out.
_PREFIX = "spacy_parabreak."

# A group whose values change gets a new version, so that saved pipelines keep their predictions.
# Each is imported only when a model names it.
GROUPS = {
    "tokens.v1": "features.tokens:TokenForms",
    "token_shapes.v1": "features.tokens:TokenShapes",
    "token_pairs.v1": "features.tokens:TokenPairs",
    "language.v1": "features.tokens:Language",
    "layout.v1": "features.layout:SentenceLayout",
    "repetition.v1": "features.repetition:Repetition",
    "token_tags.v1": "features.annotation:TokenTags",
    "clauses.v1": "features.annotation:Clauses",
    "entities.v1": "features.annotation:Entities",
    "noun_chains.v1": "features.coherence:NounChains",
    "anaphora.v1": "features.coherence:Anaphora",
    "inflection.v1": "features.coherence:Inflection",
    "coreference.v1": "features.coreference:Coreference",
    "distance.v1": "papers.features.sporleder.layout:Distance",
    "length.v1": "papers.features.sporleder.layout:Length",
    "position.v1": "papers.features.sporleder.layout:Position",
    "quotes.v1": "papers.features.sporleder.quotes:Quotes",
    "final_punctuation.v1": "papers.features.sporleder.final_punctuation:FinalPunctuation",
    "first_words.v1": "papers.features.sporleder.words:FirstWords",
    "words.v1": "papers.features.sporleder.words:Words",
    "word_overlap.v1": "papers.features.sporleder.words:WordOverlap",
    "word_lm.v1": "papers.features.sporleder.language_models:WordLanguageModel",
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
    registered = _PREFIX + name if name in GROUPS else name
    if registered not in registry.misc:
        raise ParabreakError(
            f"There is no feature group {name!r}. Use {', '.join(GROUPS)}, or import the code "
            "that adds yours to spacy.registry.misc."
        )
    group = registry.misc.get(registered)()
    if not isinstance(group, FeatureGroup):
        raise ParabreakError(f"{name!r} must give a FeatureGroup, not {type(group).__name__}.")
    return group


def _imported(path: str) -> FeatureGroup:
    module, _, group = path.partition(":")
    return getattr(import_module(f"..{module}", __name__), group)()


for _name, _path in GROUPS.items():
    registry.misc.register(_PREFIX + _name, func=partial(_imported, _path))
