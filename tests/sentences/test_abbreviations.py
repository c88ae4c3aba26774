import pytest
import spacy

from spacy_parabreak import split
from spacy_parabreak.languages import LanguageData

TEXT = "We met Archd. Hale at noon. He was late."


@pytest.mark.parametrize(
    ("word", "marked"),
    [
        ("Archd.", "We met Archd. Hale (Archd. Hale of York). |He left."),
        ("Archd", "We met ARCHD. HALE and the archd. Reed. |He left."),
        ("appx.", "Appx. 40 came. |They left."),
        ("Dipl.-Kfm.", "We met Dipl.-Kfm. Roth. |He left."),
        ("etc.", "Pens, ink etc. The usual."),
        ("Zap!", "We bought Zap! The Game. |It broke."),
    ],
)
def test_an_added_word_ends_no_sentence(resplit, word, marked):
    assert resplit(marked) != marked
    assert resplit(marked, LanguageData.load("en").with_abbreviations([word])) == marked


def test_the_setting_holds_for_its_own_call_only():
    assert len(split(TEXT, "en", max_words=1, abbreviations=["Archd."])) == 2
    assert len(split(TEXT, "en", max_words=1)) == 3


def test_the_setting_overrules_a_sentencizer_and_leaves_its_sentences():
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("paragraph_breaker", config={"abbreviations": ["Archd."], "max_words": 1})
    doc = nlp(TEXT)
    assert [each.text for each in doc._.paragraphs] == [
        "We met Archd. Hale at noon.",
        "He was late.",
    ]
    assert len(list(doc.sents)) == 3
