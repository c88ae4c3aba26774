import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_parabreak.languages import LanguageData
from spacy_parabreak.readers.tidy import SpeechTable, _without, hesitations, stutters, tidied
from spacy_parabreak.text.source import Block, Source, Timing, Turn

pytestmark = pytest.mark.filterwarnings("ignore:.*tidy removed")

ENGLISH = LanguageData.load("en")
CHANGED = [
    ("en", "Um, so we left. Uh... then it rained.", "So we left. Then it rained."),
    ("en", "I was, uh, going home, um.", "I was going home."),
    ("en", "We need, um, uh, more time.", "We need more time."),
    ("en", "Well, um, it rained. If so, er, we stay.", "Well, it rained. If so, we stay."),
    ("en", "Buy apples, um, pears, and figs.", "Buy apples, pears, and figs."),
    ("en", "so ummm we uh left", "so we left"),
    ("en", "It rained. Um. We left.", "It rained. We left."),
    ("en", "Is it, uh?", "Is it?"),
    ("en", 'She said, "Um, not yet."', 'She said, "Not yet."'),
    ("en", "Um, iPhones ring.", "iPhones ring."),
    ("en", "The the ferry is is late.", "The ferry is is late."),
    ("en", "I, uh, I I think we, we can.", "I think we can."),
    ("en", "It it works, and you could you could try.", "It works, and you could try."),
    ("en", "We don't. We don't know yet.", "We don't know yet."),
    ("en", "W-w-what is the prob- problem? B-but why?", "What is the problem? But why?"),
    ("en", "That is how they work. work. And more.", "That is how they work. And more."),
    ("en", "They have different different needs.", "They have different needs."),
    ("en", "The the the end. Um. Uh, so it it's over.", "The end. So it's over."),
    ("de", "Äh, ich ich glaube, ähm, dass es geht.", "Ich glaube, dass es geht."),
    ("de", "Wir haben, äh, das Buch gelesen.", "Wir haben das Buch gelesen."),
    ("fr", "Euh, je je pense que, euh, c'est bon, euh !", "Je pense que c'est bon !"),
    ("es", "Eh, ¿qué pasa con la la casa?", "¿Qué pasa con la casa?"),
]
KEPT = [
    ("en", "I like it. I like it, it works. I told you you were late."),
    ("en", "He had had enough of a very very long, long day. I know that that is so."),
    ("en", "Uh-huh. Uh oh. To err is human, said the ER nurse. It is 5 mm or 9 um wide."),
    ("en", 'He says "um" a lot. See um.edu or `um`.'),
    ("en", "We went to Bora Bora and Walla Walla over and over and over again."),
    ("en", "Dial five five 9 9. It is spelt A N N A. No, no, no. Log in in the morning."),
    ("en", "Run a t-test, re-read it, and ask a so-so co-conspirator about pre- and post-war art."),
    ("en", "We saw the end.\n\nEnd of story. Thank you. Thank you."),
    ("de", "Die Frau, die die Zeitung liest, kommt um acht. Er weiß, dass sie sie mag."),
    ("de", "Was gesagt wurde, wurde getan, mehr und mehr und immer."),
    ("en", "It is the cell, the cell wall. As to it, it is fine. However cheap it is, it is good."),
    ("it", "Si spogliò adagio adagio, a grado a grado spogliando."),
    ("fr", "Nous nous levons tôt, et vous vous couchez très très tard."),
    ("es", "Es muy muy bueno, ¿eh? Mide 5 mm."),
]


@pytest.mark.parametrize(("lang", "said", "tidy"), CHANGED)
def test_hesitations_and_stutters_go(lang, said, tidy):
    assert tidied(Source(said), lang).text == tidy


@pytest.mark.parametrize(("lang", "said"), KEPT)
def test_what_is_meant_stays(lang, said):
    assert tidied(Source(said), lang).text == said


def test_each_word_keeps_its_time_and_the_count_is_told():
    words = ["Um,", "we", "we", "left,", "uh."]
    starts = [0, 4, 7, 10, 16]
    timings = [Timing(at, at + len(words[n]), n, n + 0.5) for n, at in enumerate(starts)]
    with pytest.warns(UserWarning, match="tidy removed 3 words"):
        found = tidied(Source(" ".join(words), timings=timings, word_times=True), "en")
    assert found.text == "We left."
    assert found.times(0, 2) == (2, 2.5) and found.times(3, 7) == (3, 3.5)


def test_a_turn_of_nothing_but_hesitation_goes_whole():
    source = Source("So.\n\nUm.\n\nSo we left.", turns=[Turn(0, "A"), Turn(5, "B"), Turn(10, "C")])
    found = tidied(source, "en")
    assert (found.text, found.turns) == ("So.\n\nSo we left.", [Turn(0, "A"), Turn(5, "C")])


def test_code_is_left_alone():
    source = Source("um go go\n\nSo um we left.", blocks=[Block(0, 8, "code"), Block(10, 24)])
    assert tidied(source, "en").text == "um go go\n\nSo we left."


def test_a_language_without_a_table_is_told():
    with pytest.warns(UserWarning, match="no table for 'id'"):
        assert tidied(Source("pelan pelan"), "id").text == "pelan pelan"


PIECES = [
    "um",
    "Uh",
    "the",
    "The",
    "we",
    "go",
    "b-",
    "it's",
    ",",
    ".",
    "...",
    "?",
    '"',
    "—",
    "\n\n",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from([" ", " ", ""])), max_size=14))
def test_words_only_go_and_never_fuse(parts):
    text = "".join(map("".join, parts))
    table = ENGLISH.view(SpeechTable)
    for find in (hesitations, stutters):
        said = iter(re.findall(r"\w+", text.lower()))
        kept = re.findall(r"\w+", _without(Source(text), find(text, table)).text.lower())
        assert all(word in said for word in kept)
