"""Word vectors by latent semantic analysis: words of one field point the same way."""

from collections.abc import Iterable

import numpy as np

from ...chapters.lexicon import Lexicon
from ...chapters.network import Integers

_WIDTH = 32
_PASSAGE_WORDS = 50
_FEWEST_PASSAGES = 15
_COMMONEST = 5


def fit_vectors(lexicon: Lexicon, documents: Iterable[list[str]], seed: int) -> Integers:
    """A row for each entry, in whole numbers that are larger for a rarer word."""
    from scipy.sparse import csr_array
    from sklearn.preprocessing import normalize
    from sklearn.utils.extmath import randomized_svd

    telling = {
        entry: row
        for row, entry in enumerate(lexicon.entries)
        if entry[0].isalpha() and lexicon.rarity[row] >= _COMMONEST
    }
    rows = np.array([telling[word] for words in documents for word in words if word in telling])
    passages = np.arange(len(rows)) // _PASSAGE_WORDS
    shape = (passages[-1] + 1, len(lexicon.entries))
    table = csr_array((np.ones(len(rows), dtype=np.float32), (passages, rows)), shape).sign()
    counts = table.sum(axis=0)
    is_known = counts >= _FEWEST_PASSAGES
    table = normalize((table * (is_known / np.sqrt(counts + 20)).astype(np.float32)).tocsr())
    # The first direction tells only how common a word is.
    directions = randomized_svd(table, _WIDTH + 1, n_iter=5, random_state=seed)[2][1:].T
    lengths = is_known * lexicon.rarity / 10 * np.sqrt(_WIDTH)
    return np.round(normalize(directions) * lengths[:, None]).astype(np.int8)
