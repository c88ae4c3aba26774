import json
import random
from dataclasses import replace

import numpy as np
import pytest

from spacy_parabreak.errors import ParabreakError
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.scoring.words import WordModel, propose_sentences
from spacy_parabreak.scoring.words.network import embed, forward
from spacy_parabreak.training import speech
from spacy_parabreak.training.recipe import Corpus, Recipe
from spacy_parabreak.training.words import loop
from spacy_parabreak.training.words.learner import WordLearner
from spacy_parabreak.training.words.trainer import train_recipe

WORDS = ["so", "today", "we", "are", "going", "home"]
RECIPE = Recipe(
    name="tiny",
    trainer="words",
    output="",
    corpora=["en-speech"],
    seed=0,
    steps=8,
    options={"embed_width": 8, "width": 8, "dilations": [1]},
)


def paragraphs(choose):
    def sentence(opener):
        return " ".join([opener, *choose.choices(WORDS, k=6)]) + "."

    openers = (["Anyway", *["Then"] * choose.randint(3, 5)] for _ in range(6))
    return [" ".join(map(sentence, each)) for each in openers]


@pytest.fixture
def corpora(tmp_path):
    folder, choose = tmp_path / "en-speech", random.Random(0)
    folder.mkdir()
    for split, n_documents in (("train", 12), ("dev", 2)):
        lines = (json.dumps({"paragraphs": paragraphs(choose)}) for _ in range(n_documents))
        (folder / f"{split}.jsonl").write_text("\n".join(lines))
    return [Corpus(folder, "en", "speech")]


def test_the_stored_weights_give_what_the_learner_does():
    learner = WordLearner(n_rows=20, embed_width=4, width=6, dilations=[1, 3])
    rows = np.random.default_rng(0).integers(20, size=(12, 5), dtype=np.int32)
    table, *weights = learner.weights
    expected = learner.begin_update(rows)[0]
    assert forward(embed(table, rows), weights, [1, 3]) == pytest.approx(expected, abs=1e-5)


def test_training_learns_where_a_speaker_starts_a_paragraph(corpora, tmp_path):
    model = WordModel.from_bytes(train_recipe(replace(RECIPE, steps=300), corpora, tmp_path))
    text = " ".join(paragraphs(random.Random(1))).lower().replace(".", "")
    proposal = propose_sentences(text, LanguageData.load("en"), model)
    breaks = proposal.offsets[proposal.probabilities > proposal.threshold]
    assert [text[offset:].split()[0] for offset in breaks] == ["anyway"] * 5
    assert "comma" not in model.usage.thresholds


def test_a_killed_run_goes_on_and_ends_as_an_unbroken_one(corpora, tmp_path, monkeypatch):
    whole = train_recipe(RECIPE, corpora, tmp_path / "whole")
    batch, n_batches = loop._batch, 0

    def killed_once(*arguments):
        nonlocal n_batches
        n_batches += 1
        if n_batches == 5:
            raise KeyboardInterrupt
        return batch(*arguments)

    monkeypatch.setattr(loop, "_batch", killed_once)
    monkeypatch.setattr(loop, "_CHECKPOINT_SECONDS", -1)
    with pytest.raises(KeyboardInterrupt):
        train_recipe(RECIPE, corpora, tmp_path / "killed")
    assert train_recipe(RECIPE, corpora, tmp_path / "killed") == whole
    assert n_batches == RECIPE.steps + 1


def test_a_missing_dev_split_is_reported_before_any_training(corpora, tmp_path):
    (corpora[0].folder / "dev.jsonl").unlink()
    with pytest.raises(ParabreakError, match=r"no dev\.jsonl"):
        train_recipe(RECIPE, corpora, tmp_path / "work")
    assert not (tmp_path / "work").exists()


def test_the_command_writes_a_model_that_can_punctuate(corpora, tmp_path):
    speech.main("fi", corpora[0].folder, tmp_path / "words.bin", words=1)
    model = WordModel.from_bytes((tmp_path / "words.bin").read_bytes())
    assert (model.lang, model.usage.marks.stop) == ("fi", ".")
