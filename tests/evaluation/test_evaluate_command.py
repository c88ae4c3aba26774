import json

import pytest
import srsly

import spacy_parabreak
from spacy_parabreak.corpus.documents import read_corpus
from spacy_parabreak.evaluation.evaluator import Evaluator
from spacy_parabreak.papers.baselines import BASELINES

A, B, C, D, E, F = (f"The {word} came home." for word in ["cat", "dog", "cow", "hen", "fox", "owl"])


@pytest.fixture
def evaluate(run):
    return lambda *args: json.loads(run("evaluate", *args, "--lang", "en", "--json"))


@pytest.fixture
def write_corpus(tmp_path):
    """Takes a name, and each document's paragraphs by its id."""

    def write(name, **documents):
        rows = [{"id": key, "paragraphs": value} for key, value in documents.items()]
        srsly.write_jsonl(tmp_path / f"{name}.jsonl", rows)
        return tmp_path / f"{name}.jsonl"

    return write


def test_a_model_scores_as_its_paragraphs_do(evaluate, corpora, write_corpus):
    corpus = corpora / "en-news" / "test.jsonl"
    settings = {"lang": "en", "model": "fast", "domain": "news", "threshold": 0.2}
    split = {d.id: spacy_parabreak.split(d.text, **settings) for d in read_corpus(corpus)}
    scores = evaluate(corpus, "--domain", "news", "--threshold", 0.2)
    assert scores == evaluate(corpus, "--segmentation", write_corpus("split", **split))
    assert scores["predicted_breaks"] == sum(len(each) - 1 for each in split.values()) > 0


def test_two_segmentations_agree_whatever_their_order_and_whitespace(evaluate, write_corpus):
    first = write_corpus("first", a=[f"{A} {B}", f"{C} {D}", E], b=[F])
    second = write_corpus("second", b=[F], a=[f"{A}\n{B}", C, f"{D}{E}"])
    scores = evaluate(first, "--segmentation", second)
    assert (scores["f1"], scores["accuracy"], scores["kappa"], scores["ratio"]) == (50, 50, 0, 1)
    assert scores["boundary_similarity"] == 0.75
    assert evaluate(first, "--segmentation", second, "--count-first")["f1"] == 75


def test_a_break_at_every_sentence_needs_no_training_text(write_corpus):
    corpus = write_corpus("two", a=[f"{A} {B}", f"{C} {D}"])
    assert Evaluator(corpus, lang="en").every_sentence().matches() == (1, 3, 1)


def test_a_break_inside_a_sentence_is_a_unit(evaluate, write_corpus):
    whole = write_corpus("whole", a=[f"{A} {B}"])
    cut = write_corpus("cut", a=["The cat", f"came home. {B}"])
    for gold, other in ((whole, cut), (cut, whole)):
        assert evaluate(gold, "--segmentation", other)["accuracy"] == 50


def test_baselines_are_fitted_on_the_training_text(evaluate, write_corpus):
    test = write_corpus("test", a=[f"{A} {B} {C}", f"{D} {E} {F}", A])
    long = write_corpus("long", a=[f"{A} {B} {C}"] * 9)
    short = write_corpus("short", a=[A] * 9)

    def breaks(baseline, train):
        return evaluate(test, "--baseline", baseline, "--train", train)["predicted_breaks"]

    assert (breaks("majority", long), breaks("majority", short)) == (0, 6)
    assert (breaks("distance", long), breaks("distance", short)) == (2, 6)
    assert breaks("random", long) < breaks("random", short) == 6
    assert evaluate(test, "--baseline", "distance", "--train", long)["f1"] == 100


@pytest.mark.parametrize("baseline", BASELINES)
def test_every_baseline_runs_on_a_corpus_folder_and_repeats(evaluate, corpora, baseline):
    args = (corpora / "en-news", "--baseline", baseline, "--train", corpora / "en-news")
    scores = evaluate(*args)
    assert scores["gold_breaks"] == 12
    assert scores == evaluate(*args)


def test_a_difference_is_tested(run, evaluate, corpora):
    corpus = corpora / "en-news"
    args = (corpus, "--segmentation", corpus / "test.jsonl", "--train", corpus)
    difference = evaluate(*args, "--against", "majority")["against"]
    assert difference["f1_gain"] == 100
    assert difference["recall_test"]["statistic"] == 24
    text = run("evaluate", *args, "--against", "majority", "--lang", "en")
    assert "95% interval +100.0 to +100.0" in text
    assert "chi-squared on recall 24.0" in text


@pytest.mark.parametrize(("count", "said"), [(1, "1 document,"), (5, "5 documents,")])
def test_an_interval_takes_five_documents(run, write_corpus, count, said):
    corpus = write_corpus("some", **{f"d{number}": [f"{A} {B}", C] for number in range(count)})
    text = run("evaluate", corpus, "--segmentation", corpus, "--lang", "en")
    assert said in text and ("95% interval 100.0 to 100.0" in text) == (count == 5)


def test_a_users_model_is_set_beside_the_bundled_one_which_lacks_its_domain(
    evaluate, corpora, tmp_path
):
    nlp = spacy_parabreak.load("en")
    nlp.get_pipe("paragraph_breaker").predictor.domains["minutes"] = None
    nlp.to_disk(tmp_path)
    args = ("--model", tmp_path, "--domain", "minutes", "--against", "fast")
    scores = evaluate(corpora / "en-news", *args)
    assert scores["against"]["f1_gain"] == 0
    bundled = scores["rivals"]["bundled"]
    assert bundled["f1"] == evaluate(corpora / "en-news", "--threshold", bundled["threshold"])["f1"]
    assert scores["rivals"]["every_sentence"]["recall"] == 100


def test_an_annotator_runs_once(evaluate, corpora, en_pipeline, tmp_path, monkeypatch):
    monkeypatch.setenv("PARABREAK_CACHE", str(tmp_path))
    args = (corpora / "en-news", "--annotator", "en_core_web_sm")
    scores = evaluate(*args)
    (parses,) = tmp_path.rglob("*.spacy")
    written = parses.stat().st_mtime_ns
    assert evaluate(*args) == scores
    assert parses.stat().st_mtime_ns == written


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--baseline", "distance"], "--train"),
        (["--baseline", "oracle"], "no baseline 'oracle'"),
        (["--baseline", "random", "--model", "fast"], "only one of"),
        (["--baseline", "random", "--threshold", "0.5"], "--threshold"),
        (["--domain", "poetry"], "domain must be"),
        (["--annotator", "no_such_pipeline"], "not installed"),
        (["--segmentation", "no-such-file.jsonl"], "cannot read"),
    ],
)
def test_bad_options_name_the_fix(run, corpora, args, message):
    assert message in run("evaluate", corpora / "en-news", "--lang", "en", *args, fails=True)


def test_a_segmentation_of_other_text_is_refused(run, write_corpus):
    command = ("evaluate", write_corpus("gold", a=[A, B]), "--lang", "en", "--segmentation")
    assert "other words" in run(*command, write_corpus("changed", a=[A, C]), fails=True)
    assert "lacks the document 'a'" in run(*command, write_corpus("other", b=[A, B]), fails=True)
