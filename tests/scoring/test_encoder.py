import pickle
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import spacy

import spacy_parabreak
from spacy_parabreak.models import bundled as weights
from spacy_parabreak.models.catalogue import MODELS
from spacy_parabreak.pipeline.segmenter import Segmenter
from spacy_parabreak.text.source import Source

EXAMPLE = Path(spacy_parabreak.__file__).with_name("example.txt").read_text("utf-8").strip()
DIALOGUES = {
    "en": ["“Where have you been all night?” she asked.", "“At the mill,” said Tom."],
    "de": ["»Wo warst du die ganze Nacht?« fragte sie.", "»In der Mühle«, sagte Karl."],
    "el": ["— Πού ήσουν όλη τη νύχτα; ρώτησε εκείνη.", "— Στον μύλο, είπε ο Γιάννης."],
}


def probabilities(nlp, text=EXAMPLE):
    return [sentence._.para_start_prob for sentence in nlp(text).sents]


def change_entry(monkeypatch, **changes):
    monkeypatch.setitem(MODELS, "accurate", replace(MODELS["accurate"], **changes))


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("paragraph_breaker", config={"weights": "accurate"})
    return nlp


@pytest.mark.parametrize("lang", DIALOGUES)
def test_each_language_parts_two_speakers(lang):
    turns = DIALOGUES[lang] * 2
    assert spacy_parabreak.split(" ".join(turns), lang, model="accurate", domain="fiction") == turns


def test_the_transformer_moves_the_probabilities_and_is_shown_as_evidence(nlp):
    assert probabilities(nlp) != pytest.approx(probabilities(spacy_parabreak.load("en")), abs=0.05)
    evidence = Segmenter("en", "accurate", {}).decide(Source(EXAMPLE), explains=True).evidence
    assert abs(evidence["transformer"]).max() > 0.5 and evidence["tokens.v1"].any()


@pytest.mark.parametrize(
    "text",
    [
        "Word",
        "... ?! …",
        "[CLS] is a token. [SEP] is one too. \u200b. \x00 And so on.",
        "A" * 50_000 + ". Then more. " + "word, " * 5000 + "end. Done.",
        " ".join(EXAMPLE.lower().replace(".", "").replace(",", "").split()),
    ],
    ids=["word", "marks", "special", "long", "bare"],
)
def test_odd_text_comes_back_whole(text):
    assert " ".join(spacy_parabreak.split(text, "en", model="accurate")) == text


def test_a_saved_pipeline_needs_no_weights_package(nlp, tmp_path, monkeypatch):
    nlp.to_disk(tmp_path)
    change_entry(monkeypatch, package="not_installed")
    assert probabilities(spacy.load(tmp_path)) == probabilities(nlp)


def test_a_pipeline_in_use_can_be_pickled(nlp):
    assert probabilities(nlp) == probabilities(pickle.loads(pickle.dumps(nlp)))


WORKERS = """
import sys, spacy_parabreak

sys.path.append(sys.argv[1])
nlp = spacy_parabreak.load("en", model="accurate")
texts = [sys.argv[2][start:] for start in range(0, 400, 100)]
alone = [[s._.para_start_prob for s in nlp(text).sents] for text in texts]
docs = nlp.pipe(texts, n_process=2, batch_size=1)
print(alone == [[s._.para_start_prob for s in doc.sents] for doc in docs])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
def test_forked_workers_agree_with_their_parent():
    folder = weights.bundled_path("en", "accurate").parents[1]
    command = [sys.executable, "-c", WORKERS, folder, EXAMPLE]
    assert subprocess.check_output(command, text=True, timeout=300) == "True\n"


@pytest.mark.parametrize(
    "missing",
    [
        {"package": "not_installed"},
        {"modules": ("absent",)},
        {"files": {"en": "of-a-later-release"}},
    ],
)
def test_a_missing_part_names_the_install_command(missing, monkeypatch):
    change_entry(monkeypatch, **missing)
    nlp = spacy.blank("en")
    nlp.add_pipe("paragraph_breaker", config={"weights": "accurate"})
    for ask in (lambda: nlp(EXAMPLE), lambda: spacy_parabreak.load("en", model="accurate")):
        with pytest.raises(ValueError, match=r"pip install '\.\[accurate\]' \./assets/accurate"):
            ask()


def test_another_language_gets_the_neutral_model():
    with pytest.warns(UserWarning, match="language-neutral"):
        nlp = spacy_parabreak.load("fi", model="accurate")
    assert nlp.get_pipe("paragraph_breaker").predictor.blend.others == ()


@pytest.mark.parametrize("lang", ["en", "de"])
def test_each_file_is_at_most_60_megabytes(lang):
    assert weights.bundled_path(lang, "accurate").stat().st_size <= 60_000_000
