"""The component, the functions, the command and `explain` give one text the same breaks."""

import json
import random
import unicodedata
from pathlib import Path

import pytest
import spacy

import spacy_parabreak
from spacy_parabreak.pipeline import annotators
from spacy_parabreak.pipeline.segmenter import Segmenter
from spacy_parabreak.settings import Settings
from spacy_parabreak.text.source import Source
from spacy_parabreak.text.words import bare

SAMPLE = Path(__file__).parents[2] / "assets" / "de-sample"
GERMAN = " ".join(
    " ".join(path.read_text("utf-8").split()) for path in sorted(SAMPLE.glob("*.txt"))
)
ODD = ["Wir saßen im Café.", "Er rief" + "!" * 90, f"Siehe {'x' * 300} dort.", "雨。", "„Ja?“"]
SETTINGS = [
    {},
    {"threshold": 0.2},
    {"n_paragraphs": 4},
    {"max_words": 30, "min_sentences": 2},
    {"max_chars": 150},
    {"target_words": 40, "domain": "news"},
]


@pytest.fixture(scope="module")
def sentences():
    return spacy_parabreak.split(GERMAN, "de", model="fast", threshold=0)


@pytest.fixture(scope="module")
def german():
    return spacy_parabreak.load("de")


def by_component(nlp, text, settings):
    breaker = nlp.get_pipe("paragraph_breaker")
    breaker.configure(Settings(**settings), nlp)
    return nlp(text)


def by_function(text, settings):
    found = spacy_parabreak.segment(text, "de", model="fast", **settings)
    return [(each.start_char, each.end_char) for each in found], found


@pytest.mark.parametrize("seed", range(20))
def test_all_ways_in_agree(seed, sentences, german, run, tmp_path):
    chance = random.Random(seed)
    parts = chance.sample(sentences + ODD, chance.randint(1, 30))
    if chance.random() < 0.3:
        parts.append(bare(" ".join(chance.sample(sentences, 12))))
    is_one_line = seed % 2 == 0
    spaces = [" "] if is_one_line else [" ", " ", " ", "\n", "\n\n", " " * 70, "\u00a0"]
    text = "".join(part + chance.choice(spaces) for part in parts).rstrip()
    text = unicodedata.normalize(chance.choice(["NFC", "NFD"]), text)
    settings = chance.choice(SETTINGS)
    bounds, found = by_function(text, settings)
    doc = by_component(german, text, settings)
    assert [(each.start_char, each.end_char) for each in doc._.paragraphs] == bounds
    scored = doc.spans["parabreak_sentences"]
    assert {each.start_char: each._.para_start_prob for each in scored} == found.sentences
    explained = Segmenter("de", "fast", settings).decide(Source(text), explains=True)
    assert explained.starts[explained.breaks].tolist() == [start for start, _ in bounds]
    if is_one_line:
        (path := tmp_path / "wall.txt").write_text(text, "utf-8")
        flags = [f"--{name.replace('_', '-')}={value}" for name, value in settings.items()]
        written = run("split", path, "--lang=de", "--model=fast", "--to=json", *flags)
        paragraphs = json.loads(written)["paragraphs"]
        assert [(each["start_char"], each["end_char"]) for each in paragraphs] == bounds


def test_decomposed_accents_change_no_break_in_a_doc_with_annotation():
    nlp = spacy.blank("de")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("paragraph_breaker")
    composed, decomposed = (nlp(unicodedata.normalize(form, GERMAN)) for form in ("NFC", "NFD"))
    found = [unicodedata.normalize("NFC", each.text) for each in decomposed._.paragraphs]
    assert found == [each.text for each in composed._.paragraphs]


@pytest.mark.parametrize("glued", ["Café.Dann kam", "Hof.Über uns stand", "Menü!Öl fehlte, sagte"])
def test_a_sentence_is_glued_to_a_decomposed_letter(glued, german):
    text = unicodedata.normalize("NFD", f"Wir sprachen vom {glued} der Wirt.")
    bounds, _ = by_function(text, {"threshold": 0})
    doc = by_component(german, text, {"threshold": 0})
    assert len(bounds) == 2
    assert [(each.start_char, each.end_char) for each in doc._.paragraphs] == bounds


def test_a_doc_is_read_in_the_same_pieces_as_its_text(monkeypatch, sentences, german):
    monkeypatch.setattr(annotators, "PIECE_LENGTH", 48_000)
    text = " ".join(random.Random(0).choices(sentences, k=1400))
    found = by_function(text, {})[1]
    assert len(text) > 48_000
    sentences = by_component(german, text, {}).sents
    assert {each.start_char: each._.para_start_prob for each in sentences} == found.sentences
