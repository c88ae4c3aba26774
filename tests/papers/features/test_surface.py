import pytest

from spacy_parabreak.features import make_group
from spacy_parabreak.features.base import Distances

STORY = ["The cat saw the dog.", "“Oh,  the dog\nran!”", "Why?", "* * *"]


def test_distance_counts_sentences_and_words(plain):
    columns = make_group("distance.v1").extract(plain(*STORY))
    assert all(isinstance(column, Distances) for column in columns.values())
    assert columns["dist_s"].values.tolist() == [1, 1, 1, 1]
    assert columns["dist_w"].values.tolist() == [5, 4, 1, 0]


def test_length_and_position(plain, values):
    assert values("length.v1", plain(*STORY)) == {"length": [5, 4, 1, 0]}
    assert values("position.v1", plain(*STORY)) == {"rel_pos": [0.25, 0.5, 0.75, 1]}


def test_words_keep_their_case_and_leave_out_punctuation(plain, values):
    assert values("first_words.v1", plain(*STORY)) == {
        "w1": [["The"], ["Oh"], ["Why"], []],
        "w2": [["The", "cat"], ["Oh", "the"], ["Why"], []],
    }
    words = values("words.v1", plain(*STORY))
    assert words["w3"][:2] == [["The", "cat", "saw"], ["Oh", "the", "dog"]]
    assert words["w_all"][1] == ["Oh", "the", "dog", "ran"]


def test_overlap_is_dices_coefficient(plain, values):
    # {the, cat, saw, dog} and {oh, the, dog, ran} share two words.
    assert values("word_overlap.v1", plain(*STORY, "...")) == {"w_over": [0, 2 * 2 / 8, 0, 0, 0]}


@pytest.mark.parametrize(
    ("text", "mark"),
    [
        ("It ended.", "."),
        ("“Did it?”", "?"),
        ("(It did!)", "!"),
        ("It ended in 1931.[4]", "."),
        ("It ended. [4] [5]", "."),
        ("It came from the U.S.", "."),
        ("She said:", ":"),
        ("Well...", "…"),
        ('"But I--"', "—"),
        ("A heading", "NA"),
    ],
)
def test_final_punctuation_is_that_of_the_previous_sentence(plain, values, text, mark):
    assert values("final_punctuation.v1", plain(text, "Next.")) == {"fin_pun": ["NA", mark]}


def test_quote_features(plain, values):
    text = plain("She rose.", "“Come.", "It is late.", "Hurry.”", "“No,” he said.", "They stayed.")
    assert values("quotes.v1", text) == {
        "quote_p": ["no", "no", "yes", "no", "yes", "yes"],
        "quote_c": ["no", "yes", "no", "yes", "yes", "no"],
        "quote_i": ["no", "no", "yes", "yes", "no", "no"],
    }


@pytest.mark.parametrize(
    ("lang", "opener", "closer"),
    [
        ("en", '"', '"'),
        ("en", "'", "'"),
        ("en", "‘", "’"),
        ("de", "„", "“"),
        ("de", "„", '"'),
        ("de", "»", "«"),
        ("de", "«", "»"),
        ("el", "«", "»"),
        ("fr", "« ", " »"),
        ("xx", "「", "」"),
    ],
)
def test_each_style_of_quotation_opens_and_closes(plain, values, lang, opener, closer):
    text = plain(f"A: {opener}One.", f"Two.{closer}", "Three.", lang=lang)
    assert values("quotes.v1", text)["quote_i"] == ["no", "yes", "no"]


@pytest.mark.parametrize(
    "text", ["It isn't so.", "The boys’ books fell.", "Get 'em now.", "'tis so.", "In the '90s."]
)
def test_an_apostrophe_is_no_quotation_mark(plain, values, text):
    columns = values("quotes.v1", plain(text, "Next."))
    assert columns["quote_c"] == columns["quote_i"] == ["no", "no"]


@pytest.mark.parametrize(
    "texts",
    [
        ["‘The boys’ books fell.", "Pick them up.’"],
        ["“He said ‘go’ to me.", "I went.”"],
        ["\"He said 'go.", 'I went."'],
        ["“One paragraph.", "“And another.”"],
    ],
)
def test_a_quotation_ends_at_its_own_closing_mark(plain, values, texts):
    assert values("quotes.v1", plain(*texts, "Done."))["quote_i"] == ["no", "yes", "no"]


def test_a_dialogue_dash_marks_direct_speech(plain, values):
    columns = values("quotes.v1", plain("— Ναι.", "Έφυγε — αργά.", lang="el"))
    assert (columns["quote_c"], columns["quote_i"]) == (["yes", "no"], ["no", "no"])
