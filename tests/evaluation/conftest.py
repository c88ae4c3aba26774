import json
import random

import pytest

from spacy_parabreak import cli

OPENINGS = {"news": ["Meanwhile", "Yesterday"], "fiction": ["Suddenly", "Outside"]}
SUBJECTS = ["he", "she", "the clerk", "the miller", "the judge"]
PREDICATES = ["opened the gate", "read a long letter", "sold the mill", "walked to the harbour"]


def make_documents(n_documents, domain, seed):
    """Paragraphs of two to four sentences, which only their first word gives away."""
    rng = random.Random(seed)

    def sentence(openings):
        return f"{rng.choice(openings)} {rng.choice(SUBJECTS)} {rng.choice(PREDICATES)}."

    def paragraph():
        rest = [sentence(["Then", "But"]) for _ in range(rng.randint(1, 3))]
        return " ".join([sentence(OPENINGS[domain]), *rest])

    return [
        {"id": str(number), "paragraphs": [paragraph() for _ in range(4)]}
        for number in range(n_documents)
    ]


def write_documents(path, documents):
    path.write_text("".join(json.dumps(each) + "\n" for each in documents), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def corpora(tmp_path_factory):
    """A folder with the corpora en-news and en-fiction."""
    root = tmp_path_factory.mktemp("corpora")
    for domain in OPENINGS:
        (root / f"en-{domain}").mkdir()
        for split, size in {"train": 12, "dev": 4, "test": 4}.items():
            documents = make_documents(size, domain, seed=split)
            write_documents(root / f"en-{domain}" / f"{split}.jsonl", documents)
    return root


@pytest.fixture
def write_corpus(tmp_path):
    """Takes a name, and each document's paragraphs by its id."""

    def write(name, **documents):
        rows = [{"id": key, "paragraphs": value} for key, value in documents.items()]
        return write_documents(tmp_path / f"{name}.jsonl", rows)

    return write


@pytest.fixture(autouse=True)
def shared_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("PARABREAK_CACHE", str(tmp_path_factory.getbasetemp() / "study-cache"))


@pytest.fixture
def run(capsys):
    """Runs `parabreak`, and returns its output, or its one line of error where it `fails`."""

    def run_command(*args, fails=False):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            cli.main([str(arg) for arg in args])
        out, err = capsys.readouterr()
        assert bool(stop.value.code) == fails, err
        assert not fails or err.count("\n") == 1
        return err if fails else out

    return run_command
