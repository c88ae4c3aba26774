import numpy as np
import pytest

from spacy_parabreak.text.matches import Matches


def test_measures_are_fractions():
    matches = Matches(correct=2, predicted=4, true=5)
    assert (matches.precision, matches.recall, matches.ratio) == (0.5, 0.4, 0.8)
    assert matches.f1 == pytest.approx(4 / 9)


def test_flags_and_offsets_count_alike():
    predicted, true = np.array([1, 1, 0, 0], bool), np.array([0, 1, 1, 1], bool)
    assert Matches.of_flags(predicted, true) == Matches.of_offsets({0, 1}, {1, 2, 3}) == (1, 2, 3)


def test_documents_are_pooled():
    assert Matches.total([Matches(1, 2, 3), Matches(0, 4, 1)]) == (1, 6, 4)


def test_no_breaks_score_zero():
    nothing = Matches.total([])
    assert (nothing.precision, nothing.recall, nothing.f1, nothing.ratio) == (0, 0, 0, 0)
