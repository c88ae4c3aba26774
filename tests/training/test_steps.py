import json
import re
import zipfile

import pytest
import spacy

from spacy_parabreak import load
from spacy_parabreak.atomic import atomic_folder
from spacy_parabreak.corpus.documents import read_corpus
from spacy_parabreak.errors import ParabreakError
from spacy_parabreak.training import credits, project


def write_corpus(folder, splits=("train", "dev", "test")):
    folder.mkdir(parents=True)
    for split in splits:
        row = {"id": split, "paragraphs": [f"From {folder.name}.", "More."]}
        (folder / f"{split}.jsonl").write_text(json.dumps(row))


@pytest.fixture
def corpora(tmp_path):
    for name in ("en-news", "en-wiki", "de-news"):
        write_corpus(tmp_path / "corpora" / name)
    write_corpus(tmp_path / "corpora/en-lectures", ["dev", "test"])
    return tmp_path / "corpora"


@pytest.mark.parametrize(
    ("subfolder", "domain", "expected"),
    [
        ("", "news", {"en-news": "From en-news."}),
        ("", "all", {"en-news": "From en-news.", "en-wiki": "From en-wiki."}),
        ("en-wiki", "science", {"en-science": "From en-wiki."}),
    ],
)
def test_ready_corpora_are_taken_as_they_are(corpora, tmp_path, subfolder, domain, expected):
    project.convert(corpora / subfolder, tmp_path / "run", "en", domain)
    folders = (tmp_path / "run/corpus").iterdir()
    assert {f.name: read_corpus(f / "test.jsonl")[0].paragraphs[0] for f in folders} == expected


def test_a_missing_domain_lists_those_there_are(corpora, tmp_path):
    with pytest.raises(ParabreakError, match="en-wiki, but no en-fiction"):
        project.convert(corpora, tmp_path / "run", "en", "fiction")


def test_documents_are_converted_again_only_when_they_change(tmp_path, capsys):
    (tmp_path / "texts").mkdir()
    for names, converts in (("abc", True), ("", False), ("d", True)):
        for name in names:
            (tmp_path / f"texts/{name}.txt").write_text(f"This is {name}.\n\nIt ends here.")
        project.convert(tmp_path / "texts", tmp_path / "run", "en", "notes")
        assert bool(capsys.readouterr().out) == converts
    assert len(read_corpus(tmp_path / "run/corpus/en-notes/train.jsonl")) == 2


def test_a_corpus_inside_the_runs_folder_is_not_deleted(tmp_path):
    write_corpus(tmp_path / "run/corpus/en-news")
    with pytest.raises(ParabreakError, match="Keep the corpus elsewhere"):
        project.convert(tmp_path / "run/corpus/en-news", tmp_path / "run", "en", "news")
    assert (tmp_path / "run/corpus/en-news/train.jsonl").exists()


def test_evaluating_before_training_says_what_to_run(tmp_path):
    with pytest.raises(ParabreakError, match="spacy project run train"):
        project.evaluate(tmp_path, tmp_path / "metrics.json")


def evaluated(tmp_path, paragraphs, model):
    """The figures of a run in which every document has these paragraphs."""
    write_corpus(tmp_path / "texts")
    for split in ("dev", "test"):
        rows = (json.dumps({"id": n, "paragraphs": paragraphs}) for n in range(5))
        (tmp_path / f"texts/{split}.jsonl").write_text("\n".join(rows))
    project.convert(tmp_path / "texts", tmp_path / "run", "en", "notes")
    model.to_disk(tmp_path / "run/model-best")
    project.evaluate(tmp_path / "run", tmp_path / "metrics.json")
    return json.loads((tmp_path / "metrics.json").read_text())["en-notes"]


def test_a_lead_that_a_threshold_alone_matches_is_no_lead(tmp_path, story, capsys):
    eager = load("en", threshold=0.0)
    found = evaluated(tmp_path, [each.text for each in eager(story)._.paragraphs], eager)
    assert found["f1"] == found["rivals"]["every_sentence"]["f1"] == 100
    assert found["rivals"]["bundled"]["f1"] > 90
    assert "A break at every sentence does at least as well" in capsys.readouterr().out


def test_the_report_says_when_the_bundled_model_is_better(tmp_path, story, capsys):
    paragraphs = [each.text for each in load("en", threshold=0.3)(story)._.paragraphs]
    evaluated(tmp_path, paragraphs, load("en", threshold=0.99))
    assert re.search(r"behind .*Use --model fast --threshold 0\.\d", capsys.readouterr().out)


def test_chapters_are_learnt_from_sections_and_scored(tmp_path, story):
    opener = "Next on the agenda is another matter altogether. We turn to it now."
    paragraphs = [opener, *(each.text for each in load("en")(story)._.paragraphs)]
    sections = [n * len(paragraphs) for n in range(6)]
    row = json.dumps({"paragraphs": paragraphs * 6, "sections": sections})
    (tmp_path / "texts").mkdir()
    for split, n_rows in (("train", 6), ("dev", 1), ("test", 1)):
        (tmp_path / f"texts/{split}.jsonl").write_text(f"{row}\n" * n_rows)
    run = tmp_path / "run"
    project.convert(tmp_path / "texts", run, "en", "notes")
    load("en").to_disk(run / "model-best")
    project.chapters(run)
    assert (
        spacy.load(run / "model-best").get_pipe("paragraph_breaker").predictor.chapter_model_bytes
    )
    project.evaluate(run, tmp_path / "metrics.json")
    chapters = json.loads((tmp_path / "metrics.json").read_text())["en-notes"]["chapters"]
    assert chapters["gold_starts"] == 5 and chapters["f1"] > 50


@pytest.mark.filterwarnings("ignore:There are no paragraph weights")
@pytest.mark.parametrize(
    ("lang", "sentence"),
    [
        ("zh", "第{}天下了很大的雨。"),
        ("ja", "{}日目は雨が降りました。"),
        ("ko", "{}일째 비가 왔습니다. "),
    ],
)
def test_no_step_needs_a_tokenizer_package(tmp_path, lang, sentence):
    (tmp_path / "texts").mkdir()
    for number in range(3):
        text = "\n\n".join(sentence.format(f"{number}{n}") * 3 for n in range(4))
        (tmp_path / f"texts/{number}.txt").write_text(text, "utf-8")
    run = tmp_path / "run"
    project.convert(tmp_path / "texts", run, lang, "notes")
    load(lang, threshold=0).to_disk(run / "model-best")
    project.evaluate(run, tmp_path / "metrics.json")
    assert json.loads((tmp_path / "metrics.json").read_text())[f"{lang}-notes"]["recall"] == 100
    project.package(run, tmp_path / "packages", "notes")
    with zipfile.ZipFile(next((tmp_path / "packages").iterdir())) as wheel:
        metadata = wheel.read(f"{lang}_parabreak_notes-1.0.0.dist-info/METADATA").decode()
    assert re.findall(r"Requires-Dist: ([\w-]+)", metadata) == ["spacy-parabreak"]


def test_known_sources_are_credited_by_their_ids():
    (credit,) = credits.recognised_credits(["DEU087#3", "my-diary"])
    assert credit["url"].endswith("ELTeC-deu")
    assert credit in credits.bundled_credits("de")
    assert credit not in credits.bundled_credits("en")
    (credit,) = credits.recognised_credits(["dbamman+litbank/158_emma"])
    assert credit["license"] == "CC BY 4.0" and credit in credits.bundled_credits("en")


@pytest.mark.parametrize("content", ["", "name: Alone", "- author: No name", "- [", "- text"])
def test_malformed_credits_are_refused(tmp_path, content):
    (tmp_path / "credits.yml").write_text(content)
    with pytest.raises(ParabreakError, match="list of entries"):
        credits.own_credits(tmp_path)


def test_a_folder_is_replaced_only_by_a_whole_one(tmp_path):
    model = tmp_path / "model"
    for name in ("first", "second"):
        with atomic_folder(model) as folder:
            (folder / name).touch()
    with pytest.raises(KeyboardInterrupt), atomic_folder(model) as folder:
        (folder / "third").touch()
        raise KeyboardInterrupt
    assert sorted(tmp_path.rglob("*")) == [model, model / "second"]
