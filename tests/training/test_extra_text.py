import pytest
import spacy

from spacy_parabreak import ParabreakError
from spacy_parabreak.corpus.convert import write_corpora
from spacy_parabreak.corpus.documents import Document, read_corpus
from spacy_parabreak.training.examples import CorpusReader
from spacy_parabreak.training.extra import __main__ as command
from spacy_parabreak.training.extra.formats import europarl_speeches, slate_article, wiki_articles
from spacy_parabreak.training.extra.selection import Known, sample
from spacy_parabreak.training.extra.sources import Collection


def paragraph(word):
    return f"The {word} ran down to the sea and back again. " * 6 + "It was late."


def document(name, group, *words):
    return Document(name, tuple(map(paragraph, words or [name] * 3)), group)


@pytest.mark.parametrize(
    ("read", "content", "expected"),
    [
        (
            wiki_articles,
            '<doc id="7" url="u" title="A &amp; B">\nA & B\n\nIt is a firm.\n\nIt has sold these:\n'
            "History.\nIt closed in 1990.\n</doc>\n",
            [(("It is a firm.", "It closed in 1990."), "A & B")],
        ),
        (
            europarl_speeches,
            '<CHAPTER ID="1">\nFish (vote)\n<SPEAKER ID="2">\nrapporteur. - (DE) I agree.\n<P>\n'
            '(Applause)\n<P>\nThank you.\n<SPEAKER ID="3">\nNo.\n',
            [(("I agree.", "Thank you."), "sitting"), (("No.",), "sitting")],
        ),
        (
            slate_article,
            "\n  Title\n\n  The Post 's lead is\nthe storm , again.\n \n  So is ours ( today ).\n",
            [(("The Post's lead is the storm, again.", "So is ours (today)."), "slate-a")],
        ),
        (slate_article, "It stops " + "and goes on " * 6 + "in the\n\nmiddle of it all.", []),
    ],
)
def test_a_collection_gives_its_running_prose(tmp_path, read, content, expected):
    path = tmp_path / "sitting" / "a.txt"
    path.parent.mkdir()
    path.write_text(content)
    assert [(each.paragraphs, each.group) for each in read(path)] == expected


def test_no_held_out_group_gets_in_under_any_name():
    held_out = [document("fox", "Doe, J."), document("elk", "Roe")]
    reformatted = Document("fox-2", (paragraph("fox").replace(".", " ."),), "J. Doe")
    new = document("owl", "Poe")
    found = [reformatted, document("hen", "J. Doe"), document("ant", "Roe"), document("cat", "Poe")]
    assert Known([document("cat", "Poe")], held_out).unseen([*found, new]) == [new]


def test_a_sample_keeps_to_its_budget_and_leaves_scraps_out():
    whole = [document(f"w{n}", None) for n in range(9)]
    chosen = sample([*whole, document("scrap", None, "one", "two")], 400, 3)
    assert len(chosen) == 2 and set(chosen) < set(whole)


def test_the_copy_gains_extra_text_which_training_reads_at_half_the_weight(tmp_path, monkeypatch):
    splits = {name: [document(name, name)] for name in ("train", "dev", "test")}
    write_corpora({tmp_path / "in/en-news" / f"{k}.jsonl": part for k, part in splits.items()})
    write_corpora({tmp_path / "a/b/all.jsonl": [document("new", "new"), *splits["test"]]})
    collections = {"en-news": [Collection("a/b/*.jsonl", read_corpus, 1000)]}
    monkeypatch.setattr(command, "COLLECTIONS", collections)
    with pytest.raises(ParabreakError, match="Clone a/b there"):
        command.enlarge(tmp_path / "in", tmp_path / "in", tmp_path / "out")
    command.enlarge(tmp_path / "in", tmp_path, tmp_path / "out")
    reader = CorpusReader(str(tmp_path / "out"), "train", None, None, extra=True)
    assert [each.predicted[1].text for each in reader(spacy.blank("en"))] == ["train"] * 2 + ["new"]
    with pytest.raises(ParabreakError, match="exists"):
        command.enlarge(tmp_path / "in", tmp_path, tmp_path / "out")
