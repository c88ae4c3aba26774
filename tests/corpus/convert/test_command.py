import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_parabreak import cli
from spacy_parabreak.corpus.convert import SPLITS, split_by_group
from spacy_parabreak.corpus.convert.documents import cut_into_documents
from spacy_parabreak.corpus.documents import Document, read_corpus


def convert(*args):
    with pytest.raises(SystemExit) as stop:
        cli.main(["convert", *map(str, args)])
    return stop.value.code


def write_texts(folder, names, n_paragraphs=3):
    for name in names:
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n\n".join(f"This is part {n} of {name}." for n in range(n_paragraphs)))
    return folder


def read_splits(folder):
    return [read_corpus(folder / f"{split}.jsonl") for split in SPLITS]


@pytest.mark.parametrize("name", ["corpus.jsonl", "corpus.jsonl.gz"])
def test_one_file_holds_every_document(tmp_path, name):
    texts = write_texts(tmp_path / "texts", ["a.txt", "a.md", "sub/b.txt", ".git/c.txt", "d.odt"])
    assert convert(texts, texts / "a.txt", "-o", tmp_path / name) == 0
    documents = read_corpus(tmp_path / name)
    assert [document.id for document in documents] == ["a.md", "a.txt", "sub/b"]
    assert documents[1].paragraphs == tuple(f"This is part {n} of a.txt." for n in range(3))


def test_a_folder_gets_splits_that_share_no_group(tmp_path):
    names = [f"writer{writer}/{text}.txt" for writer in range(10) for text in range(2)]
    texts = write_texts(tmp_path / "texts", names)
    assert convert(texts, "-o", tmp_path / "out", "--group-by", "folder") == 0
    splits = read_splits(tmp_path / "out")
    assert list(map(len, splits)) == [16, 2, 2]
    assert sum(len({document.group for document in split}) for split in splits) == 10


def test_a_corpus_file_can_be_split(tmp_path):
    texts = write_texts(tmp_path / "texts", ["a.txt", "b.txt", "c.txt"])
    convert(texts, "-o", tmp_path / "all.jsonl")
    assert convert(tmp_path / "all.jsonl", "-o", tmp_path / "out") == 0
    assert sorted(split[0].id for split in read_splits(tmp_path / "out")) == ["a", "b", "c"]


def test_one_long_book_is_split_by_document_with_a_warning(tmp_path, capsys):
    texts = write_texts(tmp_path / "texts", ["book.txt"], n_paragraphs=100)
    assert convert(texts, "-o", tmp_path / "out", "--document-words", 60) == 0
    assert list(map(len, read_splits(tmp_path / "out"))) == [8, 1, 1]
    assert "each document is its own group" in capsys.readouterr().err


def test_a_copy_of_a_text_cannot_reach_a_second_split(tmp_path):
    texts = write_texts(tmp_path / "texts", ["a.txt"])
    (texts / "copy.md").write_text((texts / "a.txt").read_text())
    convert(texts, "-o", tmp_path / "out.jsonl")
    assert len(read_corpus(tmp_path / "out.jsonl")) == 1


def test_a_bad_file_is_reported_and_the_rest_are_done(tmp_path, capsys):
    texts = write_texts(tmp_path / "texts", ["good.txt", "bad.xml"])
    (texts / "deep.xml").write_text("<TEI>" + "<div>" * 5000 + "</div>" * 5000 + "</TEI>")
    (texts / "wall.txt").write_text("One paragraph. It shows no break.")
    assert convert(texts, "-o", tmp_path / "out.jsonl") == 1
    assert [document.id for document in read_corpus(tmp_path / "out.jsonl")] == ["good"]
    errors = capsys.readouterr().err
    assert "bad.xml: The XML is broken" in errors
    assert "deep.xml: The markup is nested too deeply" in errors
    assert "wall.txt is left out" in errors


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["missing", "-o", "out.jsonl"], "does not exist"),
        (["a.odt", "-o", "out.jsonl"], "unknown format"),
        (["a.txt", "-o", "out"], "need three documents"),
        (["a.txt", "-o", "a.txt"], "must be a .jsonl"),
        (["a.jsonl", "-o", "a.jsonl"], "is an input"),
        (["a.txt", "-o", "old"], "would be read in place"),
        (["a.txt", "-o", "out.jsonl", "--encoding", "klingon"], "encoding must be"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, monkeypatch, capsys, args, message):
    monkeypatch.chdir(write_texts(tmp_path, ["a.txt", "a.odt", "a.jsonl", "old/dev.jsonl.gz"]))
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    assert convert(*args) == 1
    assert message in capsys.readouterr().err
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")} == before


def test_a_book_is_cut_at_its_headings():
    chapters = [[f"Chapter {letter} has five words."] * 12 for letter in "abc"]
    assert cut_into_documents(chapters, 100) == chapters


@settings(derandomize=True, deadline=None)
@given(st.lists(st.lists(st.integers(1, 60), max_size=12), min_size=1, max_size=8))
def test_cutting_keeps_every_paragraph_and_the_limit(sizes):
    sections = [[" ".join([f"w{n}"] * size) for n, size in enumerate(each)] for each in sizes]
    expected = [paragraph for section in sections for paragraph in section]
    documents = cut_into_documents(sections, 50)
    assert [paragraph for document in documents for paragraph in document] == expected
    assert all(len(" ".join(each).split()) <= 50 or len(each) == 1 for each in documents)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 500), min_size=3, max_size=20), st.floats(0, 0.4))
def test_every_split_gets_a_group_of_its_own(sizes, held_out):
    documents = [Document(str(n), ("word " * size,), f"g{n}") for n, size in enumerate(sizes)]
    splits = split_by_group(documents, held_out=held_out)
    assert all(splits.values())
    assert sorted(d.id for part in splits.values() for d in part) == sorted(d.id for d in documents)
