import math

import numpy as np
import pytest

from spacy_parabreak.scoring.pauses import pause_log_odds
from spacy_parabreak.text.hints import Hints

STARTS = [10, 20, 30, 40, 50]


def evidence(seconds, word_times=True):
    pauses = list(zip(STARTS, seconds, strict=True))
    return pause_log_odds(STARTS, Hints(pauses=pauses, word_times=word_times))


@pytest.mark.parametrize("word_times", [True, False])
def test_a_long_pause_speaks_for_a_break_and_a_short_one_against(word_times):
    log_odds = evidence([0.5, 0.0, 0.5, 3.0, 0.5], word_times)
    assert log_odds[1] < 0 < log_odds[3] == log_odds.max()


@pytest.mark.parametrize("seconds", [0.0, 2.0])
def test_pauses_that_are_all_alike_say_nothing(seconds):
    assert evidence([seconds] * 5) == pytest.approx(0, abs=1e-6)


def test_a_pause_inside_a_sentence_says_nothing():
    assert not pause_log_odds(STARTS, Hints(pauses=[(15, 60.0), (55, 0.0)])).any()


def test_no_pauses_and_no_gaps():
    assert pause_log_odds(STARTS, Hints()).tolist() == [0] * 5
    assert pause_log_odds([], Hints(pauses=[(3, 1.0)])).tolist() == []


def test_absurd_times_give_bounded_evidence():
    assert np.abs(evidence([-5.0, 1e12, math.nan, math.inf, 0.2])).max() < 4
