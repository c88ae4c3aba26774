"""The spans that could stand as a title, and how well each reads whatever it is about.

A group is a noun with what describes it: "harvester ants". A phrase is up to three linked groups,
perhaps after an article or a gerund, or else a clause that a question word opens.
"""

from typing import NamedTuple

import numpy as np

from ..grammar import SENTENCE_END, Class, is_any, word_key
from ..network import Floats, Integers
from ..sums import span_sums
from ..tokens import Tokens

FEWEST_WORDS, MOST_WORDS = 2, 8
_MOST_GROUPS = 3
_PADDING = 3
_FEWEST_LABELS = 3
_LISTED_CLASSES = range(Class.ARTICLE, Class.QUESTION + 1)

# The natural logarithm of the share of its worth that a phrase keeps.
_LINK_FORMS = {Class.OF: 0.15, Class.AND: -0.15, Class.PREPOSITION: -0.2}
_LONE_NOUN = -0.6
_VAGUE = -0.6
_CUT_SHORT = -0.7
_RUNS_ON = -0.25
_NO_ARTICLE = -0.35
_INFLECTED = -0.5
_NUMBER = -0.4
_DOUBT = -2.0
_GERUND = 0.05
_CLAUSE = 0.1


class Phrases(NamedTuple):
    starts: Integers
    ends: Integers
    forms: Floats


def find_phrases(tokens: Tokens) -> Phrases:
    # Of all articles and links, only those that the table lists suit a title.
    is_unfit = ~tokens.entries["is_listed"] & is_any(tokens.classes, *_LISTED_CLASSES)
    # Looking a few tokens past either end of the text finds marks.
    padding = np.full(_PADDING, Class.MARK, dtype=np.uint8)
    classes = np.append(np.where(is_unfit, Class.OTHER, tokens.classes), padding)
    if links := tokens.grammar.links_after_nouns:
        may_link = is_any(tokens.entries["key"][1:], *links) & (tokens.classes[:-1] <= Class.NAME)
        classes[np.flatnonzero(may_link) + 1] = Class.OF
    found = [*_noun_phrases(tokens, classes), _clauses(tokens, classes)]
    starts, ends, forms = map(np.concatenate, zip(*found, strict=True))
    sizes = tokens.words_before[ends] - tokens.words_before[starts]
    costs = _VAGUE * tokens.entries["is_vague"] + _NUMBER * (tokens.classes == Class.NUMBER)
    forms += span_sums(costs + _DOUBT * tokens.doubts, starts, ends)
    fits = (sizes >= FEWEST_WORDS) & (sizes <= MOST_WORDS)
    kept = np.flatnonzero(fits & ~_is_aside(tokens, starts, ends))
    kept = kept[np.argsort(starts[kept], kind="stable")]
    return Phrases(starts[kept], ends[kept], forms[kept])


def _is_aside(tokens: Tokens, starts: Integers, ends: Integers) -> Integers:
    """A speaker's label that stayed in the text, or a note such as "[audience laughs]"."""
    keys = tokens.entries["key"]
    before_colons = np.flatnonzero(is_any(keys[1:], *map(word_key, ":：")))
    _, kinds, counts = np.unique(keys[before_colons], return_inverse=True, return_counts=True)
    is_label = np.zeros(len(keys), dtype=bool)
    is_label[before_colons] = counts[kinds] >= _FEWEST_LABELS
    is_opened = is_any(keys[starts - 1], *map(word_key, "[(（"))
    return is_label[ends - 1] | (is_opened & is_any(keys[ends], *map(word_key, "])）")))


def _groups(classes: Integers) -> tuple[Integers, Integers]:
    is_noun = classes <= Class.NAME
    is_number = classes == Class.NUMBER
    is_part = is_noun | is_number | (classes == Class.ADJECTIVE)
    # An adjective after a noun starts something else.
    goes_on = is_part & np.roll(is_part, 1) & ~((classes == Class.ADJECTIVE) & np.roll(is_noun, 1))
    starts = np.flatnonzero(is_part & ~goes_on)
    lasts = np.flatnonzero(is_part & ~np.roll(goes_on, -1))
    is_whole = is_noun[lasts] | (is_number[lasts] & (classes[lasts - 1] == Class.NAME))
    return starts[is_whole], lasts[is_whole] + 1


def _noun_phrases(tokens: Tokens, classes: Integers) -> list[Phrases]:
    grammar = tokens.grammar
    starts, ends = _groups(classes)
    before, after = classes[starts - 1], classes[ends]
    has_article = before == Class.ARTICLE
    has_determiner = has_article | (before == Class.DETERMINER)
    openers = starts - has_determiner - 1
    link_forms = np.full(len(starts), -np.inf)
    for link, form in _LINK_FORMS.items():
        link_forms[(after == link) & (np.roll(openers, -1) == ends)] = form

    opening = np.zeros(len(starts))
    if grammar.has_cases:
        opening += _INFLECTED * (
            is_any(classes[openers], Class.PREPOSITION, Class.OF) | (before == Class.DETERMINER)
        )
    if not grammar.lexicon and grammar.articles:
        # Without a lexicon, only the word before shows that this is a noun.
        is_sure = has_determiner | (before == Class.OF) | (classes[starts] == Class.NAME)
        opening += _NO_ARTICLE * ~is_sure
    is_unspaced = tokens.entries["is_unspaced"][ends - 1]
    closing = _CUT_SHORT * ((after == Class.OF) & ~is_unspaced)
    closing += _RUNS_ON * is_any(after, Class.ADJECTIVE, Class.GERUND)
    closing += _DOUBT * tokens.doubts[ends] * (after == Class.VERB)
    closing += _VAGUE * tokens.entries["is_vague"][ends - 1]

    found = []
    firsts, forms = np.arange(len(starts)), opening
    for n_links in range(_MOST_GROUPS):
        lasts = firsts + n_links
        start, end, form = starts[firsts], ends[lasts], forms + closing[lasts]
        # An article stays before a lone noun: "The history of radio", but "Radio waves".
        is_lone = ends[firsts] - start == 1
        takes_article = has_article[firsts] & (is_lone | (grammar.lexicon is None))
        if n_links:
            # In "found ants and the queen left", the last group opens a clause of its own.
            is_subject = is_any(after[lasts], Class.VERB, Class.AUXILIARY)
            form += _RUNS_ON * (is_subject & (classes[openers[firsts]] != Class.MARK))
        lone_form = _LONE_NOUN * (is_lone & (n_links == 0))
        found.append(Phrases(start - takes_article, end, form + lone_form))
        acts = classes[openers[firsts]] == Class.GERUND
        found.append(Phrases(openers[firsts][acts], end[acts], form[acts] + _GERUND))
        is_linked = np.isfinite(link_forms[lasts])
        firsts = firsts[is_linked]
        forms = (forms + link_forms[lasts] + _RUNS_ON * n_links)[is_linked]
    return found


def _clauses(tokens: Tokens, classes: Integers) -> Phrases:
    """As in "how ants find food". One with a pronoun leans on the sentences around it."""
    starts = np.flatnonzero(classes == Class.QUESTION)
    marks = np.flatnonzero(classes == Class.MARK)
    ends = marks[np.searchsorted(marks, starts)]
    leaning = span_sums(is_any(classes, Class.PRONOUN, Class.OTHER, Class.AND), starts, ends)
    is_whole = (leaning == 0) & (ends - starts > 2) & (classes[ends - 1] <= Class.VERB)
    is_whole &= span_sums(classes <= Class.NAME, starts, ends) > 0
    is_whole &= tokens.entries["key"].take(ends + 1, mode="clip") == word_key(SENTENCE_END)
    return Phrases(starts[is_whole], ends[is_whole], np.full(is_whole.sum(), _CLAUSE))
