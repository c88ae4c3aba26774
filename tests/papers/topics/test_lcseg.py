import math
import random

import numpy as np
import pytest

from spacy_parabreak.papers.topics import LCseg


def topics(*lengths):
    return [[f"a{topic}", f"b{topic}"] for topic, n in enumerate(lengths) for _ in range(n)]


def test_cohesion_worked_by_hand():
    # "a" runs over sentences 0 to 2 and "b" over 2 and 3. "c" is never repeated.
    a, b = 2 * math.log(4 / 3), 2 * math.log(4 / 2)
    cohesion = LCseg(window=1).cohesion([["a"], ["c"], ["a", "b"], ["b"]])
    assert cohesion == pytest.approx([1, a / math.hypot(a, b), b / math.hypot(a, b)], abs=1e-5)


@pytest.mark.parametrize(("hiatus", "window"), [(11, 2), (2, 1), (3, 3)])
def test_cohesion_equals_the_definition(hiatus, window):
    rng = random.Random(0)
    text = [rng.choices("abcdefghijklmnopqrst", k=rng.randrange(4)) for _ in range(60)]
    chains = []
    for term in {term for sentence in text for term in sentence}:
        chains.append([])
        for index in [i for i, sentence in enumerate(text) for each in sentence if each == term]:
            if chains[-1] and index - chains[-1][-1] - 1 >= hiatus:
                chains.append([])
            chains[-1].append(index)

    def scores(start, end):
        return np.array(
            [
                len(c) * math.log(60 / (c[-1] - c[0] + 1)) * (c[0] < end and c[-1] >= start)
                for c in chains
                if len(c) > 1
            ]
        )

    expected = []
    for gap in range(1, 60):
        a, b = scores(gap - window, gap), scores(gap, gap + window)
        expected.append(a @ b / (np.linalg.norm(a) * np.linalg.norm(b) or 1))
    assert LCseg(hiatus=hiatus, window=window).cohesion(text) == pytest.approx(expected, abs=1e-5)


def test_boundaries_fall_where_the_vocabulary_changes():
    assert np.flatnonzero(LCseg().segment(topics(6, 6, 6))).tolist() == [0, 6, 12]


def test_a_shallow_valley_is_passed_over():
    text = topics(6, 6, 6, 6)
    for sentence in text[12:]:
        sentence.append("shared")
    assert np.flatnonzero(LCseg().segment(text)).tolist() == [0, 6, 12]
    assert np.flatnonzero(LCseg(alpha=2).segment(text)).tolist() == [0, 6, 12, 18]


@pytest.mark.parametrize("text", [[], [[]], [["a"]], [[]] * 9, topics(9)])
def test_a_text_without_change_is_one_topic(text):
    assert LCseg().segment(text).tolist() == [i == 0 for i in range(len(text))]


def test_fitting_finds_short_paragraphs():
    text, breaks = topics(*[2] * 10), np.arange(20) % 2 == 0
    assert LCseg().segment(text).tolist() != breaks.tolist()
    assert LCseg.fit([(text, breaks)]).segment(text).tolist() == breaks.tolist()
