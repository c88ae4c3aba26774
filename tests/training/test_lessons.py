import numpy as np
import pytest
import spacy
import srsly

from spacy_parabreak.pipeline.runs import stored_run
from spacy_parabreak.training import registry
from spacy_parabreak.training.encoder.examples import Text
from spacy_parabreak.training.fast.lessons import write_lessons


def test_lessons_are_read_beside_the_corpus_with_the_teachers_odds(tmp_path, monkeypatch):
    monkeypatch.setenv("PARABREAK_CACHE", str(tmp_path / "cache"))
    paragraphs = ["It rained. We stayed in.", "On Monday the sun came out. We left."]
    srsly.write_jsonl(path := tmp_path / "train.jsonl", [{"paragraphs": paragraphs}])
    odds, folder = np.array([1, 0.1, 0.6, 0.3]), tmp_path / "lessons"
    write_lessons([Text(path, "en", "news", "")], lambda sentences: odds, folder)
    nlp = spacy.blank("en")
    nlp.add_pipe("paragraph_breaker")
    reader = registry.corpus(str(tmp_path), "train", cached=True, lessons=str(folder))
    own, *taught = map(stored_run, reader(nlp))
    assert own.read().targets.tolist() == [1, 0, 1, 0]
    assert taught and all(run.domain == "news" for run in taught)
    assert taught[0].read().targets == pytest.approx(0.8 * odds + 0.2 * np.array([1, 0, 1, 0]))
