"""How far the words after each place are those before it, at several widths, in linear time."""

import numpy as np

from .grammar import Class
from .network import Floats, Integers
from .tokens import Tokens

_WIDTHS = (12, 35, 100, 300)
"""In terms, which are about two words in five."""
_FAR = 1 << 30
_MEMORY = 400


def cohesion_columns(tokens: Tokens) -> list[Floats]:
    """Each has a value for the start of every paragraph."""
    terms = tokens.terms
    places = np.arange(len(terms))
    gaps = np.searchsorted(tokens.term_places, tokens.paragraph_edges[:-1])
    back, ahead = _distances(terms)
    weights = np.where(tokens.classes[tokens.term_places] <= Class.NAME, 1.0, 0.6) / np.sqrt(
        _nearby_counts(terms)
    )
    if lexicon := tokens.grammar.lexicon:
        weights *= lexicon.rarity[tokens.entries["row"][tokens.term_places]] / 10

    def totals(values: Floats) -> Floats:
        return np.append(0, np.cumsum(values))

    def window(sums: Floats, starts: Integers, width: int) -> Floats:
        """The sum of the `width` values from each start, or of those before it if negative."""
        return np.abs(sums.take(starts + width, mode="clip") - sums[starts])

    columns = []
    everywhere, mass = np.arange(len(terms) + 1), totals(weights)
    for width in _WIDTHS:
        # Two successive uses of a term join the two sides of each place that both are near.
        linked = np.flatnonzero(back < 2 * width)
        first = np.maximum(linked - back[linked], linked - width) + 1
        limit = np.minimum(linked, linked - back[linked] + width) + 1
        shared = np.bincount(first, weights[linked], len(terms) + 2)
        shared -= np.bincount(limit, weights[linked], len(terms) + 2)
        sides = window(mass, everywhere, width) * window(mass, everywhere, -width)
        overlap = np.cumsum(shared)[:-1] / np.sqrt(sides + 1)
        here, sums = overlap[gaps], totals(overlap)
        columns += [here, here / (overlap.mean() + 0.01)]
        for reach in (width, -width):
            columns.append((window(sums, gaps, reach) / width - here) / (overlap.mean() + 0.01))
    is_new, is_last = back > np.minimum(places, _MEMORY), ahead > _MEMORY
    # A new subject brings terms that then recur, and an old one takes its own away.
    for flags in (is_new, is_new & (ahead < 60), is_last & (back < 60), back < 25):
        sums = totals(weights * flags)
        usual = sums[-1] / (len(terms) + 1) + 0.01
        columns += [window(sums, gaps, w) / (abs(w) * usual) for w in (-40, -10, 5, 15, 50)]
    return columns


def _distances(terms: Integers) -> tuple[Integers, Integers]:
    """From each use of a term to the one before, and to the next."""
    order = np.argsort(terms * len(terms) + np.arange(len(terms)))
    steps = np.where(np.diff(terms[order]) == 0, np.diff(order), _FAR)
    back, ahead = np.full((2, len(terms)), _FAR)
    back[order[1:]] = ahead[order[:-1]] = steps
    return back, ahead


def _nearby_counts(terms: Integers) -> Floats:
    """One for a rare term, and more for one that runs through the text, whatever its length."""
    return 1 + np.bincount(terms)[terms] * min(2000 / (len(terms) + 1), 1) / 4
