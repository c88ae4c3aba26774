"""Published encoders on ONNX Runtime, against the library that they were written for."""

import pickle
import shutil
from dataclasses import replace

import huggingface_hub
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_parabreak import ParabreakError
from spacy_parabreak.features.base import FeatureTable
from spacy_parabreak.scoring.base import Passage
from spacy_parabreak.scoring.modernbert.body import (
    FOLDER_VARIABLE,
    checked_base,
    fingerprint_of,
    published,
)
from spacy_parabreak.scoring.modernbert.graph import feed
from spacy_parabreak.scoring.modernbert.inputs import MARGIN, WINDOW, windows, word_reading
from spacy_parabreak.scoring.modernbert.masks import Masks
from spacy_parabreak.scoring.modernbert.table import packed_table, table_rows


@pytest.mark.parametrize("length", [3, 8, 61])
@pytest.mark.parametrize(("integers", "tolerance"), [(False, 1e-3), (True, 0.4)])
def test_the_graph_gives_the_states_of_transformers(tiny_encoder, length, integers, tolerance):
    import torch
    from transformers import ModernBertModel

    body, ids = published(str(tiny_encoder)), np.arange(5, 5 + length)
    expected = ModernBertModel.from_pretrained(tiny_encoder)(torch.tensor(ids)[None])[0][0]
    (states,) = body.session([2], may_round=integers).run(feed(body.embedded(ids), body.shape))
    assert body.normed("final_norm", states) == pytest.approx(expected.detach(), abs=tolerance)


def test_the_packed_table_keeps_columns_of_any_size_and_rows_with_outliers():
    random = np.random.default_rng(0)
    sizes = np.geomspace(0.01, 10, 64)
    table = ((random.standard_normal((500, 64)) + 5) * sizes).astype(np.float32)
    table[7, 3] = 1000
    packed = packed_table(table)
    assert packed["pairs"].nbytes == table.size / 2
    assert (np.abs(table_rows(packed) - table) / sizes).max() < 0.4
    assert (table_rows(packed, np.array([7, 7])) == table[7]).all()


@given(st.lists(st.integers(1, 25), min_size=1, max_size=300))
def test_windows_score_each_place_once_with_text_around_it(lengths):
    places, length = np.cumsum([1, *lengths[:-1]]), sum(lengths) + 2
    found = windows(places, length)
    assert np.concatenate([places[scored] for _, scored in found]).tolist() == places.tolist()
    for start, scored in found:
        for place in places[scored]:
            assert start == 0 or place - start >= MARGIN - 1
            assert start + WINDOW >= length or start + WINDOW - place >= MARGIN - 1


def test_words_are_read_without_their_case_and_marks(tiny_encoder):
    body = published(str(tiny_encoder))
    typed, bare = (word_reading(body, text.split()) for text in ("The “Mill”, she", "the mill she"))
    assert typed.ids.tolist() == bare.ids.tolist()
    assert [body.tokenizer.decode([each]) for each in bare.ids[bare.places]] == [
        " the",
        " mill",
        " she",
    ]


def test_the_head_of_best_reads_the_models_own_odds_of_a_line_end(tiny_encoder):
    import torch
    from transformers import ModernBertForMaskedLM

    from spacy_parabreak.scoring.modernbert.masks import _PROMPT

    body, texts = published(str(tiny_encoder)), ["Then he sold the mill.", "Yesterday he read."]
    weights = np.array([1, 1, *[0] * body.shape.width], dtype=np.float32)
    scorer = Masks(str(tiny_encoder), None, fingerprint_of(body), [2], weights, 0.0)
    first, mask, last = body.markers
    encode = body.tokenizer.encode
    inner = [each for text in texts for each in (mask, *encode(text).ids)]
    ids = torch.tensor([first, *encode(_PROMPT).ids, *inner, last])
    logits = ModernBertForMaskedLM.from_pretrained(tiny_encoder)(ids[None]).logits[0, ids == mask]
    logits = logits[:, [encode(text).ids[0] for text in ("\n", "\n\n", "  ")]].detach()
    expected = logits[:, :2].logsumexp(dim=1) - logits[:, 2]
    passage = Passage(FeatureTable(2, {}), texts.copy)
    assert scorer.score(passage)["paragraph"] == pytest.approx(expected, abs=0.01)
    assert pickle.loads(pickle.dumps(scorer)).fingerprint == scorer.fingerprint


def test_a_head_without_the_odds_reads_the_same_states_from_fewer_layers(tiny_encoder):
    body, texts = published(str(tiny_encoder)), ["Then he sold the mill.", "Yesterday he read."]
    whole = Masks(str(tiny_encoder), None, fingerprint_of(body), [1], np.zeros(0, "f"), 0.0)
    ((_, expected),), ((_, found),) = (
        whole.read(texts),
        replace(whole, reads_odds=False).read(texts),
    )
    assert found == pytest.approx(expected[:, 2:], abs=1e-4)


def test_a_named_folder_takes_the_place_of_the_hub(tiny_encoder, tmp_path, monkeypatch):
    expected = published(str(tiny_encoder))
    monkeypatch.setenv(FOLDER_VARIABLE, str(shutil.copytree(tiny_encoder, tmp_path / "copy")))
    assert checked_base("nobody/nothing", None, fingerprint_of(expected)).shape == expected.shape


@pytest.mark.parametrize("fault", ["There is no", "does not load", "other weights"])
def test_a_wrong_folder_is_explained(tiny_encoder, save_tiny_encoder, fault, tmp_path, monkeypatch):
    fingerprint = fingerprint_of(published(str(tiny_encoder)))
    if fault != "There is no":
        save_tiny_encoder(tmp_path, seed=1)
    if fault == "does not load":
        (tmp_path / "model.safetensors").write_bytes(b"cut short")
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(ParabreakError, match=f"{fault}.*somebody/something"):
        checked_base("somebody/something", None, fingerprint)


def test_being_offline_is_explained(tmp_path, monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    with pytest.raises(ParabreakError, match=f"must be downloaded.*{FOLDER_VARIABLE}"):
        published("somebody/something", "0" * 40)
