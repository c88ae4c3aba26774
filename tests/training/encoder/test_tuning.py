from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import srsly

pytest.importorskip("torch")

import torch

from spacy_parabreak import ParabreakError, load
from spacy_parabreak.corpus.documents import read_corpus
from spacy_parabreak.models import bundled
from spacy_parabreak.models.saved import packed
from spacy_parabreak.scoring.modernbert.body import published
from spacy_parabreak.scoring.modernbert.inputs import GAPS, MARKS, WINDOW, Reading, windows
from spacy_parabreak.scoring.words.network import SENTENCE
from spacy_parabreak.training.encoder import examples, loop, tuning
from spacy_parabreak.training.encoder.examples import Text, stream_of
from spacy_parabreak.training.encoder.network import Network
from spacy_parabreak.training.encoder.users import add_encoder
from spacy_parabreak.training.encoder.windows import Windows, drawn_starts
from spacy_parabreak.training.rebuild import rebuild
from spacy_parabreak.training.recipe import RECIPES, Recipe

PLAN = tuning.Plan(windows={GAPS: 1, MARKS: 1}, steps=120, learn_rate=4e-3)


def text_of(corpora, split="train"):
    return Text(corpora / "en-news" / f"{split}.jsonl", "en", "news", "en-news/train")


def predicted(encoder, task, text):
    """The log-odds on ONNX Runtime, and the stream. It is read as one document."""
    stream = stream_of(text, task, encoder.body, encoder.domains)
    inner = np.isin(stream.ids, encoder.body.markers[::2])
    inner[[0, -1]] = False
    stream = stream._replace(ids=np.where(inner, encoder.body.markers.last, stream.ids))
    reading = Reading(stream.ids, stream.places, stream.numbers.astype(np.float32))
    return encoder.predict(task, reading), stream


@pytest.fixture(scope="module")
def tune(tiny_encoder, corpora):
    def run(folder, plan=PLAN, body=None, domains=("news",)):
        body = body or published(str(tiny_encoder))
        return tuning.tuned(body, domains, [text_of(corpora)], plan, folder)

    return run


@pytest.fixture(scope="module")
def encoder(tune, tmp_path_factory):
    return tune(tmp_path_factory.mktemp("checkpoints"))


@pytest.mark.parametrize(("task", "column"), [(GAPS, 0), (MARKS, SENTENCE)])
def test_one_body_learns_both_tasks(encoder, corpora, task, column):
    log_odds, stream = predicted(encoder, task, text_of(corpora, "test"))
    known = ~np.isnan(stream.targets[:, column])
    assert ((log_odds[known, column] > 0) == stream.targets[known, column]).mean() > 0.93


@pytest.mark.parametrize("task", [GAPS, MARKS])
def test_onnx_agrees_with_pytorch_in_every_window(encoder, corpora, task):
    log_odds, stream = predicted(encoder, task, text_of(corpora))
    assert len(stream.ids) > 2 * WINDOW
    network = Network(encoder.body, 1)
    source = Windows(stream, network.first, torch.device("cpu"))
    for start, scored in windows(stream.places, len(stream.ids)):
        batch, items = source.batch(torch.tensor([start]))
        own = batch.is_real & (items >= scored.start) & (items < scored.stop)
        expected = network({task: batch})[task][own].detach().numpy()
        assert np.abs(log_odds[scored] - expected).mean() < 0.1


def test_only_windows_with_a_needed_gap_are_read(encoder, corpora):
    whole, stream = predicted(encoder, GAPS, text_of(corpora))
    reading = Reading(stream.ids, stream.places, stream.numbers.astype(np.float32))
    found = encoder.predict(GAPS, reading, np.arange(len(whole)) == 3)
    assert (found[3] == whole[3]).all() and np.isnan(found[-1]).all()


def test_a_new_domain_starts_from_what_is_known(encoder, tune, corpora, tmp_path):
    plan = replace(PLAN, steps=1, learn_rate=0)
    again = tune(tmp_path, plan, encoder.body, ["news", "letters"])
    before, after = (predicted(each, GAPS, text_of(corpora))[0] for each in (encoder, again))
    assert after == pytest.approx(before, abs=0.05)


def test_frozen_layers_stay_as_they_are(encoder, tune, tmp_path):
    again = tune(tmp_path, replace(PLAN, steps=3, frozen_layers=1), encoder.body)
    before, after = encoder.body.weights, again.body.weights
    changed = [name for name in before if packed(before[name]) != packed(after[name])]
    assert any(name.startswith("layers.1.") for name in changed)
    assert "heads.gaps.added.weight" in changed
    assert not any(name.startswith("embeddings") or "0.mlp_norm" in name for name in changed)


def test_a_run_that_is_cut_off_goes_on_from_its_checkpoint(tune, tmp_path, monkeypatch):
    run, calls = loop._run, []

    def fails_once(*arguments):
        calls.append(None)
        if len(calls) == 3:
            raise KeyboardInterrupt
        return run(*arguments)

    monkeypatch.setattr(loop, "_run", fails_once)
    monkeypatch.setattr(loop, "_CHECKPOINT_SECONDS", -1)
    with pytest.raises(KeyboardInterrupt):
        tune(tmp_path, replace(PLAN, steps=5))
    first, second = (tune(tmp_path, replace(PLAN, steps=5)) for _ in range(2))
    assert len(calls) == 5 + 1
    assert packed(first.get_state()) == packed(second.get_state())


def test_each_text_gets_its_share_of_windows_without_repeats():
    starts = drawn_starts([100 * WINDOW, 100 * WINDOW], [3, 1], 80, seed=0)
    assert len(set(starts.tolist())) == 80
    assert (starts < 99.5 * WINDOW).sum() == pytest.approx(60, abs=1)


def test_a_change_of_speaker_is_given_and_sections_are_learnt(tiny_encoder, tmp_path):
    row = {"paragraphs": ["We go. It rains.", "So stay.", "No."], "sections": [0, 2]}
    srsly.write_jsonl(path := tmp_path / "train.jsonl", [row | {"speakers": ["A", "B", "B"]}])
    assert read_corpus(path)[0].sections == (0, 2)
    stream = stream_of(Text(path, "en", None, ""), GAPS, published(str(tiny_encoder)), [])
    assert np.nan_to_num(stream.targets, nan=-1).tolist() == [[-1, -1], [0, 0], [-1, 0], [1, 1]]


def test_a_teacher_softens_only_the_paragraphs_that_are_learnt(tiny_encoder, tmp_path):
    row = {"paragraphs": ["We go. It rains.", "So stay.", "No."], "sections": [0, 2]}
    srsly.write_jsonl(path := tmp_path / "train.jsonl", [row | {"speakers": ["A", "B", "B"]}])
    text, body = Text(path, "en", None, ""), published(str(tiny_encoder))
    stream = stream_of(text, GAPS, body, [], lambda sentences: np.full(len(sentences), 0.5))
    found = np.nan_to_num(stream.targets, nan=-1).tolist()
    assert found == [[-1, -1], [0.375, 0], [-1, 0], [0.625, 1]]


def test_a_checkpoint_of_other_examples_is_not_taken_up(tune, tmp_path, monkeypatch):
    plan = replace(PLAN, steps=2)
    tune(tmp_path, plan)
    monkeypatch.setattr(examples, "_RESTYLED", 1)
    monkeypatch.setattr(examples, "_WHOLLY_BROKEN", 0.5)
    tune(tmp_path, plan)
    assert len(list(tmp_path.glob(f"*/{loop.CHECKPOINT}"))) == 2


@pytest.mark.parametrize(("model", "scorers"), [("accurate", 1), ("best", 2)])
def test_the_recipes_make_files_that_load(
    model, scorers, tiny_encoder, corpora, tmp_path, monkeypatch
):
    folder = tmp_path / "weights"
    folder.mkdir()
    for path in bundled.FOLDER.iterdir():
        if path.stem != model:
            (folder / path.name).symlink_to(path)
    monkeypatch.setattr(bundled, "FOLDER", folder)
    for name in {model, f"{model}-blend", "best"}:
        fields = srsly.read_yaml(Path(__file__).parents[3] / RECIPES / f"{name}.yml")
        fields |= {"output": str(folder / Path(fields["output"]).name), "corpora": ["en-news"]}
        fields |= {"steps": 30, "base": fields.get("base") and str(tiny_encoder), "revision": None}
        for each in fields["options"].get("rounds", []):
            del each["weights"]
        (tmp_path / RECIPES).mkdir(parents=True, exist_ok=True)
        srsly.write_yaml(tmp_path / RECIPES / f"{name}.yml", fields)
    monkeypatch.chdir(tmp_path)
    bundled.read_encoder.cache_clear()
    try:
        for name in (model, f"{model}-blend"):
            rebuild(Recipe.read(name), corpora)
        nlp = load("en", model=model)
        assert len(nlp.get_pipe("paragraph_breaker").predictor.blend.others) == scorers
        doc = nlp("Then he sold the mill. Yesterday she read a long letter. But he sold the mill.")
        _, opening, inner = (sentence._.para_start_prob for sentence in doc.sents)
        assert opening > inner
    finally:
        bundled.read_encoder.cache_clear()


def test_a_bad_starting_point_is_explained(corpora, tmp_path):
    with pytest.raises(ParabreakError, match=r"There is no .*config\.json"):
        add_encoder(load("en"), str(tmp_path), corpora, tmp_path, 1)
