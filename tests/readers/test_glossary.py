import pytest

import spacy_parabreak
from spacy_parabreak import ParabreakError
from spacy_parabreak.readers.glossary import Glossary
from spacy_parabreak.text.source import Source, Timing

pytestmark = pytest.mark.filterwarnings("ignore:.*glossary changed")
LINES = ["\ufeffPectra", "", "# forks", "petra = Pectra", "pure dos=PeerDAS", "npm", "C++", "Don"]


@pytest.mark.parametrize(
    ("heard", "right"),
    [
        ("PETRA and pectra's petra-based plan", "Pectra and Pectra's Pectra-based plan"),
        ("Pure\ndos. NPM and c++ work.", "PeerDAS. npm and C++ work."),
        ("petrarch, pure\n\ndos, i don't", None),
        ("petra.org, https://x.org/petra, petra@x.org, `petra`", None),
        ("我们用petra升级", "我们用Pectra升级"),
    ],
)
def test_matches_ignore_case_and_take_the_spelling(heard, right):
    assert Glossary(LINES).applied(Source(heard)).text == (right or heard)


def test_the_longest_match_wins_and_nothing_is_replaced_twice():
    glossary = Glossary(["york=Yorke", "new york=New York", "a=b", "b=c"])
    assert glossary.applied(Source("new york york a")).text == "New York Yorke b"


def test_a_name_has_the_times_of_its_words_and_the_count_is_told():
    timings = [Timing(0, 4, 0, 1), Timing(5, 8, 1, 2), Timing(9, 14, 2, 3)]
    source = Source("pure dos petra", timings=timings, word_times=True)
    with pytest.warns(UserWarning, match="changed 3 words"):
        found = Glossary(LINES).applied(source)
    assert [found.times(*span) for span in found.names] == [(0, 2), (2, 3)]


def test_no_mark_break_or_capital_touches_a_name():
    name = "thank you so we left"
    source = Glossary([name]).applied(Source(f"{name} was the song and it was long " * 6))
    found = spacy_parabreak.split(source, "en", model="fast", punctuate=True, threshold=0.001)
    assert sum(each.count(name) for each in found) == 6


@pytest.mark.parametrize(
    ("lines", "cause"),
    [("Pectra", "a list"), (["a", "=b"], "Line 2"), ([1], "string"), (["a=B", "A=C"], "both")],
)
def test_a_faulty_glossary_is_refused(lines, cause):
    with pytest.raises(ParabreakError, match=cause):
        Glossary(lines)
