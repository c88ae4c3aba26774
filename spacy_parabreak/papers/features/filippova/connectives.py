"""The connective of a sentence and of the one before it."""

from ....features.base import Categories, Columns, FeatureGroup
from ....features.columns import ABSENT, previous
from ....features.token_table import TokenTable
from ....sentences import Sentences
from ..connectives import Connectives


class FirstConnective(FeatureGroup):
    """A sentence's first connective, its class, and whether it is a pronominal adverb."""

    def extract(self, sentences: Sentences) -> Columns:
        connectives = sentences.language.view(Connectives)
        rows = [
            _describe(connectives, words) for words in sentences.view(TokenTable).words("LOWER")
        ]
        columns: Columns = {}
        for name, values in zip(
            ("cue", "cue_class", "pro_cue"), zip(*rows, strict=True), strict=True
        ):
            columns[f"prev_{name}"] = Categories(previous(values))
            columns[f"curr_{name}"] = Categories(list(values))
        return columns


def _describe(connectives: Connectives, words: list[str]) -> tuple[str, str, str]:
    for start, connective in connectives.find(words):
        # Inside a sentence, a word such as "and" or "als" seldom links it to another.
        if start == 0 or not connective.is_ambiguous:
            return connective.text, connective.relation, "yes" if connective.is_pronominal else "no"
    return ABSENT, ABSENT, ABSENT
