"""What earlier releases stored and offered. Mend the code when one fails, never the files."""

import json
import runpy
import tarfile
from pathlib import Path
from types import SimpleNamespace

import pytest
import spacy
from spacy.tokens import DocBin

from spacy_parabreak.corpus.documents import read_corpus
from spacy_parabreak.models.saved import FORMAT_VERSION

HERE = Path(__file__).parent
record = SimpleNamespace(**runpy.run_path(str(HERE / "record.py")))


@pytest.fixture(params=range(1, FORMAT_VERSION + 1))
def stored(request):
    folder = HERE / f"format-{request.param}"
    (doc,) = DocBin().from_disk(folder / "docs.spacy").get_docs(spacy.blank("en").vocab)
    expected = json.loads((folder / "expected.json").read_text())
    return SimpleNamespace(folder=folder, doc=doc, expected=expected)


@pytest.mark.parametrize("learner", ["network", "boosting", "memory", "transformer"])
@pytest.mark.filterwarnings("ignore:.*W095")
def test_a_saved_pipeline_gives_what_it_gave(stored, learner, tmp_path):
    with tarfile.open(stored.folder / f"{learner}.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    found = record.outputs(spacy.load(tmp_path / learner), stored.doc)
    for now, then in zip(found, stored.expected[learner], strict=True):
        assert now["starts"] == then["starts"]
        assert now["probabilities"] == pytest.approx(then["probabilities"], abs=0.002)


def test_a_docbin_keeps_its_paragraphs(stored):
    assert record.result(stored.doc) == stored.expected["docs"]


def test_a_corpus_opens_whole(stored):
    documents = read_corpus(stored.folder / "corpus.jsonl.gz")
    assert [len(each.paragraphs) for each in documents] == stored.expected["corpus"]


def test_every_released_name_is_there_and_every_new_one_is_recorded():
    assert record.interface() == set((HERE / "interface.txt").read_text().splitlines())
