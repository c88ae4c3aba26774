import json
import shutil

import pytest

from spacy_parabreak.cli.experiment import experiment
from spacy_parabreak.papers.studies import corpus as corpus_module
from spacy_parabreak.papers.studies.studies import STUDIES

QUICK = ("--max-rounds", 10)


@pytest.fixture
def study(run, corpora, tmp_path):
    def rows(name, *args, corpus=corpora / "en-news"):
        run("experiment", name, corpus, *args, "-o", tmp_path / "result.json", "--force")
        return json.loads((tmp_path / "result.json").read_text(encoding="utf-8"))["rows"]

    return rows


def f1_by(key, rows):
    return {row[key]: row["f1"] for row in rows}


def test_the_help_lists_every_study():
    listed = experiment.__doc__.split("\b")[1].strip().splitlines()
    assert [line.split()[0] for line in listed] == list(STUDIES)


@pytest.mark.parametrize("learner", ["boosting", "memory"])
def test_single_features_find_the_one_that_tells(study, learner):
    f1 = f1_by("system", study("single-features", "--learner", learner, *QUICK))
    assert len(f1) == 16
    assert (f1["w1"], f1["fin_pun"]) == (100, 0)


def test_gold_distance_is_a_labelled_switch(run, study, corpora):
    args = ("--features", "distance.v1:dist_s", *QUICK)
    (own,), (gold,) = (study("single-features", *args, *more) for more in ([], ["--gold-distance"]))
    assert gold["f1"] > own["f1"]
    table = run("experiment", "single-features", corpora / "en-news", *args, "--gold-distance")
    assert "measured from the true breaks" in table


def test_counting_the_first_sentence_makes_it_a_decision(study):
    (row,) = study("single-features", "--features", "final_punctuation.v1", "--count-first")
    assert (row["gold_breaks"], row["correct_breaks"], row["f1_without_first"]) == (16, 4, 0)


def test_feature_sets_are_tested_against_each_other(study, en_pipeline):
    rows = study("feature-sets", "--annotator", "en_core_web_sm", *QUICK)
    assert [row["system"] for row in rows] == ["distance", "non-syntactic", "syntactic", "all"]
    assert rows[1]["against"]["precision_test"]["p"] < 0.01
    assert (rows[3]["f1"], rows[3]["against"]["f1_gain"]) == (100, 0)


def test_punctuation_is_taken_away(study, tmp_path, corpora):
    folder = shutil.copytree(corpora / "en-news", tmp_path / "en-asking")
    for path in folder.iterdir():
        path.write_text(path.read_text().replace('.","', '?","'))
    rows = study("punctuation", "--features", "word_overlap.v1", *QUICK, corpus=folder)
    assert rows[0]["f1"] == 100 > rows[1]["f1"]


def test_the_learning_curve_is_plotted(study, tmp_path):
    rows = study("learning-curve", "--steps", 4, *QUICK)
    sizes = [row["sentences"] for row in rows]
    assert sizes == pytest.approx([sizes[-1] * step / 4 for step in (1, 2, 3, 4)], abs=2)
    assert "en-news" in (tmp_path / "result.svg").read_text()


def test_cue_words_are_those_that_open_paragraphs(study):
    rows = study("cue-words", "--features", "first_words.v1:w1")
    assert rows
    assert {row["words"] for row in rows} <= {"Meanwhile", "Yesterday"}
    assert {row["break_share"] for row in rows} == {100}


def test_cues_do_not_carry_over_to_another_domain(study, corpora):
    features = "first_words.v1,word_lm.v1"
    rows = study("cross-domain", corpora / "en-fiction", "--features", features, *QUICK)
    f1 = {(row["corpus"], row["tested_on"]): row["f1"] for row in rows}
    assert len(f1) == 4
    assert f1["en-news", "en-news"] == f1["en-fiction", "en-fiction"] == 100
    assert min(f1.values()) < 100


NOISE = ("--features", "position.v1,length.v1,words.v1:w_all,word_overlap.v1")


def test_backward_selection_removes_only_what_hurts(study):
    rows = study("backward-selection", *NOISE, "--significance", 1)
    assert len(rows) > 1
    assert all(row["gain"] == max(row["candidates"].values()) > 0 for row in rows[1:])
    assert len(study("backward-selection", "--features", "first_words.v1")) == 1


def test_backward_selection_stops_at_a_gain_that_may_be_chance(study):
    first_step = study("backward-selection", *NOISE, "--significance", 1)[1]
    (row,) = study("backward-selection", *NOISE, "--significance", first_step["p"] * 0.99)
    assert row["rejected"]["feature"] == first_step["feature"]
    rows = study("backward-selection", *NOISE, "--significance", first_step["p"] * 1.01)
    assert rows[1]["feature"] == first_step["feature"]


def test_a_sample_is_the_same_whole_documents_each_time(corpora):
    whole = corpus_module.Corpus(corpora / "en-news", None, None)
    first, second = (corpus_module.Corpus(corpora / "en-news", None, None, 400) for _ in range(2))
    assert first.train.documents == second.train.documents
    assert set(first.train.documents) < set(whole.train.documents)
    for split, wanted in ((first.train, 400), (first.dev, 100), (first.test, 100)):
        sizes = [len(document.text.split()) for document in split.documents]
        assert sum(sizes) - max(sizes) < wanted <= sum(sizes)


def test_a_sample_is_named_under_the_table(run, study, corpora):
    assert study("baselines", "--sample", 400)[0]["documents"] == 2
    assert "sample of 400 words" in run(
        "experiment", "baselines", corpora / "en-news", "--sample", 400
    )


def test_a_tuned_threshold_makes_the_breaks_that_the_sign_does_not(study):
    (row,) = study("single-features", "--features", "position.v1", *QUICK)
    assert row["ratio"] < row["tuned_ratio"]
    assert row["tuned_threshold"] < 0.5


def test_forward_selection_adds_every_feature_once(study):
    rows = study("forward-selection", "--features", "length.v1,quotes.v1:quote_c")
    assert rows[0]["feature"] == "rel_pos, w1, w2"
    assert sorted(row["feature"] for row in rows[1:]) == ["length", "quote_c"]


def test_each_papers_features_meet_each_learner(study, en_pipeline):
    rows = study("learners", "--annotator", "en_core_web_sm", *QUICK)
    f1 = {(row["system"], row["learner"]): row["f1"] for row in rows if row["split"] == "test"}
    assert len(f1) == 8
    assert len(rows[0]["features"]) == 28
    assert f1["sporleder", "boosting"] == f1["selected in the paper", "memory"] == 100


def test_reference_rows_equal_what_evaluate_says(run, study, corpora):
    def evaluated(*args):
        return json.loads(run("evaluate", corpora / "en-news", "--lang", "en", "--json", *args))

    assert study("model")[0]["f1"] == pytest.approx(evaluated("--domain", "news")["f1"], abs=0.01)
    distance = evaluated("--baseline", "distance", "--train", corpora / "en-news")["f1"]
    for rows in (study("baselines"), study("feature-sets", *QUICK)):
        assert f1_by("system", rows)["distance"] == pytest.approx(distance, abs=0.01)


@pytest.mark.skipif(not shutil.which("timbl"), reason="needs the timbl program")
def test_timbl_agrees_on_real_features(study):
    (row,) = study("timbl", "--features", "non-syntactic")
    assert row["agreement"] >= 99


def test_features_come_from_the_cache_until_the_corpus_changes(
    study, corpora, tmp_path, monkeypatch
):
    folder = shutil.copytree(corpora / "en-news", tmp_path / "en-copy")
    first = study("feature-sets", *QUICK, corpus=folder)
    monkeypatch.setattr(corpus_module, "split_sentences", lambda *_: pytest.fail("extracted"))
    assert study("feature-sets", *QUICK, corpus=folder) == first
    (folder / "test.jsonl").write_text('{"id": "new", "paragraphs": ["One.", "Two."]}')
    with pytest.raises(pytest.fail.Exception, match="extracted"):
        study("feature-sets", *QUICK, corpus=folder)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["magic"], "no study 'magic'"),
        (["learners"], "--annotator"),
        (["cross-domain"], "two corpora"),
        (["baselines", "--learner", "memory"], "no use for --learner"),
        (["punctuation", "--learner", "forest"], "boosting or memory"),
        (["punctuation", "--train-share", "0"], "--train-share"),
        (["backward-selection", "--significance", "5"], "at most 1"),
        (["model", "--sample", "100"], "no use for --sample"),
        (["punctuation", "--features", "colour"], "no feature group"),
        (["punctuation", "--features", "length.v1:width"], "has length"),
        (["punctuation", "--features", "tokens.v1"], "Only the network"),
        (["punctuation", "-o", "result.txt"], ".json"),
    ],
)
def test_bad_options_name_the_fix(run, corpora, args, message):
    assert message in run("experiment", *args, corpora / "en-news", fails=True)


def test_a_result_is_not_overwritten(run, corpora, tmp_path):
    (output := tmp_path / "old.json").write_text("old")
    assert "--force" in run("experiment", "model", corpora / "en-news", "-o", output, fails=True)
    assert output.read_text() == "old"
