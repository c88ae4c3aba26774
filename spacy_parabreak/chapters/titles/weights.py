"""The chance that each word of a chapter stands in its title."""

from functools import cache

import numpy as np

from ...scoring.calibration import sigmoid
from ..grammar import Class, is_any
from ..network import WEIGHTS, Floats, Integers, Network, as_rows, unpacked
from ..tokens import Tokens

BIAS_STEP = 1 / 8
_OPENING_TOKENS = 50


def word_chances(tokens: Tokens, edges: Integers) -> Floats:
    """For each of `tokens.term_places`. `edges` are those of the chapters, in tokens."""
    network, biases = _bundled()
    log_odds = network(word_features(tokens, edges))[:, 0]
    return sigmoid(log_odds + BIAS_STEP * biases[tokens.stems % len(biases)])


def word_features(tokens: Tokens, edges: Integers) -> Floats:
    places, terms, lexicon = tokens.term_places, tokens.terms, tokens.grammar.lexicon
    entries, classes = tokens.entries[places], tokens.classes[places]
    chapters = np.searchsorted(edges, places, side="right") - 1
    n_chapters, lengths = len(edges) - 1, np.diff(edges)[chapters]
    offsets = places - edges[chapters]
    # A use is all that one chapter has of one term.
    keys, firsts, uses, counts = np.unique(
        terms * n_chapters + chapters, return_index=True, return_inverse=True, return_counts=True
    )
    n_uses = np.bincount(terms)[terms]
    used_terms = keys // n_chapters
    count, n_holders = counts[uses], np.bincount(used_terms)[terms]
    sentences = np.searchsorted(tokens.sentence_edges, places, side="right")
    sentences -= np.searchsorted(tokens.sentence_edges, edges, side="right")[chapters]

    def mean(values: np.ndarray) -> Floats:
        return np.bincount(uses, values)[uses] / count

    pairs = np.unique(uses * len(keys) + np.roll(uses, -1), return_inverse=True)[1]
    n_pairs = np.log(np.bincount(pairs)[pairs])
    columns = [
        np.log(count),
        count / n_uses,
        np.log(n_uses),
        n_holders / n_chapters,
        np.log(min(n_chapters, 30)),
        np.log(lengths),
        chapters == 0,
        (used_terms != np.roll(used_terms, 1))[uses],
        (keys == np.roll(keys, 1) + 1)[uses],
        np.log1p(offsets[firsts][uses]),
        np.minimum(sentences[firsts][uses], 3),
        np.log1p(offsets),
        mean(offsets / lengths),
        np.log1p(count * mean(offsets < _OPENING_TOKENS)),
        np.maximum(n_pairs, np.roll(n_pairs, 1)),
        mean(classes <= Class.NAME),
        mean(entries["is_capital"]),
        mean(tokens.classes[places - 1] == Class.ARTICLE),
        mean(is_any(tokens.classes[places - 1], Class.PREPOSITION, Class.OF)),
        mean(tokens.classes[places + 1] == Class.AUXILIARY),
        mean(tokens.classes[places + 1] == Class.MARK),
        *(classes == each for each in range(Class.NUMBER + 1)),
        np.minimum(entries["length"], 14),
        entries["is_unspaced"],
        lexicon is not None,
        10 * tokens.rarity * (lexicon is not None),
    ]
    return as_rows(columns, len(places))


@cache
def _bundled() -> tuple[Network, Integers]:
    """The biases say by its stem that "history" suits a title, and "single" does not."""
    state = unpacked((WEIGHTS / "titles.bin").read_bytes())
    return Network(state["layers"]), state["biases"]
