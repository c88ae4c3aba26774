import pytest

from spacy_parabreak.languages import LanguageData
from spacy_parabreak.sentences.unpunctuated.stretches import find_stretches

PROSE = "It rained, and we stayed in. Nobody minded. "


@pytest.mark.parametrize("case", [str.lower, str.capitalize, str.upper, str.title])
def test_a_whole_text_is_noticed_in_any_case(talk, english, case):
    assert find_stretches(f" {case(talk)}", english) == [(1, len(talk) + 1)]


@pytest.mark.parametrize("case", [str.lower, str.capitalize])
def test_a_stretch_between_punctuated_sentences(talk, english, case):
    text = f"{PROSE}{case(talk)}. {PROSE}"
    assert find_stretches(text, english) == [(len(PROSE), len(text) - len(PROSE))]


@pytest.mark.parametrize(
    "stray", ["mr. smith", "Dr. Who", "the u.s. army", "3.5", "1,000", "a.com"]
)
def test_a_dot_that_ends_no_sentence_ends_no_stretch(talk, english, stray):
    text = f"well {stray} {talk} {stray} said so"
    assert find_stretches(text, english) == [(0, len(text))]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "   ",
        "." * 500,
        "a short line with no stop",
        PROSE * 50,
        PROSE.lower() * 50,
        PROSE + "We bought " + "a loaf of bread and some cheese, " * 60 + "and left. " + PROSE,
        "We bought " + "a loaf of bread and some cheese; " * 60,
        "We walked " + "on and on " * 22 + "until dark.",
        "雨が降った。私たちは家にいた。" * 40,
        "बारिश हुई और हम घर पर रहे। " * 40,
    ],
)
def test_punctuated_text_is_left_alone_however_long_its_sentences(english, text):
    assert find_stretches(text, english) == []


def test_a_greek_question_mark_is_a_stop():
    text = "πού πηγαίνεις τόσο αργά; " + "πάω στο σπίτι " * 30
    assert find_stretches(text, LanguageData.load("el")) == [(text.index("πάω"), len(text))]
