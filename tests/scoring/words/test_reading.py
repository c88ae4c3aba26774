from dataclasses import dataclass, field
from functools import partialmethod

import numpy as np
import pytest

import spacy_parabreak
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.scoring.words import propose_sentences
from spacy_parabreak.scoring.words.network import CAPITAL, COMMA, HEADS, SENTENCE
from spacy_parabreak.scoring.words.reading import MarksOffer, WordReader
from spacy_parabreak.sentences.unpunctuated.units import Units


@dataclass(eq=False)
class StartsAtSo:
    """A scorer that offers marks, and keeps what it was given to read."""

    seen: list[list[str]] = field(default_factory=list)

    def offer_marks(self, lang, *, is_alone):
        return MarksOffer(read=self.read, shares=0.25, thresholds={"sentence": 0.3})

    def read(self, words):
        self.seen.append(words)
        log_odds = np.full((len(words), len(HEADS)), -8.0, dtype=np.float32)
        log_odds[[word == "so" for word in words], SENTENCE] = 8.0
        return log_odds


def units(text):
    return Units.of(text, 0, len(text))


def test_a_scorer_has_its_share_and_its_thresholds(english, model):
    words, scorer = ["it", "rained", "so", "we", "left"], StartsAtSo()
    reader = WordReader(english, model, [object(), scorer])
    expected = 0.25 * scorer.read(words) + 0.75 * model.predict(words)
    assert reader.log_odds(words) == pytest.approx(expected)
    assert reader.usage().thresholds == {**model.usage.thresholds, "sentence": 0.3}


@pytest.mark.parametrize(("lang", "stop", "comma"), [("fi", ".", ","), ("ur", "۔", "،")])
def test_a_scorer_alone_takes_the_marks_of_the_tables(lang, stop, comma):
    scorer = StartsAtSo()
    (reading,) = WordReader(LanguageData.load(lang), None, [scorer]).read([units("(a), - so है।")])
    assert scorer.seen == [["a", "so", "है"]]
    assert (reading.log_odds[:, SENTENCE] > 0).tolist() == [False, True, True, False]
    assert (reading.usage.marks.stop, reading.usage.marks.comma) == (stop, comma)


def test_nothing_reads_without_a_model(english):
    assert WordReader(english, None).read([units("a b")]) == [None]
    assert propose_sentences("a b " * 30, english, None).threshold == 0.5


def test_overlapping_pieces_and_the_whole_are_read_about_once(english):
    words = [f"w{n}" for n in np.random.default_rng(0).integers(5000, size=60_000)]
    scorer = StartsAtSo()
    reader = WordReader(english, None, [scorer])
    for part in (words[:32_000], words[28_000:], words, words):
        assert len(reader.log_odds(part)) == len(part)
    assert sum(map(len, scorer.seen)) < 1.3 * len(words)


def test_a_name_that_recurs_is_whole_everywhere(english):
    class Wavering(StartsAtSo):
        def read(self, words):
            log_odds = super().read(words)
            log_odds[[0, 1, 3, 4], CAPITAL] = log_odds[7, COMMA] = 8.0
            return log_odds

    text = "port ellen and port ellen and port ellen"
    (reading,) = WordReader(english, None, [Wavering()]).read([units(text)])
    assert (reading.log_odds[:, COMMA] < 0).all()
    assert (reading.log_odds[:, CAPITAL] > 0).tolist() == [w != "and" for w in text.split()]


@pytest.mark.filterwarnings("ignore:There are no paragraph weights")
def test_a_scorer_alone_punctuates_and_reads_each_stretch_once(monkeypatch):
    scorer = StartsAtSo()
    monkeypatch.setattr(
        WordReader, "__init__", partialmethod(with_scorer, WordReader.__init__, scorer)
    )
    text = " ".join(["so me lähdimme kotiin eilen"] * 8)
    found = spacy_parabreak.segment(text, "fi", model="fast", punctuate=True)
    assert found.text == " ".join(["So me lähdimme kotiin eilen."] * 8)
    assert scorer.seen == [text.split()]


def with_scorer(self, initialize, scorer, language, model, scorers):
    initialize(self, language, model, [scorer])
