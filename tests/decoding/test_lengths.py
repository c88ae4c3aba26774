"""`max_chars`, and a model's prior on paragraph length."""

from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_parabreak
from spacy_parabreak.decoding.sizes import LengthPrior
from spacy_parabreak.settings import Settings

PRIOR = LengthPrior(0.125, [(30, 0.0), (45, 0.25), (60, 0.5)])


@pytest.fixture(scope="module")
def decoded(decode):
    def run(probabilities, n_words, **chosen):
        kept = np.arange(len(n_words)) == 0
        return decode(probabilities, n_words, kept, Settings(**chosen), PRIOR)

    return run


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 63), st.integers(1, 70)), min_size=1, max_size=7))
def test_the_prior_is_weighed_exactly(decoded, rows):
    probabilities, n_words = [step / 64 for step, _ in rows], [size for _, size in rows]

    def total(breaks):
        value = sum(p - 0.5 for p, is_break in zip(probabilities, breaks, strict=True) if is_break)
        for a, b in pairwise([*np.flatnonzero(breaks), len(rows)]):
            costs = (cost for most, cost in PRIOR.steps if sum(n_words[a:b]) <= most)
            value -= PRIOR.single_cost if b - a == 1 else next(costs, np.inf)
        return value

    every = ([True, *rest] for rest in product([False, True], repeat=len(rows) - 1))
    assert total(decoded(probabilities, n_words)) == max(map(total, every))


@pytest.mark.parametrize("chosen", [{"threshold": 0.5}, {"n_paragraphs": 1}, {"min_sentences": 6}])
def test_the_user_outranks_the_prior(decoded, chosen):
    assert decoded([0.1] * 6, [20] * 6).sum() > 1
    assert decoded([0.1] * 6, [20] * 6, **chosen).sum() == 1


def test_a_bundled_model_leaves_no_wall():
    text = "The water was cold and it stayed cold for the rest of that long grey day. " * 200
    assert max(len(each.split()) for each in spacy_parabreak.split(text, "en")) <= 400


@pytest.mark.parametrize("chosen", [{}, {"n_paragraphs": 1}, {"threshold": 1}, {"max_words": 9}])
def test_max_chars_is_a_hard_limit(story, chosen):
    found = spacy_parabreak.split(story, "en", max_chars=60, **chosen)
    assert max(map(len, found)) <= 60
    assert " ".join(found) == story


def test_max_chars_counts_no_space_after_a_paragraph():
    text = "It rained. We left.   It rained. We left."
    assert spacy_parabreak.split(text, "en", max_chars=19, threshold=1) == [text[:19]] * 2


def test_max_chars_splits_a_kept_paragraph_and_text_without_punctuation():
    text = "It rained. We stayed in.\n\n" + "and then we walked down to the old harbour " * 30
    assert max(map(len, spacy_parabreak.split(text, "en", max_chars=20))) <= 20
