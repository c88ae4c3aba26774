import math
import random
from itertools import pairwise, product

import numpy as np
import pytest

from spacy_parabreak.errors import ParabreakError
from spacy_parabreak.papers.topics import UtiyamaIsahara
from spacy_parabreak.papers.topics.utiyama_isahara import SegmentLengths


def random_text(seed, n):
    rng = random.Random(seed)
    return [
        rng.choices("abcdefghijkl"[i // 3 % 4 * 3 :][:4], k=rng.randrange(12)) for i in range(n)
    ]


def cost(text, starts, prior):
    everything = [term for sentence in text for term in sentence]
    total = 0
    for start, end in pairwise([*np.flatnonzero(starts), len(text)]):
        terms = [term for sentence in text[start:end] for term in sentence]
        for term in terms:
            total += math.log((len(terms) + len(set(everything))) / (terms.count(term) + 1))
        total += prior.costs()[end - start - 1] if prior else math.log(len(everything))
    return total


@pytest.mark.parametrize("prior", [None, SegmentLengths(mean=0.7, spread=0.5)])
@pytest.mark.parametrize("seed", range(5))
def test_the_segmentation_is_the_cheapest_of_all(seed, prior):
    text = random_text(seed, 8)
    cheapest = min(cost(text, [True, *gaps], prior) for gaps in product([False, True], repeat=7))
    assert cost(text, UtiyamaIsahara(prior).segment(text), prior) == pytest.approx(cheapest)


@pytest.mark.parametrize("length", [2, 5])
def test_the_length_prior_gives_paragraphs_of_the_training_length(length):
    breaks = np.arange(60) % length == 0
    segmenter = UtiyamaIsahara.fit([(random_text(seed, 60), breaks) for seed in range(3)])
    assert segmenter.segment(random_text(9, 60)).sum() == pytest.approx(60 / length, rel=0.15)


def test_only_the_length_prior_needs_training_text():
    assert UtiyamaIsahara.fit([], length_prior=False) == UtiyamaIsahara()
    with pytest.raises(ParabreakError, match="training text"):
        UtiyamaIsahara.fit([])


@pytest.mark.parametrize("text", [[], [[]], [["a"]], [[]] * 5])
def test_a_text_with_nothing_to_go_by_is_one_segment(text):
    assert UtiyamaIsahara().segment(text).tolist() == [i == 0 for i in range(len(text))]
