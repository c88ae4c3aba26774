import json
from pathlib import Path

import pytest
import spacy
from spacy.cli.train import train

from spacy_parabreak.corpus.documents import read_corpus
from spacy_parabreak.papers.studies.feature_sets import SETS

CONFIGS = Path(__file__).parents[2] / "configs"


@pytest.fixture(autouse=True)
def parse_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("PARABREAK_CACHE", str(tmp_path_factory.getbasetemp() / "study-cache"))


def train_config(name, corpus, output, annotator=None):
    overrides = {"nlp.lang": "en", "paths.corpus": str(corpus), "vars.annotator": annotator}
    train(CONFIGS / f"{name}.cfg", output, overrides=overrides)
    return output / "model-best"


@pytest.mark.parametrize(
    ("name", "features", "learner", "annotated"),
    [
        ("sporleder-non-syntactic", "non-syntactic", "boosting", False),
        ("sporleder", "sporleder", "boosting", True),
        ("filippova", "filippova-selected", "memory", True),
        ("filippova-boosting", "filippova", "boosting", True),
    ],
)
def test_a_config_trains_saves_and_reloads(
    name, features, learner, annotated, corpora, tmp_path, request
):
    if annotated:
        request.getfixturevalue("en_pipeline")
    corpus = corpora / "en-news"
    nlp = spacy.load(train_config(name, corpus, tmp_path, "en_core_web_sm" if annotated else None))
    config = nlp.get_pipe_config("paragraph_breaker")
    assert config["features"] == [feature.partition(":")[0] for feature in SETS[features]]
    assert learner in nlp.get_pipe("paragraph_breaker").model.name.replace("boosted", "boosting")
    assert nlp.meta["performance"]["para_f"] == 1
    for document in read_corpus(corpus / "dev.jsonl"):
        assert tuple(span.text for span in nlp(document.text)._.paragraphs) == document.paragraphs


def test_a_trained_pipeline_scores_as_its_study_does(run, corpora, tmp_path):
    news, fiction = corpora / "en-news", corpora / "en-fiction"
    model = train_config("sporleder-non-syntactic", news, tmp_path)
    scores = json.loads(run("evaluate", fiction, "--lang", "en", "--model", model, "--json"))
    run("experiment", "cross-domain", news, fiction, "-o", tmp_path / "study.json")
    row = json.loads((tmp_path / "study.json").read_text())["rows"][1]
    for key in ("correct_breaks", "predicted_breaks", "units"):
        assert row[key] == scores[key]


def test_a_config_says_which_annotation_it_lacks(corpora, tmp_path):
    with pytest.raises(ValueError, match="parser and tagger"):
        train_config("sporleder", corpora / "en-news", tmp_path)
