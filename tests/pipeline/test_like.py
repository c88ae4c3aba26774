import pickle
from functools import partial

import pytest
import spacy

import spacy_parabreak

split = partial(spacy_parabreak.split, model="fast")


@pytest.fixture(scope="module")
def styles(story):
    """The story in many paragraphs, and in few."""
    return [split(f"{story} {story}", "en", n_paragraphs=n) for n in (20, 5)]


def test_the_sample_itself_gets_its_authors_number_of_paragraphs(styles):
    for sample in styles:
        found = split(" ".join(sample), "en", like=sample)
        assert len(found) == pytest.approx(len(sample), abs=1)


def test_another_text_follows_the_sample(styles, story):
    short, long = (len(split(story[35:], "en", like=each)) for each in styles)
    assert short > long + 3


@pytest.mark.parametrize("make", ["add_pipe", "load"])
def test_the_shift_is_saved_and_the_sample_is_not(make, make_nlp, styles, story, result, tmp_path):
    sample = [*styles[0], "Zanzibar costs ${price} or 100%."]
    nlp = make_nlp(like=sample) if make == "add_pipe" else spacy_parabreak.load("en", like=sample)
    nlp.to_disk(tmp_path)
    expected = result(nlp(story))
    assert expected != result(make_nlp()(story))
    assert result(spacy.load(tmp_path)(story)) == expected
    assert split(story, model=tmp_path) == expected[0]
    assert result(pickle.loads(pickle.dumps(nlp))(story)) == expected
    assert not any(b"Zanzibar" in path.read_bytes() for path in tmp_path.rglob("*.*"))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"like": ["One.", "Two.", "Three.", "Four.", " "]}, "at least 5 paragraphs"),
        ({"like": "One.\n\nTwo."}, "like must be a list of paragraphs"),
        ({"like": ["One."] * 5, "threshold": 0.5}, "threshold and like each decide"),
        ({"like": ["One. " * 100_000] * 5}, "at most 2,000,000 characters"),
    ],
)
def test_a_bad_sample_is_named(settings, message):
    with pytest.raises(ValueError, match=message):
        split("It rained.", "en", **settings)
