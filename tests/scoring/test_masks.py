"""The best model: with a tiny random base model, and once with the real one."""

import pickle
import shutil
import subprocess
import sys
import warnings
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

import huggingface_hub  # noqa: E402
import tokenizers  # noqa: E402

import spacy_parabreak  # noqa: E402
from spacy_parabreak import ParabreakError  # noqa: E402
from spacy_parabreak.features.base import FeatureTable  # noqa: E402
from spacy_parabreak.models import bundled, catalogue  # noqa: E402
from spacy_parabreak.pipeline import segmenter  # noqa: E402
from spacy_parabreak.scoring.base import Passage  # noqa: E402
from spacy_parabreak.scoring.masks import base_model  # noqa: E402
from spacy_parabreak.scoring.masks.base_model import FOLDER_VARIABLE, load_base  # noqa: E402
from spacy_parabreak.scoring.masks.windows import CONTEXT, WINDOW, windows  # noqa: E402
from spacy_parabreak.text.source import Source  # noqa: E402
from spacy_parabreak.training.rebuild import rebuild  # noqa: E402
from spacy_parabreak.training.recipe import RECIPES, Recipe  # noqa: E402

RECIPE = Recipe.read(str(Path(__file__).parents[2] / RECIPES / "best-en.yml"))
NEWS = (
    "Then she sold the mill. But he opened the gate. Meanwhile the clerk read a long letter. "
    "Then he sold the mill. But she sold the mill. Yesterday the judge opened the gate. "
    "But he walked to the harbour."
)


def save_tiny_base(folder, seed=0):
    special = {f"{name}_token": f"[{name.upper()}]" for name in ("pad", "cls", "sep", "mask")}
    backend = tokenizers.ByteLevelBPETokenizer()
    texts = [*NEWS.split(". "), NEWS, "\n\n", "  "] * 2
    backend.train_from_iterator(texts, special_tokens=[*special.values()], show_progress=False)
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=backend._tokenizer, **special)
    tokenizer.save_pretrained(folder)
    torch.manual_seed(seed)
    config = transformers.ModernBertConfig(
        vocab_size=len(tokenizer),
        hidden_size=32,
        intermediate_size=32,
        num_hidden_layers=3,
        num_attention_heads=2,
        # So that a mask hears of its neighbours, even with random weights.
        local_attention=2,
        initializer_range=0.2,
        **{f"{name}_token_id": 0 for name in ("pad", "cls", "sep", "bos", "eos")},
    )
    transformers.ModernBertForMaskedLM(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="module")
def tiny_base(tmp_path_factory):
    return save_tiny_base(tmp_path_factory.mktemp("base"))


@pytest.fixture(scope="module")
def build(tiny_base, corpora, tmp_path_factory):
    folder = tmp_path_factory.mktemp("best")
    small = replace(
        RECIPE,
        corpora=["en-news"],
        base=str(tiny_base),
        revision=None,
        output=str(folder / "best.msgpack"),
        options={**RECIPE.options, "penalty": 1},
    )

    def run():
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("PARABREAK_CACHE", str(folder / "cache"))
            rebuild(small, corpora, folder)
        return Path(small.output)

    return run


@pytest.fixture(scope="module")
def tiny_file(build):
    return build()


@pytest.fixture
def load(tiny_file, monkeypatch):
    """Loads `best` with the tiny head."""
    find = bundled.bundled_path

    def find_tiny(lang, model):
        return tiny_file if (lang, model) == ("en", "best") else find(lang, model)

    monkeypatch.setattr(bundled, "bundled_path", find_tiny)
    monkeypatch.setattr(spacy_parabreak.pipeline.loading, "bundled_path", find_tiny)
    return lambda: spacy_parabreak.load("en", model="best")


def scorers(nlp):
    return {each.name: each for each in nlp.get_pipe("paragraph_breaker").predictor.blend.others}


def passage(texts, **options):
    return Passage(FeatureTable(len(texts), {}), texts.copy, **options)


def probabilities(nlp):
    return [sentence._.para_start_prob for sentence in nlp(NEWS).sents]


@given(st.lists(st.integers(1, 25), min_size=1, max_size=300))
def test_windows_score_each_gap_once_with_text_around_it(lengths):
    found = list(windows(lengths))
    numbers = range(len(lengths))
    assert [number for each in found for number in numbers[each.scored]] == list(numbers)
    for read, scored in found:
        assert sum(lengths[read]) <= WINDOW + 4 * 25
        assert read.start == 0 or sum(lengths[read.start : scored.start]) >= CONTEXT
        assert read.stop == len(lengths) or sum(lengths[scored.stop - 1 : read.stop]) >= CONTEXT


def test_the_head_learns_a_cue_and_finds_it_in_every_window(load):
    texts = [f"{sentence}." for sentence in NEWS[:-1].split(". ")] * 40
    breaks = np.array([text.startswith(("Meanwhile", "Yesterday")) for text in texts])
    assert (
        (scorers(load())["masks"].score(passage(texts))["paragraph"] > 0) == breaks
    ).mean() > 0.95


def test_a_second_run_of_the_recipe_reads_nothing_again(tiny_file, build, monkeypatch):
    first = tiny_file.read_bytes()
    monkeypatch.delattr(base_model.BaseModel, "read")
    assert build().read_bytes() == first


@pytest.mark.parametrize(
    "texts",
    [["Word"], ["[MASK] is a token.", "[SEP]", "\u200b", "", "A" * 50_000, "a \n\n b"]],
    ids=["word", "odd"],
)
@pytest.mark.parametrize("is_bare", [False, True])
def test_odd_sentences_get_one_score_each(load, texts, is_bare):
    found = scorers(load())["masks"].score(passage(texts, is_bare=is_bare))["paragraph"]
    assert found.shape == (len(texts),) and np.isfinite(found).all()


def test_it_joins_accurate_and_is_shown_as_evidence(load, monkeypatch):
    nlp = load()
    monkeypatch.setattr(segmenter, "shared_pipeline", lambda *_: nlp)
    evidence = segmenter.Segmenter("en", "best", {}).decide(Source(NEWS), explains=True).evidence
    assert evidence["masks"].any() and evidence["transformer"].any()


def test_without_accurate_it_joins_fast_and_says_so(load, monkeypatch):
    absent = replace(catalogue.MODELS["accurate"], package="not_installed")
    monkeypatch.setitem(catalogue.MODELS, "accurate", absent)
    with pytest.warns(UserWarning, match="better with accurate"):
        assert list(scorers(load())) == ["masks"]


def test_a_saved_or_pickled_pipeline_predicts_the_same(load, tmp_path):
    nlp = load()
    expected = probabilities(nlp)
    nlp.to_disk(tmp_path)
    assert probabilities(spacy.load(tmp_path)) == expected
    assert probabilities(pickle.loads(pickle.dumps(nlp))) == expected


WORKERS = """
import sys, spacy, torch

torch.set_num_threads(2)
nlp = spacy.load(sys.argv[1])
texts = [sys.argv[2] * n for n in (9, 2, 1)]
alone = [[round(s._.para_start_prob, 2) for s in nlp(text).sents] for text in texts]
docs = nlp.pipe(texts, n_process=2, batch_size=1)
print(alone == [[round(s._.para_start_prob, 2) for s in doc.sents] for doc in docs])
"""


@pytest.mark.skipif(sys.platform != "linux" or torch.cuda.is_available(), reason="forks")
def test_forked_workers_agree_with_their_parent(load, tmp_path):
    load().to_disk(tmp_path)
    command = [sys.executable, "-c", WORKERS, tmp_path, f"{NEWS} "]
    assert subprocess.check_output(command, text=True, timeout=600) == "True\n"


def test_another_language_gets_accurate_and_one_warning():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        nlp = spacy_parabreak.load("de", model="best")
        nlp("Es regnete. Wir blieben.")
        nlp("Dann kam die Sonne. Wir gingen.")
    assert [str(each.message) for each in caught if each.category is UserWarning] == [
        "There is no best model for 'de', so accurate is used."
    ]
    assert list(scorers(nlp)) == ["transformer"]


def test_a_named_folder_takes_the_place_of_the_hub(load, tiny_base, tmp_path, monkeypatch):
    scorer, texts = scorers(load())["masks"], ["Then he sold the mill.", "Yesterday he read."]
    expected = scorer.score(passage(texts))["paragraph"]
    monkeypatch.setenv(FOLDER_VARIABLE, str(shutil.copytree(tiny_base, tmp_path / "copy")))
    assert (
        replace(scorer, base="nobody/nothing").score(passage(texts))["paragraph"] == expected
    ).all()


@pytest.mark.parametrize("fault", ["There is no", "does not load", "other weights"])
def test_a_wrong_folder_is_explained(load, fault, tmp_path, monkeypatch):
    nlp = load()
    if fault != "There is no":
        save_tiny_base(tmp_path, seed=1)
    if fault == "does not load":
        (tmp_path / "model.safetensors").write_bytes(b"cut short")
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(ParabreakError, match=f"{fault}.*{FOLDER_VARIABLE}"):
        nlp(NEWS)


def test_being_offline_is_explained(tmp_path, monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    with pytest.raises(ParabreakError, match=f"could not download.*{FOLDER_VARIABLE}"):
        load_base(RECIPE.base, "0" * 40)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(base_model, "MODULES", ["absent"])
    with pytest.raises(ParabreakError, match=r"pip install '\.\[best\]'"):
        load_base(RECIPE.base, RECIPE.revision)


def test_the_real_model_parts_two_topics():
    try:
        load_base(RECIPE.base, RECIPE.revision)
    except ParabreakError as error:
        if "could not download" not in str(error):
            raise
        pytest.skip(str(error))
    paragraphs = [
        "Sourdough needs little more than time. Flour and water are left in a warm place until "
        "wild yeasts settle in them. After a week of feeding, the mixture can raise a loaf. "
        "It then keeps for years.",
        "Tides, by contrast, need no help from anyone. The moon pulls the sea into two bulges, "
        "and the earth turns beneath them. Most coasts therefore see high water twice a day. "
        "The sun adds about half as much again.",
    ]
    nlp = spacy_parabreak.load("en", model="best")
    doc = nlp(" ".join(paragraphs))
    assert [each.text for each in doc._.paragraphs] == paragraphs
    own = scorers(nlp)["masks"].score(passage([each.text for each in doc.sents]))["paragraph"]
    assert own[1:].argmax() + 1 == 4
