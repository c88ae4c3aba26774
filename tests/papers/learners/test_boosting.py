import numpy as np
import pytest

from spacy_parabreak.errors import ParabreakError
from spacy_parabreak.features.base import Categories, FeatureTable, Numbers, Texts
from spacy_parabreak.papers.learners.boosting import Ensemble, build_boosted_stumps, fit_ensemble
from spacy_parabreak.papers.learners.boosting.candidates import MAX_THRESHOLDS, find_candidates
from spacy_parabreak.papers.learners.distances import with_gold_distances
from spacy_parabreak.papers.learners.instances import Instances
from spacy_parabreak.scoring.learner import LabelledTable


def every_test(examples):
    """A row for each test that a stump may make, and a column for each instance."""
    values = {
        name: [value for table, _ in examples for value in table.columns[name].values[1:]]
        for name in examples[0].table.columns
    }
    tests = [np.array(values["length"]) > limit for limit in sorted(set(values["length"]))[:-1]]
    tests += [np.array(values["mark"]) == mark for mark in ".?!"]
    for texts in (values["words"], values["first"]):
        ngrams = [
            {tuple(text[i : i + n]) for n in (1, 2, 3) for i in range(len(text))} for text in texts
        ]
        tests += [[ngram in each for each in ngrams] for ngram in sorted(set().union(*ngrams))]
    return np.array([test for test in tests if sum(test) >= 3])


def textbook_adaboost(tests, labels, n_rounds):
    margins = np.zeros(len(labels))
    for _ in range(n_rounds):
        weights = np.exp(np.where(labels, -margins, margins))
        weights /= weights.sum()
        plus, minus = (
            np.stack([~tests, tests]) @ (weights * chosen) for chosen in (labels, ~labels)
        )
        best = np.sqrt(plus * minus).sum(axis=0).argmin()
        smoothing = 1 / len(labels)
        votes = np.log((plus[:, best] + smoothing) / (minus[:, best] + smoothing)) / 2
        margins += votes[tests[best].astype(int)]
    return margins


def test_the_fast_rounds_equal_textbook_adaboost(noisy_tables):
    examples = noisy_tables(60, seed=0)
    instances = Instances(examples)
    ensemble = fit_ensemble(instances, 150)
    found = np.concatenate([ensemble.log_odds(table)[1:] for table, _ in examples])
    expected = 2 * textbook_adaboost(every_test(examples), instances.labels, 150)
    assert found == pytest.approx(expected, abs=1e-6)


def test_dev_chooses_the_round_with_the_fewest_errors(noisy_tables):
    train, dev = (noisy_tables(30, seed, distances=True) for seed in (0, 1))
    stumps = fit_ensemble(Instances(train), 40).stumps

    def errors(n_rounds):
        ensemble = Ensemble(stumps[:n_rounds])
        found = [ensemble.log_odds(with_gold_distances(example)) > 0 for example in dev]
        return sum((a != b.breaks)[1:].sum() for a, b in zip(found, dev, strict=True))

    chosen = Ensemble(stumps).with_fewest_errors(dev).stumps
    assert chosen == stumps[: min(range(1, 41), key=errors)]
    assert 1 < len(chosen) < 40


def test_each_cutoff_measures_distance_from_its_own_breaks(noisy_tables):
    ensemble = fit_ensemble(Instances(noisy_tables(30, 0, distances=True)), 30)
    table = noisy_tables(1, seed=1, distances=True)[0].table
    eager, wary = ensemble.log_odds(table, -1.0), ensemble.log_odds(table, 1.0)
    for cutoff, found in ((-1.0, eager), (1.0, wary)):
        seen = with_gold_distances(LabelledTable(table, found > cutoff))
        assert found == pytest.approx(ensemble.log_odds(seen))
    assert eager.sum() < wary.sum()


def test_ngrams_are_frequent_and_stay_inside_a_sentence():
    candidates = find_candidates(Texts([["a", "b", "c", "d"], [], ["a"]] * 3))
    assert ("b", "c", "d") in candidates.tests
    assert ("d", "a") not in candidates.tests
    assert find_candidates(Texts([["a", "a", "a"], ["a"]])).tests == []


def test_many_distinct_numbers_get_thresholds_at_quantiles():
    candidates = find_candidates(Numbers(np.arange(5000, dtype=np.float32)))
    assert 900 < len(candidates.tests) <= MAX_THRESHOLDS
    assert (candidates.tests[-1], candidates.tests[0] > 4990) == (0.5, True)


@pytest.mark.parametrize("column", [Numbers(np.ones(5, np.float32)), Texts([[]] * 5)])
def test_a_feature_that_never_varies_gives_the_prior(column):
    table = FeatureTable(5, {"same": column})
    example = LabelledTable(table, np.array([True, False, False, True, False]))
    log_odds = fit_ensemble(Instances([example])).log_odds(table)
    assert log_odds == pytest.approx(np.log(1 / 3))


def test_text_that_one_stump_separates_keeps_finite_scores():
    table = FeatureTable(40, {"mark": Categories(list("!...") * 10)})
    breaks = np.arange(40) % 4 == 0
    log_odds = fit_ensemble(Instances([LabelledTable(table, breaks)])).log_odds(table)
    assert np.isfinite(log_odds).all()
    assert ((log_odds > 0) == breaks).all()


def test_no_rounds_is_an_error():
    with pytest.raises(ParabreakError, match="max_rounds"):
        build_boosted_stumps(max_rounds=0)
