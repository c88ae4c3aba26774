"""The bundled encoder, by the ways that users reach it."""

import pickle
import subprocess
import sys
from pathlib import Path

import pytest
import spacy

import spacy_parabreak
from spacy_parabreak.models import bundled
from spacy_parabreak.pipeline.segmenter import Segmenter
from spacy_parabreak.text.source import Source
from spacy_parabreak.text.words import bare

EXAMPLE = Path(spacy_parabreak.__file__).with_name("example.txt").read_text("utf-8").strip()
DIALOGUES = {
    "en": ["“Where have you been all night?” she asked.", "“At the mill,” said Tom."],
    "de": ["»Wo warst du die ganze Nacht?« fragte sie.", "»In der Mühle«, sagte Karl."],
    "el": ["— Πού ήσουν όλη τη νύχτα; ρώτησε εκείνη.", "— Στον μύλο, είπε ο Γιάννης."],
}


def probabilities(nlp, text=EXAMPLE):
    return [sentence._.para_start_prob for sentence in nlp(text).sents]


@pytest.fixture(scope="module")
def nlp():
    return spacy_parabreak.load("en", model="accurate")


@pytest.mark.parametrize("lang", DIALOGUES)
def test_each_language_parts_two_speakers(lang):
    turns = DIALOGUES[lang] * 2
    assert spacy_parabreak.split(" ".join(turns), lang, domain="fiction") == turns


def test_it_is_the_default_of_the_functions_and_not_of_load(nlp):
    found = [each.probability for each in spacy_parabreak.segment(EXAMPLE, "en", threshold=0)]
    assert found == probabilities(nlp)
    assert found != pytest.approx(probabilities(spacy_parabreak.load("en")), abs=0.05)


def test_it_is_shown_as_evidence():
    evidence = Segmenter("en", "accurate", {}).decide(Source(EXAMPLE), explains=True).evidence
    assert abs(evidence["encoder"]).max() > 0.5 and evidence["tokens.v1"].any()


@pytest.mark.parametrize(
    "text",
    [
        "Word",
        "... ?! …",
        "<|startoftext|> is a token. [MASK] is one too. \u200b. \x00 And \ud800 so on.",
        "A" * 50_000 + ". Then more. " + "word, " * 500 + "end. Done.",
        bare(EXAMPLE),
        "- " * 100 + "😀 " * 100 + "\ud800 and so on",
    ],
    ids=["word", "marks", "special", "long", "bare", "wordless"],
)
def test_odd_text_comes_back_whole(text):
    assert " ".join(spacy_parabreak.split(text, "en")) == text


def test_a_saved_or_pickled_pipeline_holds_the_encoder(nlp, tmp_path, monkeypatch):
    expected = probabilities(nlp)
    nlp.to_disk(tmp_path)
    monkeypatch.delattr(bundled, "read_encoder")
    assert probabilities(spacy.load(tmp_path)) == expected
    assert probabilities(pickle.loads(pickle.dumps(nlp))) == expected


WORKERS = """
import sys, spacy_parabreak

nlp = spacy_parabreak.load("en", model="accurate")
texts = [sys.argv[1][start:] for start in range(0, 400, 100)]
alone = [[s._.para_start_prob for s in nlp(text).sents] for text in texts]
docs = nlp.pipe(texts, n_process=2, batch_size=1)
print(alone == [[s._.para_start_prob for s in doc.sents] for doc in docs])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
def test_forked_workers_agree_with_their_parent():
    command = [sys.executable, "-c", WORKERS, EXAMPLE]
    assert subprocess.check_output(command, text=True, timeout=300) == "True\n"


@pytest.mark.filterwarnings("error::UserWarning")
def test_a_language_without_training_text_is_read_and_punctuated():
    text = "kun aurinko nousi lähdimme kohti järveä matka oli pitkä mutta kukaan ei valittanut"
    (found,) = spacy_parabreak.split(text, "fi", punctuate=True)
    assert bare(found) == text
    assert "pitkä, mutta" in found and found.startswith("Kun") and found.endswith(".")


def test_best_gives_way_to_it_outside_english():
    with pytest.warns(UserWarning, match="There is no best model for 'de', so accurate is used"):
        nlp = spacy_parabreak.load("de", model="best")
    (scorer,) = nlp.get_pipe("paragraph_breaker").predictor.blend.others
    assert scorer.encoder is bundled.read_encoder()
