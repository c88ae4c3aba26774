from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_parabreak.settings import Settings

seeded = settings(derandomize=True, max_examples=400, deadline=None)


@st.composite
def documents(draw, max_size=8):
    rows = st.tuples(st.integers(1, 63), st.integers(1, 30), st.sampled_from([False] * 5 + [True]))
    steps, n_words, kept = map(
        np.array, zip(*draw(st.lists(rows, min_size=1, max_size=max_size)), strict=True)
    )
    kept[0] = True
    return steps / 64, n_words, kept


LIMITS = st.fixed_dictionaries(
    {"min_sentences": st.integers(1, 4), "max_words": st.none() | st.integers(1, 70)}
)


def rank(breaks, probabilities, n_words, kept, chosen):
    """How good a segmentation is, most important first, or None if it breaks a hard limit."""
    bounds = list(pairwise([*np.flatnonzero(breaks), len(breaks)]))
    too_long = chosen.max_words and any(
        b - a > 1 and n_words[a:b].sum() > chosen.max_words for a, b in bounds
    )
    if too_long or (kept & ~breaks).any():
        return None
    return (
        -abs(len(bounds) - chosen.n_paragraphs) if chosen.n_paragraphs else 0,
        -sum(b - a < chosen.min_sentences for a, b in bounds),
        (probabilities - (chosen.threshold or 0))[breaks].sum(),
    )


@seeded
@given(
    documents(),
    LIMITS,
    st.builds(dict, threshold=st.integers(0, 16).map(lambda step: step / 16))
    | st.builds(dict, n_paragraphs=st.integers(1, 9)),
)
def test_no_segmentation_is_better_than_the_decoders(decode, document, limits, density):
    chosen = Settings(**limits, **density)
    every = (
        np.array([True, *rest]) for rest in product([False, True], repeat=len(document[0]) - 1)
    )
    best = max(filter(None, (rank(breaks, *document, chosen) for breaks in every)))
    assert rank(decode(*document, chosen), *document, chosen) == best


@seeded
@given(documents(max_size=40), LIMITS, st.floats(0, 1), st.floats(0, 1))
def test_higher_threshold_never_gives_more_paragraphs(decode, document, limits, first, second):
    low, high = (
        decode(*document, Settings(threshold=threshold, **limits)).sum()
        for threshold in sorted([first, second])
    )
    assert high <= low


@seeded
@given(documents(max_size=40), LIMITS, st.none() | st.integers(1, 200))
def test_hard_limits_hold_by_default_and_with_a_target(decode, document, limits, target_words):
    chosen = Settings(target_words=target_words, **limits)
    assert rank(decode(*document, chosen), *document, chosen) is not None


@pytest.fixture
def starts(decode):
    def run(probabilities, n_words=10, kept=(), **chosen):
        flags = np.isin(np.arange(len(probabilities)), [0, *kept])
        counts = np.full(len(probabilities), n_words)
        return np.flatnonzero(decode(probabilities, counts, flags, Settings(**chosen))).tolist()

    return run


def test_extreme_thresholds_give_one_paragraph_or_all(starts):
    assert starts([1.0, 0.0, 1.0], threshold=1) == [0]
    assert starts([1.0, 0.0, 1.0], threshold=0) == [0, 1, 2]


def test_only_long_stretches_between_kept_breaks_are_split(starts):
    probabilities = [0.9] * 8
    assert starts(probabilities, n_words=50, kept=[3]) == [0, 3, 4, 5, 6, 7]
    assert starts(probabilities, n_words=50, kept=[3], threshold=0.5) == list(range(8))


@pytest.mark.parametrize("limits", [{}, {"min_sentences": 2}, {"max_words": 90}])
def test_target_words_is_met_evenly_where_all_gaps_are_alike(starts, limits):
    found = starts([0.3] * 100, target_words=50, **limits)
    assert len(found) == 20
    assert np.diff(found).max() <= 9


def test_huge_settings_do_not_overflow(starts):
    huge = 10**30
    assert starts([0.9] * 3, min_sentences=huge, max_words=huge) == [0]
    assert starts([0.1] * 3, n_paragraphs=huge) == [0, 1, 2]
    assert starts([0.9] * 3, target_words=huge) == [0]
