import pickle

import numpy as np
import pytest

from spacy_parabreak.errors import ParabreakError
from spacy_parabreak.features.base import Distances, FeatureTable, TokenKeys
from spacy_parabreak.papers.learners.boosting import build_boosted_stumps
from spacy_parabreak.papers.learners.distances import with_gold_distances
from spacy_parabreak.papers.learners.memory import build_memory_based
from spacy_parabreak.scoring.learner import LabelledTable

each_learner = pytest.mark.parametrize("build", [build_boosted_stumps, build_memory_based])


def fitted(learner, train):
    learner.attrs["fit"](learner, train, [])
    return learner


def sized(*sizes):
    return FeatureTable(len(sizes), {"since": Distances(np.array(sizes, dtype=np.float32))})


def test_gold_distance_sums_the_sizes_since_the_break_before():
    example = LabelledTable(sized(5, 3, 2, 7, 1), np.array([True, False, True, False, False]))
    assert with_gold_distances(example).columns["since"].values.tolist() == [0, 5, 8, 2, 9]


@each_learner
def test_distance_runs_from_the_learners_own_last_break(build):
    learner = fitted(build(), [LabelledTable(sized(*[2] * 30), np.arange(30) % 3 == 0)])
    (log_odds,) = learner.predict([sized(2, 4, 6, 2, 2, 2, 2)])
    assert (log_odds[1:] > 0).tolist() == [False, True, True, False, False, True]


@each_learner
def test_saving_pickling_and_batching_change_no_score(build, noisy_tables):
    learner = fitted(build(), noisy_tables(20, seed=0, distances=True))
    tables = [example.table for example in noisy_tables(10, seed=1, distances=True)]
    expected = np.concatenate(learner.predict(tables))
    assert expected.dtype == np.float32
    assert 0.1 < (expected > 0).mean() < 0.9
    for copy in (build().from_bytes(learner.to_bytes()), pickle.loads(pickle.dumps(learner))):
        assert (np.concatenate([copy.predict([t])[0] for t in tables]) == expected).all()


@each_learner
def test_an_ignored_or_missing_feature_has_no_say(build, noisy_tables):
    train = noisy_tables(20, seed=0)
    table = noisy_tables(1, seed=1)[0].table
    fewer = FeatureTable(table.n_sentences, {k: v for k, v in table.columns.items() if k != "mark"})
    assert np.array_equal(*fitted(build(ignore=["mark"]), train).predict([table, fewer]))
    assert not np.array_equal(*fitted(build(), train).predict([table, fewer]))


@each_learner
def test_training_names_what_it_cannot_use(build, noisy_tables):
    train = noisy_tables(3, seed=0)
    with pytest.raises(ParabreakError, match="no feature 'colour' to ignore"):
        fitted(build(ignore=["colour"]), train)
    with pytest.raises(ParabreakError, match="Only some training documents"):
        fitted(build(), train + noisy_tables(1, seed=0, distances=True))
    with pytest.raises(ParabreakError, match="several paragraphs"):
        fitted(build(), [LabelledTable(sized(1, 1), np.array([True, False]))])
    keys = TokenKeys(np.zeros((3, 1), np.uint32), np.ones(3, np.int32))
    with pytest.raises(ParabreakError, match="Only the network"):
        fitted(build(), [LabelledTable(FeatureTable(3, {"keys": keys}), np.arange(3) < 2)])
