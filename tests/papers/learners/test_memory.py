import shutil

import numpy as np
import pytest

from spacy_parabreak.features.base import Categories, FeatureTable
from spacy_parabreak.papers.learners.distances import with_gold_distances
from spacy_parabreak.papers.learners.instances import Instances
from spacy_parabreak.papers.learners.memory import Memory, log_odds
from spacy_parabreak.papers.learners.memory.index import Index
from spacy_parabreak.papers.learners.memory.store import gain_ratio
from spacy_parabreak.papers.studies.timbl import timbl_decisions
from spacy_parabreak.scoring.learner import LabelledTable


def table_of(rows):
    """Each row is a string with one character a feature."""
    columns = {f"f{i}": Categories([row[i] for row in rows]) for i in range(len(rows[0]))}
    return FeatureTable(len(rows), columns)


def classify(query, *, breaks, others):
    labels = np.array([True] * len(breaks) + [False] * len(others))
    instances = Instances([LabelledTable(table_of(breaks + others), labels)], first_sentences=True)
    return log_odds(Memory.of(instances), [table_of([query])])[0][0]


def test_gain_ratio_is_information_gain_over_split_info():
    labels = np.array([True, True, False, False])
    assert gain_ratio(np.array([0, 0, 1, 1]), labels) == pytest.approx(1)
    assert gain_ratio(np.array([0, 1, 2, 3]), labels) == pytest.approx(1 / 2)
    assert gain_ratio(np.array([0, 1, 0, 1]), labels) == pytest.approx(0)
    assert gain_ratio(np.array([0, 0, 0, 0]), labels) == 0


def test_all_instances_at_the_nearest_distance_vote():
    found = classify("ax", breaks=["ax", "ax", "ax"], others=["ax", "by", "by", "by"])
    assert found == pytest.approx(np.log(3.5 / 1.5))


def test_the_second_distance_settles_a_tie():
    assert classify("ax", breaks=["ax", "ay"], others=["ax", "bz", "bz", "bz"]) > 0


def test_the_commoner_class_settles_a_second_tie():
    assert classify("ax", breaks=["ax", "ay"], others=["ax", "ay", "bz"]) < 0
    assert classify("ax", breaks=["ax", "ay", "bz"], others=["ax", "ay"]) > 0


def test_unseen_values_leave_the_vote_to_everyone():
    assert classify("??", breaks=["ax"], others=["by", "cz"]) == pytest.approx(np.log(1.5 / 2.5))


@pytest.mark.skipif(not shutil.which("timbl"), reason="needs the timbl program")
@pytest.mark.parametrize("distances", [False, True])
def test_decisions_agree_with_timbl(noisy_tables, distances):
    instances = Instances(noisy_tables(150, seed=0, distances=distances))
    tables = [example.table for example in noisy_tables(60, seed=1, distances=distances)]
    found = [scores > 0 for scores in log_odds(Memory.of(instances), tables)]
    # TiMBL gets the distances that our own breaks led to.
    seen = [with_gold_distances(LabelledTable(*pair)) for pair in zip(tables, found, strict=True)]
    agreed = np.concatenate(found) == np.concatenate(timbl_decisions(instances, seen))
    assert agreed.mean() >= 0.99


@pytest.mark.parametrize(("weight", "n_nearest"), [(1e-9, 1), (0, 2)])
def test_the_smallest_weight_still_breaks_a_tie(weight, n_nearest):
    index = Index(np.array([[0, 0], [0, 1]], dtype=np.int32), np.array([0.3, weight]))
    (found,) = index.similarities(np.array([[0, 1]], dtype=np.int32))
    assert (found == found[1]).sum() == n_nearest
