import json
import os
import random
from pathlib import Path

import numpy as np
import pytest
import spacy
from spacy.cli import app
from spacy.tokens import DocBin
from spacy.training import Example
from thinc.api import Adam, fix_random_seed
from typer.testing import CliRunner

from spacy_parabreak.corpus.docs import reference_doc
from spacy_parabreak.corpus.documents import Document
from spacy_parabreak.features.base import FeatureTable
from spacy_parabreak.models.bundled import read_word_model
from spacy_parabreak.pipeline.gold import gold_starts
from spacy_parabreak.pipeline.runs import stored_run
from spacy_parabreak.scoring.blend import Blend
from spacy_parabreak.scoring.calibration import ANY_DOMAIN, Calibration, sigmoid
from spacy_parabreak.sentences import find_sentences
from spacy_parabreak.training import registry
from spacy_parabreak.training.examples import CorpusReader

CONFIG = str(Path(__file__).parents[2] / "configs" / "default.cfg")


def recipes(count, seed):
    """Paragraphs start with "Next", and nothing else tells where."""
    rng = random.Random(seed)

    def paragraph():
        openers = ["Next", *rng.choices(["Gently", "Now", "Also"], k=rng.randint(0, 3))]
        return " ".join(f"{word} stir the {rng.choice(['rice', 'soup'])}." for word in openers)

    return [Document(str(i), tuple(paragraph() for _ in range(5))) for i in range(count)]


def examples(nlp, documents, domain=None):
    docs = [nlp.make_doc(document.text) for document in documents]
    return [
        Example(doc, reference_doc(doc, d, domain)) for doc, d in zip(docs, documents, strict=True)
    ]


def fit(nlp, train, steps=60):
    fix_random_seed(0)
    nlp.initialize(lambda: train)
    optimizer = Adam(0.005)
    return [nlp.update(train, sgd=optimizer)["paragraph_breaker"] for _ in range(steps)]


def test_learns_from_scratch_and_reloads(make_nlp, result, tmp_path):
    nlp = make_nlp(weights=None)
    losses = fit(nlp, examples(nlp, recipes(20, seed=0)))
    assert losses[-1] < losses[0] / 4
    assert nlp.evaluate(examples(nlp, recipes(5, seed=1)))["para_f"] == 1
    nlp.to_disk(tmp_path)
    text = recipes(1, seed=2)[0].text
    assert result(spacy.load(tmp_path)(text)) == result(nlp(text))


def test_initialize_keeps_loaded_weights(nlp, make_nlp, story, result):
    initialized = make_nlp()
    initialized.initialize()
    assert result(initialized(story)) == result(nlp(story))
    initialized.initialize(lambda: examples(initialized, recipes(3, seed=0), "recipes"))
    assert result(initialized(story)) == result(nlp(story))


def test_fine_tuning_adds_a_domain_that_loads_again(make_nlp, tmp_path):
    nlp = make_nlp()
    fit(nlp, examples(nlp, recipes(20, seed=0), "recipes"))
    nlp.get_pipe("paragraph_breaker").calibrate(examples(nlp, recipes(5, seed=3), "recipes"))
    nlp.to_disk(tmp_path)
    loaded = spacy.load(tmp_path, config={"components.paragraph_breaker.domain": "recipes"})
    assert {"recipes", "news"} <= set(loaded.get_pipe("paragraph_breaker").labels)
    assert loaded.evaluate(examples(loaded, recipes(5, seed=1)))["para_f"] > 0.95


def test_untrained_component_says_what_to_do(make_nlp):
    with pytest.raises(ValueError, match="no weights yet"):
        make_nlp(weights=None)("One. Two.")
    with pytest.raises(ValueError, match="needs examples"):
        make_nlp(weights=None).initialize()


def test_missing_annotation_names_the_component_to_add(make_nlp):
    nlp = make_nlp(weights=None, features=["tokens.v1", "entities.v1"])
    with pytest.raises(ValueError, match="Add a trained ner before paragraph_breaker"):
        fit(nlp, examples(nlp, recipes(2, seed=0)))


def test_gold_breaks_follow_the_words_where_whitespace_differs(nlp):
    reference = nlp.make_doc("One.\n\n\nTwo. Three.")
    reference.spans["paragraphs"] = [reference[:2], reference[2:]]
    assert gold_starts(Example(nlp.make_doc("One. Two. Three."), reference)) == [5]


def test_gradients_match_finite_differences(make_nlp, story):
    nlp = make_nlp(weights=None, model={"token_dropout": 0.0})
    fit(nlp, examples(nlp, [Document("1", (story, story))] * 2), steps=3)
    breaker = nlp.get_pipe("paragraph_breaker")
    predictor = breaker.predictor
    texts = [
        find_sentences(nlp.make_doc(each), predictor.language) for each in (story, story[:150])
    ]
    tables = [FeatureTable(len(each), predictor.extractor.extract(each)) for each in texts]
    scores, backprop = breaker.model.begin_update(tables)
    for batched, table in zip(scores, tables, strict=True):
        assert batched == pytest.approx(breaker.model.predict([table])[0], abs=1e-4)
    del breaker.model.layers[0].attrs["row_optimizer"]
    backprop([np.ones_like(each) for each in scores])
    for node in breaker.model.walk():
        for name in node.param_names:
            weights, gradient = node.get_param(name), node.get_grad(name)
            step = 1e-3 * gradient / np.linalg.norm(gradient)
            totals = []
            for sign in (1, -1):
                node.set_param(name, weights + sign * step)
                totals.append(np.concatenate(breaker.model.predict(tables)).sum())
            node.set_param(name, weights)
            assert (totals[0] - totals[1]) / 2e-3 == pytest.approx(
                np.linalg.norm(gradient), rel=0.05
            )


def test_calibration_undoes_overconfidence_and_keeps_a_natural_rate():
    rng = np.random.default_rng(0)
    log_odds = rng.normal(-1.5, 1, 20_000)
    breaks = rng.random(len(log_odds)) < sigmoid(log_odds)
    scores = 2 * log_odds + 1
    fitted = Calibration.fit({ANY_DOMAIN: [(scores, breaks)]})
    assert (fitted.scale, fitted.shift) == pytest.approx((0.5, -0.5), abs=0.05)
    made = sigmoid(fitted.log_odds(scores)) >= fitted.threshold("unseen")
    assert 1 <= made.sum() / breaks.sum() <= 1.2


def test_without_a_domain_no_domain_gets_far_too_many_breaks():
    rng = np.random.default_rng(0)
    groups = []
    for mean in (-1.6, -1.0):
        log_odds = rng.normal(mean, 1, 20_000)
        groups.append((log_odds, rng.random(len(log_odds)) < sigmoid(log_odds)))

    def most(fitted):
        made = [sigmoid(fitted.log_odds(s)) >= fitted.threshold(None) for s, _ in groups]
        return max(m.sum() / breaks.sum() for m, (_, breaks) in zip(made, groups, strict=True))

    assert most(Calibration.fit({ANY_DOMAIN: groups})) > 1.29
    assert most(Calibration.fit({ANY_DOMAIN: groups}, [[each] for each in groups])) < 1.29


def test_the_better_of_two_opinions_gets_the_larger_share():
    rng = np.random.default_rng(0)
    log_odds = rng.normal(-1, 1, 5000)
    breaks = rng.random(len(log_odds)) < sigmoid(log_odds)
    opinions = np.stack([log_odds + rng.normal(0, noise, len(log_odds)) for noise in (1, 0.5)])
    blend = Blend(None, (None,), (0.5, 0.5)).fitted({("news", None): [(opinions, breaks)]})
    assert blend.shares == pytest.approx((0.2, 0.8), abs=0.11)


def test_an_even_threshold_follows_a_long_texts_rate_unless_the_domain_is_known():
    calibration = Calibration(thresholds={ANY_DOMAIN: 0.35}, evenness=0.5)
    rare, often, short = (np.full(n, value) for n, value in ((99, -2.0), (99, 0.5), (12, -2.0)))
    found = [calibration.thresholds_for(each, None)[1] for each in (rare, short, often)]
    assert found[0] < found[1] < 0.35 < found[2]
    assert set(calibration.thresholds_for(rare, "news")) == {0.35}
    assert set(calibration.thresholds_for(often[:3], None)) == {0.35}


def test_spacy_debug_config_train_and_evaluate(tmp_path, monkeypatch):
    monkeypatch.setenv("PARABREAK_CACHE", str(tmp_path / "cache"))
    for seed, split in enumerate(["train", "dev"]):
        lines = [json.dumps({"id": d.id, "paragraphs": d.paragraphs}) for d in recipes(20, seed)]
        (tmp_path / f"{split}.jsonl").write_text("\n".join(lines))
    test = DocBin(docs=[each.reference for each in examples(spacy.blank("af"), recipes(5, seed=9))])
    test.to_disk(tmp_path / "test.spacy")
    overrides = ["--nlp.lang", "af", "--paths.corpus", tmp_path, "--vars.domain", "recipes"]
    for arguments in (
        ["debug", "config", CONFIG, *overrides],
        ["train", CONFIG, "-o", tmp_path, *overrides, "--training.max_steps", 100],
        ["evaluate", tmp_path / "model-best", tmp_path / "test.spacy", "-o", tmp_path / "scores"],
    ):
        run = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert run.exit_code == 0, run.output
    assert json.loads((tmp_path / "scores").read_text())["para_f"] > 0.95


def test_optional_group_that_no_training_text_could_feed_is_dropped(make_nlp, result):
    nlp = make_nlp(weights=None, optional_features=["entities.v1"])
    fit(nlp, examples(nlp, recipes(5, seed=0)), steps=3)
    plain = nlp("Ada stirred the rice. Next came the soup.")
    annotated = nlp.make_doc(plain.text)
    annotated.set_ents([annotated.char_span(0, 3, "PERSON")])
    assert "entities.v1" not in nlp.get_pipe("paragraph_breaker").predictor.extractor.groups
    assert result(nlp(annotated)) == result(plain)


def test_word_model_in_the_language_folder_is_saved_with_the_pipeline(make_nlp, tmp_path):
    (tmp_path / "words.bin").write_bytes(read_word_model("en"))
    nlp = make_nlp("af", weights=None)
    nlp.config["initialize"]["components"]["paragraph_breaker"] = {"language_folder": str(tmp_path)}
    fit(nlp, examples(nlp, recipes(5, seed=0)), steps=1)
    nlp.to_disk(tmp_path / "saved")
    loaded = spacy.load(tmp_path / "saved").get_pipe("paragraph_breaker")
    assert loaded.predictor.word_model_bytes == read_word_model("en")


def test_readers_share_their_docs_until_the_corpus_changes(tmp_path):
    def read():
        return list(CorpusReader(str(tmp_path), "train", None, None, False)(nlp))

    nlp, path = spacy.blank("en"), tmp_path / "train.jsonl"
    path.write_text('{"id": "a", "paragraphs": ["One.", "Two."]}')
    assert read()[0].predicted is read()[0].predicted
    path.write_text('{"id": "a", "paragraphs": ["Three.", "Four."]}')
    os.utime(path, ns=(0, 0))
    assert read()[0].text == "Three. Four."


def test_a_teachers_probabilities_soften_the_targets(tmp_path, monkeypatch):
    monkeypatch.setenv("PARABREAK_CACHE", str(tmp_path / "cache"))
    paragraphs = ["It rained. We stayed in.", "On Monday the sun came out. We left."]
    (tmp_path / "train.jsonl").write_text(json.dumps({"id": "a", "paragraphs": paragraphs}))
    nlp = spacy.blank("en")
    breaker = nlp.add_pipe("paragraph_breaker")
    (example,) = registry.corpus(str(tmp_path), "train", teacher="fast")(nlp)
    taught = breaker.analyze(nlp.make_doc(" ".join(paragraphs))).probabilities
    targets = stored_run(example).read().targets
    assert targets == pytest.approx(0.8 * taught + 0.2 * np.array([1, 0, 1, 0]))
    assert len(list((tmp_path / "cache" / "teachers").iterdir())) == 1


def test_cached_runs_have_the_extra_text_and_the_corpus_coreference(
    make_nlp, tmp_path, monkeypatch, en_pipeline
):
    monkeypatch.setenv("PARABREAK_CACHE", str(tmp_path / "cache"))
    row = {"paragraphs": ["Ann ran.", "She fell. It hurt."]}
    rows = [row, row, {**row, "chains": [[[0, 3], [9, 12]]]}]
    (tmp_path / "train.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (tmp_path / "extra.jsonl").write_text(json.dumps(row))
    reader = registry.corpus(
        str(tmp_path), "train", annotator="en_core_web_sm", annotate_every=5, extra=True
    )
    nlp = make_nlp(weights=None, optional_features=["entities.v1", "coreference.v1"])
    nlp.initialize(lambda: reader(nlp))
    runs = [stored_run(example).read().groups for example in reader(nlp)]
    assert ["entities.v1" in groups for groups in runs] == [True, True, False, False]
    assert ["coreference.v1" in groups for groups in runs] == [False, True, False, False]
    assert runs[1]["coreference.v1"]["chain_last_seen"].values == ["4", "0", "-1"]


def test_a_group_that_learns_from_whole_texts_cannot_be_cached(make_nlp, corpora):
    nlp = make_nlp(weights=None, features=["tokens.v1", "word_lm.v1"])
    reader = registry.corpus(str(corpora), "train", cached=True)
    with pytest.raises(ValueError, match=r"word_lm\.v1 learns from whole texts"):
        nlp.initialize(lambda: reader(nlp))


def test_only_one_document_in_so_many_is_annotated(tmp_path, monkeypatch, en_pipeline):
    monkeypatch.setenv("PARABREAK_CACHE", str(tmp_path / "cache"))
    lines = [json.dumps({"id": d.id, "paragraphs": d.paragraphs}) for d in recipes(4, 0)]
    (tmp_path / "train.jsonl").write_text("\n".join(lines))
    reader = CorpusReader(str(tmp_path), "train", None, "en_core_web_sm", True, annotate_every=3)
    parsed = [example.predicted.has_annotation("DEP") for example in reader(spacy.blank("en"))]
    assert parsed == [True, False, False, False, True, False]
