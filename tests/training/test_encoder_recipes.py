"""The recipes of the accurate models, end to end with a tiny random encoder."""

import shutil
import subprocess
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest
import srsly

pytest.importorskip("torch")
pytest.importorskip("transformers")

import spacy_parabreak
from spacy_parabreak import ParabreakError
from spacy_parabreak.models import bundled
from spacy_parabreak.training.rebuild import rebuild
from spacy_parabreak.training.recipe import RECIPES, Recipe
from spacy_parabreak.training.transformer import loop, trainer
from spacy_parabreak.training.transformer.pretrained import SUBWORD_TABLE, load_pretrained, pruned
from spacy_parabreak.training.transformer.released import Release

FOLDER = Path(__file__).parents[2] / RECIPES


@pytest.fixture
def build(corpora, tiny_encoder, tmp_path, monkeypatch):
    """Runs a recipe for a few steps, with one tiny corpus in place of each of its own."""
    monkeypatch.setenv("PARABREAK_CACHE", str(tmp_path / "cache"))

    def run(name, **changes):
        recipe = replace(Recipe.read(str(FOLDER / f"{name}.yml")), **changes)
        for pattern in recipe.corpora:
            folder = tmp_path / "corpora" / pattern.replace("*", "news")
            shutil.copytree(corpora / "en-news", folder, dirs_exist_ok=True)
        if "marks" in recipe.options:
            few = {"words": {"en-news": 900}, "held_out": {"en-news": 200}, "steps": 30}
            recipe.options["marks"] |= few
        output = tmp_path / "weights.msgpack"
        small = replace(recipe, steps=3, base=str(tiny_encoder), revision=None, output=str(output))
        rebuild(small, tmp_path / "corpora", tmp_path / "checkpoints")
        return output

    return run


@pytest.mark.parametrize(("name", "lang"), [("accurate-en", "en"), ("accurate-multilingual", "ja")])
def test_a_recipe_gives_weights_that_load(name, lang, build, story, monkeypatch):
    output, find = build(name), bundled.bundled_path
    monkeypatch.setattr(
        bundled, "bundled_path", lambda lang, model: output if model == "accurate" else find(lang)
    )
    nlp = spacy_parabreak.load(lang, model="accurate", n_paragraphs=3)
    assert len(nlp(story)._.paragraphs) == 3
    [encoder] = nlp.get_pipe("paragraph_breaker").predictor.blend.others
    assert encoder.config["hidden_size"] == 32 and "news" in encoder.domains
    assert "press" not in encoder.domains
    assert (encoder.marks or {}).get("lang") == ("en" if lang == "en" else None)


def test_a_finished_run_is_not_trained_again_unless_its_recipe_changes(build, monkeypatch):
    first = build("accurate-en", corpora=["en-news"]).read_bytes()
    update, steps = loop._update, []
    monkeypatch.setattr(loop, "_update", lambda *given: steps.append(1) or update(*given))
    assert build("accurate-en", corpora=["en-news"]).read_bytes() == first and not steps
    assert build("accurate-en", corpora=["en-news"], seed=1).read_bytes() != first
    assert len(steps) == 3


def test_an_unknown_option_is_named(build):
    with pytest.raises(ParabreakError, match=r"accurate-en.*learning_rate"):
        build("accurate-en", corpora=["en-news"], options={"learning_rate": 1})


def test_a_corpus_gets_steps_by_its_weight(corpora):
    texts = [trainer.TrainingText(corpora / f"en-{kind}", kind, None) for kind in ("news",) * 2]
    assert trainer._window_counts(texts, {}, 100) == [50, 50]
    texts[1] = texts[1]._replace(folder=corpora / "en-fiction")
    assert trainer._window_counts(texts, {"*-fiction": 0, "en-*": 2}, 100) == [100, 0]


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_release_gives_its_layers_and_the_base_its_subwords(tiny_encoder, tmp_path, monkeypatch):
    base = load_pretrained(str(tiny_encoder))
    old = pruned(base, ["then we go."], size=21)
    old = replace(old, weights={key: each + 1 for key, each in old.weights.items()}, domains=["a"])
    content = srsly.msgpack_dumps({"transformer": old.get_state()})
    monkeypatch.chdir(tmp_path)
    Path("old.msgpack").write_bytes(content)
    for command in (["init"], ["add", "."]):
        subprocess.run(["git", *command], check=True, capture_output=True)
    tree = subprocess.check_output(["git", "write-tree"], text=True).strip()
    release = Release(tree, "old.msgpack", sha256(content).hexdigest(), 32)
    start = release.on(base)
    changed = {key for key, each in base.weights.items() if (each != start.weights[key]).any()}
    assert base.weights.keys() - changed == {SUBWORD_TABLE} and start.domains == ["a"]
    with pytest.raises(ParabreakError, match="checksum"):
        replace(release, sha256="0").on(base)
    with pytest.raises(ParabreakError, match="unshallow"):
        replace(release, commit="0" * 40).on(base)
