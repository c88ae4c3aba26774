"""How far the words after each paragraph's start are those before it, in linear time.

Widths are in terms, which are about two words in five.
"""

import numpy as np

from ..text.running import running_mean
from .grammar import Class
from .network import Floats, Integers
from .sums import centred, window_means
from .tokens import Tokens

_OVERLAP_WIDTHS = (12, 35, 120)
_FIELD_WIDTHS = np.array([(12, 35, 100, 80, 12), (12, 35, 100, 12, 80)])[:, :, None]
_N_FIELD_COLUMNS = 8
_NEARBY, _MEMORY, _FAR = 120, 400, 1 << 30
_OPENING = 25


def cohesion_columns(tokens: Tokens) -> list[Floats]:
    terms, rarity = tokens.terms, tokens.rarity
    starts = np.searchsorted(tokens.term_places, tokens.paragraph_edges[:-1])
    back, ahead, leaning = _recurrence(terms)
    counts = np.bincount(terms)[terms]
    # A term that runs through the text says little, whatever the text's length.
    spread = np.sqrt(1 + counts * min(2000 / (len(terms) + 1), 1) / 4)
    weights = rarity * np.where(tokens.classes[tokens.term_places] <= Class.NAME, 1, 0.6) / spread
    columns = [each for width in _OVERLAP_WIDTHS for each in _overlap(weights, back, starts, width)]
    is_new, is_last = back > _MEMORY, ahead > _MEMORY
    # A new subject brings terms that then recur, and an old one takes its own away.
    for flags in (is_new, is_new & (ahead < 60), is_last & (back < 60), back < 25):
        values = weights * flags
        usual = values.sum() / (len(terms) + 1) + 0.01
        columns += [*window_means(values, starts, (-40, -10, 5, 15, 50)) / usual]
    leaning *= rarity
    first_terms = np.append(leaning, 0).take(starts[:, None] + np.arange(10), mode="clip")
    # A chapter often names the whole text's subject again.
    prominence = np.sqrt(counts / counts.max(initial=1))
    is_opening = np.bincount(terms[:_OPENING], minlength=len(terms))[terms] > 0
    return [
        *columns,
        *window_means(leaning, starts, (-80, -25, -8, 4, 10, 30, 80)),
        first_terms.max(axis=1),
        first_terms.min(axis=1),
        *window_means(centred(prominence), starts, (-10, 2, 6, 20)),
        *window_means(centred(is_opening), starts, (-15, 8, 30)),
        *window_means(centred(rarity), starts, (-30, -8, 8, 30)),
        *_same_field(tokens, starts),
    ]


def _recurrence(terms: Integers) -> tuple[Integers, Integers, Floats]:
    """For each use of a term: how far the last and the next are, and which side has more."""
    index, stride = np.arange(len(terms)), len(terms) + _MEMORY + 1
    keys = np.sort(terms * stride + index)
    order, steps = keys % stride, np.diff(keys)
    back, ahead = np.full((2, len(terms)), _FAR)
    back[order[1:]] = ahead[order[:-1]] = steps
    n_after = np.searchsorted(keys, keys + _NEARBY) - index
    n_before = index - np.searchsorted(keys, keys - _NEARBY) + 1
    leaning = np.empty(len(terms))
    leaning[order] = np.log(n_after / n_before)
    return back, ahead, leaning


def _overlap(weights: Floats, back: Integers, starts: Integers, width: int) -> list[Floats]:
    """Two successive uses of a term join the two sides of each place that both are near."""
    later = np.flatnonzero(back < 2 * width)
    earlier, n_places = later - back[later], len(weights) + 1
    beginnings = np.bincount(np.maximum(earlier, later - width) + 1, weights[later], n_places)
    endings = np.bincount(np.minimum(later, earlier + width) + 1, weights[later], n_places)
    before, after = window_means(weights, np.arange(n_places), (-width, width)) * width
    overlap = np.cumsum(beginnings - endings) / np.sqrt(before * after + 1)
    here, usual = overlap[starts], overlap.mean() + 0.01
    return [here, here / usual, *(window_means(overlap, starts, (-width, width)) - here) / usual]


def _same_field(tokens: Tokens, starts: Integers) -> list[Floats]:
    """The cosine of the two sides' vectors, which sees that "oak" goes on from "forest"."""
    lexicon = tokens.grammar.lexicon
    if not lexicon or not len(tokens.terms):
        return [np.zeros(len(starts))] * _N_FIELD_COLUMNS
    vectors = lexicon.vectors.take(tokens.entries["row"][tokens.term_places], axis=0)
    sums = np.zeros((len(vectors) + 1, vectors.shape[1]), dtype=np.int32)
    np.cumsum(vectors, axis=0, out=sums[1:])
    usual = (sums[-1] / len(vectors)).astype(np.float32)

    def side(ends: Integers) -> Floats:
        ends = ends.clip(0, len(vectors))
        sizes = (ends - starts).astype(np.float32)[..., None]
        return (sums[ends] - sums[starts]).astype(np.float32) - sizes * usual

    def dot(one: Floats, other: Floats) -> Floats:
        return np.einsum("wpd,wpd->wp", one, other)

    before, after = -side(starts - _FIELD_WIDTHS[0]), side(starts + _FIELD_WIDTHS[1])
    cosines = dot(before, after) / np.sqrt(dot(before, before) * dot(after, after) + 1)
    return [*cosines, *(each - running_mean(each, 2) for each in cosines[:3])]
