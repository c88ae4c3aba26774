import random
from functools import partial
from itertools import pairwise

import numpy as np
import pytest
import spacy

import spacy_parabreak
from spacy_parabreak import load, read
from spacy_parabreak.cli.files import EXAMPLE
from spacy_parabreak.decoding import decoder
from spacy_parabreak.engine import pieces
from spacy_parabreak.pipeline import annotators, segmenter
from spacy_parabreak.settings import Settings
from spacy_parabreak.text.model_text import ModelText
from spacy_parabreak.text.source import Source

segment = partial(spacy_parabreak.segment, model="fast")
split = partial(spacy_parabreak.split, model="fast")
SENTENCES = split(EXAMPLE.read_text("utf-8"), threshold=0)
LONG = " ".join(random.Random(0).choices(SENTENCES, k=1200))
BARE = "".join(char for char in LONG[:90_000].lower() if char.isalpha() or char == " ")


@pytest.fixture
def in_pieces(monkeypatch):
    """Runs a function as it is, and again with pieces far shorter than the text."""

    def both(function):
        whole = function()
        with monkeypatch.context() as patch:
            patch.setattr(annotators, "PIECE_LENGTH", 4 * pieces.MARGIN)
            return whole, function()

    return both


def decide(source, **settings):
    return segmenter.Segmenter("en", "fast", settings).decide(source)


def assert_slices(text, paragraphs):
    assert "".join("".join(each.text for each in paragraphs).split()) == "".join(text.split())
    assert all(text[each.start_char : each.end_char] == each.text for each in paragraphs)


@pytest.mark.parametrize("text", [LONG, BARE], ids=["punctuated", "bare"])
def test_pieces_give_the_gaps_and_probabilities_of_the_whole(in_pieces, text):
    whole, pieced = in_pieces(lambda: decide(Source(text)))
    assert pieced.starts.tolist() == whole.starts.tolist()
    assert pieced.probabilities == pytest.approx(whole.probabilities, abs=0.005)


def test_a_text_in_one_piece_gets_what_the_component_gives():
    expected = [span.text for span in load("en", max_words=90)(LONG)._.paragraphs]
    assert split(LONG, "en", max_words=90) == expected


def test_settings_hold_across_the_seams(in_pieces):
    _, exact = in_pieces(lambda: split(LONG, "en", n_paragraphs=7))
    assert len(exact) == 7
    _, found = in_pieces(lambda: decide(Source(LONG), min_sentences=3, threshold=0))
    assert np.diff([*np.flatnonzero(found.breaks), len(found.breaks)]).min() == 3
    _, short = in_pieces(lambda: split(BARE, "en", max_words=30))
    assert max(len(each.split()) for each in short) <= 30


def test_a_piece_adds_no_break_of_its_own_and_loses_none(in_pieces):
    paragraphs = [" ".join(SENTENCES[start % 9 :][:4]) for start in range(300)]
    assert in_pieces(lambda: split("\n\n".join(paragraphs), "en")) == (paragraphs, paragraphs)
    assert in_pieces(lambda: split(LONG, "en", threshold=1))[1] == [LONG]


def test_speakers_pauses_and_given_sentences_reach_each_piece(in_pieces):
    texts = SENTENCES * 40
    segments = [
        {"text": text, "start": 9 * n, "end": 9 * n + 8 - n % 5, "speaker": f"S{n // 50 % 2}"}
        for n, text in enumerate(texts)
    ]
    whole, pieced = in_pieces(lambda: decide(read(segments)))
    assert pieced.probabilities == pytest.approx(whole.probabilities, abs=0.005)
    pairs = [f"{first} {second}" for first, second in pairwise(texts[:500])]
    assert in_pieces(lambda: split(sentences=pairs, threshold=0))[1] == pairs


def test_a_text_may_be_longer_than_the_pipeline_takes(tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.to_disk(tmp_path)
    text = " ".join([LONG] * (nlp.max_length // len(LONG) + 1))
    paragraphs = segment(text, model=tmp_path, max_words=200)
    assert_slices(text, paragraphs)
    assert max(len(each.text.split()) for each in paragraphs) <= 200


@pytest.mark.parametrize("unit", [" ", "\n", "\u3000", "a", "!", "a.", "(", "é", "。", "a@", "1,"])
def test_an_endless_run_is_read_by_its_edges_and_kept_whole(unit):
    text = f"It began. {unit * 500_000} It ended. That was all."
    assert len(ModelText(text).text) < 100
    paragraphs = segment(text, "en", threshold=0)
    assert_slices(text, paragraphs)
    assert paragraphs[-1].text == "That was all."


@pytest.mark.parametrize(
    ("space", "counts"), [(" ", (1, 1)), ("\n", (1, 2)), ("\n \n", (2, 2)), ("\f", (1, 2))]
)
def test_long_whitespace_is_still_the_break_that_it_was(space, counts):
    text = f"One here.{' ' * 900}{space}{' ' * 900}Two here."
    kinds = ("blank_lines", "lines")
    assert tuple(len(split(text, "en", threshold=1, keep_breaks=k)) for k in kinds) == counts


def test_a_script_without_spaces_is_no_long_token():
    text = "今日は晴れです。明日は雨でしょう。" * 50
    assert ModelText(text).text == text


@pytest.mark.parametrize("count", [1, 60, 90, 200, 400])
@pytest.mark.parametrize("min_sentences", [1, 3])
def test_a_count_of_paragraphs_needs_no_table_in_a_long_text(
    decode, monkeypatch, count, min_sentences
):
    chance = np.random.default_rng(0)
    probabilities, n_words = chance.random(300), chance.integers(5, 30, 300)
    settings = Settings(n_paragraphs=count, max_words=120, min_sentences=min_sentences)
    arguments = probabilities, n_words, np.arange(300) % 100 == 0, settings
    exact = decode(*arguments)
    monkeypatch.setattr(decoder, "_LARGEST_TABLE", 0)
    breaks = decode(*arguments)
    assert breaks.sum() == exact.sum()
    assert breaks[::100].all()
    assert np.add.reduceat(n_words, np.flatnonzero(breaks)).max() <= 120
    if min_sentences == 1 and count > 1:
        assert breaks.tolist() == exact.tolist()
