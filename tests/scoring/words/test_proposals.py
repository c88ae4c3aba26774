from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_parabreak.languages import LanguageData
from spacy_parabreak.scoring.words import propose_sentences
from spacy_parabreak.text.cuts import choose_cuts
from spacy_parabreak.text.hints import Hints
from spacy_parabreak.text.words import count_words

FRENCH = "alors aujourd'hui on va réparer une crevaison il faut dix minutes quand on sait faire "
JAPANESE = "今日は自転車のパンクを直します慣れれば十分で終わりますがチューブを傷つけないでください"
PIECES = [
    "so",
    "Now",
    "we",
    "begin",
    "(",
    ")",
    "-",
    "雨",
    "っ",
    "e\u0301",
    "[Music]",
    "\n",
    "x" * 40,
]


def sentences(text, proposal):
    return [text[start:end] for start, end in pairwise([0, *proposal.offsets, None])]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.lists(st.sampled_from(PIECES), max_size=120),
    st.sampled_from([" ", ""]),
    st.integers(1, 40),
    st.booleans(),
)
def test_no_sentence_exceeds_max_words(english, model, talk, pieces, space, max_words, has_model):
    text = f"{talk[:200]} {space.join(pieces)}"
    model = model if has_model else None
    proposal = propose_sentences(text, english, model, max_words=max_words)
    counts = list(map(count_words, sentences(text, proposal)))
    assert 1 <= min(counts) <= max(counts) <= max_words
    assert ((proposal.probabilities >= 0) & (proposal.probabilities <= 1)).all()


def test_the_bundled_model_finds_plain_sentence_starts(english, model, talk):
    starts = propose_sentences(talk, english, model).offsets
    assert {talk.index("now let's"), talk.index("the first thing")} <= set(starts)
    assert len(starts) < 20


@pytest.mark.parametrize(("lang", "text"), [("fr", FRENCH * 60), ("ja", JAPANESE * 40)])
def test_a_language_without_a_model_gets_paragraphs_of_a_natural_length(lang, text):
    proposal = propose_sentences(text, LanguageData.load(lang), None)
    breaks = proposal.offsets[proposal.probabilities > proposal.threshold]
    counts = [count_words(text[start:end]) for start, end in pairwise([0, *breaks, None])]
    assert 50 <= min(counts) <= max(counts) <= 140


def test_japanese_is_cut_after_its_verbs():
    text = JAPANESE * 10
    proposal = propose_sentences(text, LanguageData.load("ja"), None)
    assert all(each.endswith(("直します", "ください")) for each in sentences(text, proposal))


@pytest.mark.parametrize("word_times", [True, False])
def test_without_a_model_a_long_pause_draws_the_break(word_times):
    text = FRENCH * 12
    starts = [index + 1 for index, character in enumerate(text[:-1]) if character == " "]
    pauses = [
        (start, 3.0 if start == starts[76] else 0.0) for start in starts[:: 1 if word_times else 4]
    ]
    hints = Hints(pauses=pauses, word_times=word_times)
    proposal = propose_sentences(text, LanguageData.load("fr"), None, hints=hints)
    assert starts[76] in proposal.offsets[proposal.probabilities > proposal.threshold]


def test_a_kept_break_ends_a_stretch(english, model, talk):
    turn = talk.index("puncture")
    proposal = propose_sentences(talk, english, model, hints=Hints(breaks=[turn]))
    assert proposal.stretches == [(0, turn), (turn, len(talk))]
    assert turn not in proposal.offsets


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(-5, 5), st.integers(1, 3)), min_size=1, max_size=8))
def test_the_cuts_are_the_best_that_fit(items):
    gains, sizes = zip(*items, strict=True)
    fitting = [
        list(cuts)
        for n_cuts in range(len(items))
        for cuts in combinations(range(1, len(items)), n_cuts)
        if all(2 <= size <= 5 for size in np.add.reduceat(sizes, [0, *cuts]))
    ] or [[]]
    chosen = choose_cuts(gains, sizes, shortest=2, longest=5)
    assert chosen in fitting
    assert sum(gains[i] for i in chosen) == max(sum(gains[i] for i in cuts) for cuts in fitting)
