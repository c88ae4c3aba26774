import random
from dataclasses import replace

import numpy as np
import pytest

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from spacy_parabreak import ParabreakError  # noqa: E402
from spacy_parabreak.features.base import FeatureTable, Numbers  # noqa: E402
from spacy_parabreak.scoring.encoder.inputs import gap_inputs, to_subwords  # noqa: E402
from spacy_parabreak.training.transformer import loop  # noqa: E402
from spacy_parabreak.training.transformer.network import Network, quantise  # noqa: E402
from spacy_parabreak.training.transformer.passages import Passage  # noqa: E402
from spacy_parabreak.training.transformer.pretrained import load_pretrained, pruned  # noqa: E402
from spacy_parabreak.training.transformer.recipe import starting_point  # noqa: E402


def passage(seed, n_sentences=40, domain="notes"):
    """A paragraph starts with "then"."""
    choose = random.Random(seed)
    breaks = np.array([choose.random() < 0.3 for _ in range(n_sentences)])
    texts = [f"{'then' if starts else choose.choice('abc')} we go." for starts in breaks]
    noise = Numbers(np.array([choose.random() for _ in texts], dtype=np.float32))
    return Passage(texts, FeatureTable(n_sentences, {"noise": noise}, domain), breaks)


def tune(start, folder, domain="notes", passes=8, learn_rate=2e-3):
    passages = [passage(seed, domain=domain) for seed in range(40)]
    return loop.fine_tune(start, passages, folder, passes=passes, learn_rate=learn_rate)


@pytest.fixture(scope="module")
def tuned(tiny_encoder, tmp_path_factory):
    return tune(load_pretrained(str(tiny_encoder)), tmp_path_factory.mktemp("checkpoints"))


def test_it_learns_a_cue_and_finds_it_in_every_window(tuned):
    texts, table, breaks = passage(99, 500)
    assert ((quantise(tuned).log_odds(texts, table) > 0) == breaks).mean() > 0.98


def test_onnx_agrees_with_pytorch(tuned):
    texts, table, _ = passage(99, 20)
    ids, gaps = to_subwords(texts, tuned.tokenizer, tuned.separator_id)
    arrays = (
        np.append(tuned.separator_id, ids)[None],
        gaps + 1,
        gap_inputs(table, tuned.statistics, tuned.domains),
    )
    expected = Network(tuned)(*map(torch.from_numpy, arrays)).detach().numpy()
    assert tuned.log_odds(texts, table) == pytest.approx(expected, abs=1e-3)
    assert quantise(tuned).log_odds(texts, table) == pytest.approx(expected, abs=0.3)


def test_a_new_domain_starts_from_what_is_known(tuned, tmp_path):
    again = tune(tuned, tmp_path, "letters", passes=0.1, learn_rate=0)
    texts, table, _ = passage(99)
    assert again.domains == ["notes", "letters"]
    assert again.log_odds(texts, table) == pytest.approx(tuned.log_odds(texts, table), abs=1e-4)


def test_a_run_that_is_cut_off_resumes_to_the_same_weights(tiny_encoder, tmp_path, monkeypatch):
    start = load_pretrained(str(tiny_encoder))
    whole = tune(start, tmp_path / "whole", passes=1)
    update, calls = loop._update, []

    def fails_once(*arguments):
        calls.append(arguments[2][0].tobytes())
        if len(calls) == 3:
            raise KeyboardInterrupt
        return update(*arguments)

    monkeypatch.setattr(loop, "_update", fails_once)
    monkeypatch.setattr(loop, "_CHECKPOINT_SECONDS", -1)
    with pytest.raises(KeyboardInterrupt):
        tune(start, tmp_path / "cut", passes=1)
    resumed = tune(start, tmp_path / "cut", passes=1)
    assert len(calls) == len(set(calls)) + 1
    for name, weights in whole.weights.items():
        assert resumed.weights[name] == pytest.approx(weights, abs=1e-6)


def test_pruning_keeps_the_embeddings_of_the_subwords_in_use(tiny_encoder):
    whole = load_pretrained(str(tiny_encoder))
    small = pruned(whole, ["then we go."], size=21)

    def embedded(transformer):
        ids, _ = to_subwords(["then we go."], transformer.tokenizer, transformer.separator_id)
        return transformer.weights["bert.embeddings.word_embeddings.weight"][ids]

    assert small.tokenizer.get_vocab_size() == 21
    assert small.tokenizer.token_to_id("zebra") is None
    assert (embedded(small) == embedded(whole)).all()


def test_a_bad_starting_point_is_explained(tmp_path):
    with pytest.raises(ParabreakError, match="does not load"):
        starting_point(str(tmp_path), "en")
    with pytest.raises(ParabreakError, match=r"--vars\.encoder"):
        starting_point("accurate", "fi")


def test_an_xlm_r_encoder_gives_the_same_states_as_a_bert(tiny_encoder, tmp_path):
    shape = load_pretrained(str(tiny_encoder)).config
    original = transformers.XLMRobertaModel(transformers.XLMRobertaConfig(**shape)).eval()
    original.save_pretrained(tmp_path)
    transformers.AutoTokenizer.from_pretrained(tiny_encoder).save_pretrained(tmp_path)
    start = replace(load_pretrained(str(tmp_path)), domains=["notes"])
    ids = torch.arange(5, 25)[None]
    assert torch.allclose(Network(start).bert(ids)[0], original(ids)[0], atol=1e-5)
