"""Learn the wording around the start of a chapter."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from zlib import crc32

import numpy as np

from ...chapters.cues import N_KEYS, Cues, by_part
from ...chapters.network import Floats, Integers
from .examples import Example

_N_FOLDS = 4
_COMMON_SHARE = 0.2
_FEWEST_USES = 15


def fit_cues(examples: Sequence[Example]) -> tuple[Cues, list[Floats]]:
    """Also each example's scores by cues that were learnt without it, for the network to weigh."""
    cues = Cues(_common_words(examples), np.zeros(N_KEYS, dtype=np.float32))
    keys = np.concatenate([cues.keys(each.tokens)[1:] for each in examples])
    labels = np.concatenate([each.labels[1:] for each in examples])
    groups = sorted({each.group for each in examples})
    # With few groups, a fold may hold nearly all, so documents are dealt out by their text.
    names = [each.group if len(groups) > 2 * _N_FOLDS else each.gaps.text for each in examples]
    folds = [crc32(name.encode(errors="replace")) % _N_FOLDS for name in names]
    row_folds = np.repeat(folds, [len(each.rows) - 1 for each in examples])
    fitted = [
        _fit(keys[rows], labels[rows]) for rows in (row_folds != fold for fold in range(_N_FOLDS))
    ]
    held_out = [
        by_part(fitted[fold][cues.keys(each.tokens)])
        for each, fold in zip(examples, folds, strict=True)
    ]
    return replace(cues, weights=np.mean(fitted, axis=0)), held_out


def _common_words(examples: Sequence[Example]) -> dict[str, Integers]:
    """Those that many documents hold, in most corpora of their language: no subject's own."""
    holders: defaultdict[tuple[str, str], list[Any]] = defaultdict(list)
    for each in examples:
        holders[each.tokens.lang, each.corpus].append(np.unique(each.tokens.entries["key"]))
    votes: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for (lang, _), documents in holders.items():
        words, counts = np.unique(np.concatenate(documents), return_counts=True)
        votes[lang].update(words[counts >= max(_COMMON_SHARE * len(documents), 2)].tolist())
    n_corpora = Counter(lang for lang, _ in holders)
    return {
        lang: np.array(sorted(w for w in found if 2 * found[w] > n_corpora[lang]), dtype=np.uint32)
        for lang, found in votes.items()
    }


def _fit(keys: Integers, labels: Integers) -> Floats:
    from scipy.sparse import csr_array
    from sklearn.linear_model import LogisticRegression

    # Most paragraphs start no chapter, and a third of those say as much as all.
    is_taken = labels | (np.arange(len(labels)) % 3 == 0)
    keys, labels = keys[is_taken], labels[is_taken]
    if len(np.unique(labels)) < 2:
        return np.zeros(N_KEYS, dtype=np.float32)
    is_used = np.bincount(keys.ravel(), minlength=N_KEYS) >= min(len(keys) / 100, _FEWEST_USES)
    edges = np.arange(len(keys) + 1, dtype=np.int32) * keys.shape[1]
    columns = keys.ravel().astype(np.int32)
    table = csr_array((is_used[columns].astype(np.float32), columns, edges), (len(keys), N_KEYS))
    learner = LogisticRegression(C=0.03, max_iter=200, tol=1e-3)
    return learner.fit(table, labels).coef_[0].astype(np.float32)
