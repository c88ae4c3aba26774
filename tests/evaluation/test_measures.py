import numpy as np
import pytest
import segeval
from hypothesis import assume, given
from hypothesis import strategies as st
from nltk.metrics import segmentation
from nltk.metrics.agreement import AnnotationTask
from scipy.stats import chi2_contingency

from spacy_parabreak.evaluation.measures import measure
from spacy_parabreak.evaluation.outcome import Outcome, Units
from spacy_parabreak.evaluation.significance import chi_squared, compare, f1_interval, f1_test
from spacy_parabreak.text.matches import Matches


def outcome_of(*documents):
    """Each document is a pair of strings with one character a gap: true breaks, then predicted."""
    gold, predicted = (
        np.array([flag == "1" for document in documents for flag in "1" + document[side]])
        for side in (0, 1)
    )
    is_first = np.array([i == 0 for gaps, _ in documents for i in range(len(gaps) + 1)])
    return Outcome(gold, predicted, is_first)


def masses(gaps):
    return tuple(len(run) + 1 for run in gaps.split("1"))


gap_pairs = st.integers(6, 40).flatmap(
    lambda n: st.tuples(*[st.text("01", min_size=n, max_size=n)] * 2)
)


@given(gap_pairs, st.integers(1, 5))
def test_window_measures_equal_nltk_and_segeval(pair, window):
    gold, predicted = pair
    scores = measure(outcome_of(pair), window=window)
    assert scores.window_diff == pytest.approx(segmentation.windowdiff(gold, predicted, window))
    assert scores.pk == pytest.approx(segmentation.pk(gold, predicted, window))
    for name in ("window_diff", "pk"):
        expected = getattr(segeval, name)(masses(predicted), masses(gold), window_size=window)
        assert getattr(scores, name) == pytest.approx(float(expected))


@given(gap_pairs)
def test_boundary_similarity_equals_segeval(pair):
    assume("1" in "".join(pair))
    expected = segeval.boundary_similarity(*map(masses, pair))
    assert measure(outcome_of(pair)).boundary_similarity == pytest.approx(float(expected))


@given(gap_pairs)
def test_agreement_equals_nltk(pair):
    assume(len(set("".join(pair))) == 2)
    task = AnnotationTask(
        [(coder, i, flag) for coder, gaps in enumerate(pair) for i, flag in enumerate(gaps)]
    )
    scores = measure(outcome_of(pair))
    assert scores.kappa == pytest.approx(task.kappa())
    assert scores.scott_pi == pytest.approx(task.pi())
    assert scores.accuracy == pytest.approx(100 * task.avg_Ao())


def test_the_first_sentence_counts_only_on_request():
    outcome = outcome_of(("0101", "0110"), ("00", "01"))
    gaps, sentences = measure(outcome), measure(outcome, count_first=True)
    assert (gaps.precision, gaps.recall, gaps.f1) == pytest.approx((100 / 3, 50, 40))
    assert (gaps.accuracy, gaps.ratio, gaps.units) == (50, 1.5, 6)
    assert (sentences.precision, sentences.recall, sentences.units) == (60, 75, 8)
    assert sentences.window_diff == gaps.window_diff


def test_windows_and_near_misses_stay_inside_a_document():
    scores = measure(outcome_of(("001", "000"), ("000", "100")), window=2)
    assert scores.window_diff == 2 / 4
    assert scores.boundary_similarity == 0


@pytest.mark.parametrize(("gold", "window"), [("111", 1), ("00100", 2), ("0000000", 4)])
def test_the_window_is_half_the_mean_paragraph(gold, window):
    assert measure(outcome_of((gold, gold))).window == window


def test_documents_of_one_sentence_agree_and_have_no_breaks():
    scores = measure(outcome_of(("", ""), ("", "")))
    assert (scores.f1, scores.accuracy, scores.window_diff, scores.kappa) == (0, 100, 0, 1)


def test_a_break_that_the_splitter_missed_is_a_miss():
    units = Units.align([[0, 7, 20]], [[0, 10, 20]])
    scores = measure(units.outcome([np.array([True, False, True])]))
    assert (scores.precision, scores.recall, scores.units) == (100, 50, 3)


@given(st.lists(st.integers(1, 5000), min_size=4, max_size=4))
def test_chi_squared_equals_scipy(cells):
    a, b, c, d = cells
    expected = chi2_contingency([[a, b], [c, d]], correction=False)
    found = chi_squared(a, a + b, c, c + d)
    assert (found.statistic, found.p) == pytest.approx((expected.statistic, expected.pvalue))


def test_chi_squared_finds_nothing_where_a_system_made_no_break():
    assert chi_squared(0, 0, 5, 10).p == 1


def test_the_f1_test_sets_matches_against_both_kinds_of_error():
    expected = chi2_contingency([[60, 20 + 40], [45, 45 + 55]], correction=False)
    assert f1_test(Matches(60, 80, 100), Matches(45, 90, 100)).p == pytest.approx(expected.pvalue)
    assert f1_test(Matches(50, 100, 100), Matches(40, 60, 100)).p == 1  # Both have an F1 of 50.


def test_the_interval_resamples_whole_documents():
    assert f1_interval(outcome_of(*[("0101", "0110")] * 10)) == (50, 50)
    # Half the documents score 100 and half 0, so F1 is binomial with a deviation of 5.
    low, high = f1_interval(outcome_of(*[("01", "01"), ("01", "10")] * 50))
    assert (low, high) == pytest.approx((40.2, 59.8), abs=1.5)


def test_a_comparison_tests_precision_and_recall_apart():
    careful = outcome_of(*[("1010", "1000")] * 30)
    careless = outcome_of(*[("1010", "1101")] * 30)
    difference = compare(careful, careless)
    assert difference.precision_test.p < 0.001
    assert difference.recall_test.p == 1
    assert difference.f1_gain == pytest.approx(200 / 3 - 40)


def test_a_comparison_pairs_the_documents():
    outcome = outcome_of(*[("01", "01"), ("01", "10")] * 5)
    assert compare(outcome, outcome).f1_gain_interval == (0, 0)
