import pickle
import subprocess
import sys

import pytest
import spacy
import srsly
from spacy.tokens import DocBin

from spacy_parabreak.models import bundled as weights


def test_saved_pipeline_carries_its_own_weights(nlp, story, result, tmp_path, monkeypatch):
    nlp.to_disk(tmp_path / "saved")
    monkeypatch.setattr(weights, "FOLDER", tmp_path / "gone")
    assert result(spacy.load(tmp_path / "saved")(story)) == result(nlp(story))


def test_settings_given_at_loading_win(make_nlp, story, tmp_path):
    make_nlp(n_paragraphs=2).to_disk(tmp_path)
    overrides = {"components.paragraph_breaker.n_paragraphs": 7}
    assert len(spacy.load(tmp_path)(story)._.paragraphs) == 2
    assert len(spacy.load(tmp_path, config=overrides)(story)._.paragraphs) == 7


def test_bytes_pickle_and_sourcing_keep_the_predictions(nlp, make_nlp, story, result):
    expected = result(nlp(story))
    sourced = spacy.blank("en")
    sourced.add_pipe("paragraph_breaker", source=nlp)
    restored = make_nlp(weights=None).from_bytes(nlp.to_bytes())
    unused = pickle.loads(pickle.dumps(make_nlp()))
    for copy in (sourced, restored, unused, pickle.loads(pickle.dumps(nlp))):
        assert result(copy(story)) == expected


def test_default_docbin_keeps_everything(nlp, story, result):
    doc = nlp(story)
    (restored,) = (
        DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(spacy.blank("en").vocab)
    )
    assert result(restored) == result(doc)


def test_newer_format_asks_for_an_upgrade(nlp, make_nlp):
    state = srsly.msgpack_loads(nlp.get_pipe("paragraph_breaker").to_bytes())
    assert state["format_version"] == 3
    newer = srsly.msgpack_dumps({**state, "format_version": 99})
    with pytest.raises(ValueError, match="Upgrade spacy-parabreak"):
        make_nlp().get_pipe("paragraph_breaker").from_bytes(newer)


def test_damaged_file_is_named_as_such(nlp, make_nlp):
    data = nlp.get_pipe("paragraph_breaker").to_bytes()
    with pytest.raises(ValueError, match="damaged"):
        make_nlp().get_pipe("paragraph_breaker").from_bytes(data[:1000])


WORKERS = """
import multiprocessing, sys, spacy

def result(doc):
    return [p.text for p in doc._.paragraphs], [s._.para_start_prob for s in doc.sents]

if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    nlp = spacy.blank("en")
    nlp.add_pipe("paragraph_breaker")
    texts = [sys.argv[2][start:] for start in range(0, 400, 50)]
    parallel = [result(doc) for doc in nlp.pipe(texts, n_process=2, batch_size=2)]
    print(parallel == [result(nlp(text)) for text in texts])
"""


@pytest.mark.parametrize("method", ["spawn"] if sys.platform == "win32" else ["fork", "spawn"])
def test_worker_processes_give_the_same_result(method, story, tmp_path):
    script = tmp_path / "workers.py"
    script.write_text(WORKERS)
    run = subprocess.run(
        [sys.executable, script, method, story], capture_output=True, text=True, check=True
    )
    assert run.stdout == "True\n"
