"""Joins names, pronouns and coreference into the mentions of people."""

from bisect import bisect_right
from collections import defaultdict
from typing import NamedTuple

from ...sentences import Sentences
from ..token_table import TokenTable
from .coreference import read_clusters
from .names import Names, Span
from .pronouns import Pronoun, Pronouns

# How much a pronoun says about the main person's gender, beside a plain "he" after the name.
_WEAK_FORM_WEIGHT = 0.5
_AFTER_ANOTHER_NAME_WEIGHT = 0.1
_POSSESSIVE_ENDINGS = ("'s", "’s", "'", "’")


class Mention(NamedTuple):
    place: int
    """Its first element in the `TokenTable`."""
    is_main: bool
    is_pronoun: bool


def find_mentions(sentences: Sentences) -> list[Mention]:
    """The mentions of the main person and of other people, in the order of the text."""
    names = Names(sentences)
    pronouns = sentences.language.view(Pronouns)
    main = names.find(names.main_person())
    others = sorted(set(names.persons) - set(main))
    mentions = [Mention(span.start, True, False) for span in main]
    mentions += [Mention(span.start, False, False) for span in others]
    found = pronouns.find(sentences.view(TokenTable))
    if clusters := read_clusters(sentences):
        mentions += _corefer(clusters, main, others, names.forms, pronouns)
        gender = None
    else:
        gender = _gender(found, sorted(mentions)) if main or names.given else None
    for pronoun in found:
        if pronoun.is_personal and (pronoun.gender == gender or not pronoun.is_ambiguous):
            mentions.append(Mention(pronoun.place, pronoun.gender == gender, True))
    return sorted(mentions)


def _gender(pronouns: list[Pronoun], names: list[Mention]) -> str | None:
    """The gender of most pronouns, above all of those that follow the main person's name."""
    places = [name.place for name in names]
    votes: dict[str, float] = defaultdict(float)
    for pronoun in pronouns:
        weight = 1.0 if pronoun.is_personal and not pronoun.is_ambiguous else _WEAK_FORM_WEIGHT
        n_before = bisect_right(places, pronoun.place)
        if not (n_before and names[n_before - 1].is_main):
            weight *= _AFTER_ANOTHER_NAME_WEIGHT
        votes[pronoun.gender] += weight
    return max(votes, key=votes.__getitem__, default=None)


def _corefer(
    clusters: list[list[Span]],
    main: list[Span],
    others: list[Span],
    forms: list[str],
    pronouns: Pronouns,
) -> list[Mention]:
    """The mentions of the clusters that name a person."""
    main_places, other_places = (
        {place for span in spans for place in range(*span)} for spans in (main, others)
    )
    mentions = []
    for cluster in clusters:
        is_main = any(_is_name(span, main_places, forms) for span in cluster)
        if is_main or any(_is_name(span, other_places, forms) for span in cluster):
            for start, end in cluster:
                is_pronoun = end == start + 1 and forms[start].lower() in pronouns.forms
                mentions.append(Mention(start, is_main, is_pronoun))
    return mentions


def _is_name(mention: Span, name_places: set[int], forms: list[str]) -> bool:
    """Whether it is like "Dr Curie" or "Curie, a chemist", and not like "Curie's husband"."""
    places = range(*mention)
    start = next((place for place in places if place in name_places), None)
    if start is None:
        return False
    end = next((place for place in range(start, mention.end) if place not in name_places), None)
    rest = [] if end is None else forms[end : mention.end]
    ends_there = not rest or rest[0] in ",(" or (len(rest) == 1 and rest[0] in _POSSESSIVE_ENDINGS)
    # A title or a noun may come first, but "of" or "and" makes the mention someone else's.
    before = forms[mention.start : start]
    return ends_there and not (before and before[-1].islower() and len(before[-1]) <= 4)
