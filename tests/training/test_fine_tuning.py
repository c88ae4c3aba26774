import random
from dataclasses import replace

import numpy as np
import pytest

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from spacy_parabreak import ParabreakError  # noqa: E402
from spacy_parabreak.features.base import FeatureTable, Numbers  # noqa: E402
from spacy_parabreak.scoring.base import Passage  # noqa: E402
from spacy_parabreak.scoring.encoder.inputs import WINDOW, gap_inputs, to_subwords  # noqa: E402
from spacy_parabreak.training.transformer import loop  # noqa: E402
from spacy_parabreak.training.transformer.network import Network, quantise  # noqa: E402
from spacy_parabreak.training.transformer.passages import LabelledPassage  # noqa: E402
from spacy_parabreak.training.transformer.pretrained import load_pretrained, pruned  # noqa: E402
from spacy_parabreak.training.transformer.recipe import starting_point  # noqa: E402
from spacy_parabreak.training.transformer.shards import Shard, shuffled_windows  # noqa: E402


def passage(seed, n_sentences=40):
    """A paragraph starts with "then"."""
    choose = random.Random(seed)
    breaks = np.array([choose.random() < 0.3 for _ in range(n_sentences)])
    texts = [f"{'then' if starts else choose.choice('abc')} we go." for starts in breaks]
    noise = Numbers(np.array([choose.random() for _ in texts], dtype=np.float32))
    return LabelledPassage(texts, FeatureTable(n_sentences, {"noise": noise}, "notes"), breaks)


def log_odds(transformer, labelled):
    return transformer.score(Passage(labelled.table, labelled.texts.copy))["paragraph"]


def tune(start, folder, n_windows=360, learn_rate=2e-3, **options):
    shard = Shard.cached(folder / "shard", start, map(passage, range(40)))
    windows = shuffled_windows([shard], [n_windows], 0)
    return loop.fine_tune(start, windows, folder, learn_rate=learn_rate, **options)


@pytest.fixture(scope="module")
def start(tiny_encoder):
    encoder = load_pretrained(str(tiny_encoder))
    return replace(encoder, statistics={"noise": (0.5, 0.3)}, domains=["notes"])


@pytest.fixture(scope="module")
def tuned(start, tmp_path_factory):
    return tune(start, tmp_path_factory.mktemp("checkpoints"))


def test_it_learns_a_cue_and_finds_it_in_every_window(tuned):
    unseen = passage(99, 500)
    assert ((log_odds(quantise(tuned), unseen) > 0) == unseen.breaks).mean() > 0.98


def test_onnx_agrees_with_pytorch(tuned):
    unseen = passage(99, 20)
    ids, gaps = to_subwords(unseen.texts, tuned.tokenizer, tuned.separator_id)
    arrays = (
        np.append(tuned.separator_id, ids)[None],
        gaps + 1,
        gap_inputs(unseen.table, tuned.statistics, tuned.domains),
    )
    expected = Network(tuned)(*map(torch.from_numpy, arrays)).detach().numpy()
    assert log_odds(tuned, unseen) == pytest.approx(expected, abs=1e-3)
    assert log_odds(quantise(tuned), unseen) == pytest.approx(expected, abs=0.3)


def test_a_new_domain_starts_from_what_is_known(tuned, tmp_path):
    again = tune(replace(tuned, domains=["notes", "letters"]), tmp_path, 8, learn_rate=0)
    assert log_odds(again, passage(99)) == pytest.approx(log_odds(tuned, passage(99)), abs=1e-4)


def test_frozen_layers_stay_as_they_are(tuned, tmp_path):
    again = tune(tuned, tmp_path, 16, frozen_layers=1)
    changed = [name for name, old in tuned.weights.items() if (old != again.weights[name]).any()]
    assert any(name.startswith("bert.encoder.layer.1.") for name in changed)
    assert not any(name.startswith(("bert.encoder.layer.0.", "bert.emb")) for name in changed)


def test_a_run_that_is_cut_off_resumes_to_the_same_weights(start, tmp_path, monkeypatch):
    whole = tune(start, tmp_path / "whole", 40)
    update, calls = loop._update, []

    def fails_once(*arguments):
        calls.append(arguments[2][0].tobytes())
        if len(calls) == 3:
            raise KeyboardInterrupt
        return update(*arguments)

    monkeypatch.setattr(loop, "_update", fails_once)
    monkeypatch.setattr(loop, "_CHECKPOINT_SECONDS", -1)
    with pytest.raises(KeyboardInterrupt):
        tune(start, tmp_path / "cut", 40)
    resumed = tune(start, tmp_path / "cut", 40)
    assert len(calls) == len(set(calls)) + 1
    for name, weights in whole.weights.items():
        assert resumed.weights[name] == pytest.approx(weights, abs=1e-6)


def test_a_shard_reads_no_more_text_than_its_windows_need(start, tmp_path):
    passages = map(passage, range(40))
    shard = Shard.cached(tmp_path / "shard", start, passages, max_windows=3)
    assert 3 <= shard.n_windows < 5 and len(list(passages)) > 35
    assert isinstance(shard.inputs, np.memmap)
    assert (Shard.cached(tmp_path / "shard", start, []).ids == shard.ids).all()


@pytest.mark.parametrize("n_sentences", [1, 38, 200])
@pytest.mark.parametrize("count", [0, 1, 50])
def test_a_corpus_of_any_size_gives_its_count_of_whole_windows(start, tmp_path, n_sentences, count):
    shard = Shard.cached(tmp_path / "shard", start, [passage(0, n_sentences)], count)
    windows = shuffled_windows([shard], [count], 0)
    assert [len(shard.ids[each.start :][:WINDOW]) for each in windows] == [WINDOW] * count


def test_pruning_keeps_the_embeddings_of_the_subwords_in_use(start):
    small = pruned(start, ["then we go."], size=21)

    def embedded(transformer):
        ids, _ = to_subwords(["then we go."], transformer.tokenizer, transformer.separator_id)
        return transformer.weights["bert.embeddings.word_embeddings.weight"][ids]

    assert small.tokenizer.get_vocab_size() == 21
    assert small.tokenizer.token_to_id("zebra") is None
    assert (embedded(small) == embedded(start)).all()


def test_a_bad_starting_point_is_explained(tmp_path):
    with pytest.raises(ParabreakError, match="does not load"):
        starting_point(str(tmp_path), "en")
    with pytest.raises(ParabreakError, match=r"--vars\.encoder"):
        starting_point("accurate", "fi")


def test_an_xlm_r_encoder_gives_the_same_states_as_a_bert(start, tiny_encoder, tmp_path):
    original = transformers.XLMRobertaModel(transformers.XLMRobertaConfig(**start.config)).eval()
    original.save_pretrained(tmp_path)
    transformers.AutoTokenizer.from_pretrained(tiny_encoder).save_pretrained(tmp_path)
    loaded = replace(load_pretrained(str(tmp_path)), domains=["notes"])
    ids = torch.arange(5, 25)[None]
    assert torch.allclose(Network(loaded).bert(ids)[0], original(ids)[0], atol=1e-5)
