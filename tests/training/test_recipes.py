"""Every recipe of a fast or word model, end to end on the sample in assets/."""

from dataclasses import replace
from pathlib import Path

import pytest
import spacy

import spacy_parabreak
from spacy_parabreak.corpus.convert import convert_files, write_corpora
from spacy_parabreak.models import bundled
from spacy_parabreak.models.catalogue import FAST_FILES, JOINS, WORD_MODELS
from spacy_parabreak.scoring.words import WordModel
from spacy_parabreak.training.rebuild import rebuild
from spacy_parabreak.training.recipe import RECIPES, Recipe

ROOT = Path(__file__).parents[2]
ALL = [Recipe.read(str(path)) for path in sorted((ROOT / RECIPES).glob("*.yml"))]


def of_trainer(name):
    chosen = [recipe for recipe in ALL if recipe.trainer == name]
    return pytest.mark.parametrize("recipe", chosen, ids=lambda recipe: recipe.name)


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Runs a recipe for a few steps, with the sample in place of its corpora, and no teacher."""
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("PARABREAK_CACHE", str(tmp_path / "cache"))
    documents = convert_files(sorted((ROOT / "assets/en-sample").glob("*.txt")), on_error=print)

    def run(recipe, steps=4):
        for pattern in recipe.corpora:
            folder = tmp_path / "corpora" / pattern.replace("*", "news")
            write_corpora({folder / f"{split}.jsonl": documents for split in ("train", "dev")})
        output = tmp_path / Path(recipe.output).name
        options = {name: value for name, value in recipe.options.items() if name != "teacher"}
        small = replace(recipe, steps=steps, output=str(output), options=options)
        rebuild(small, tmp_path / "corpora", tmp_path / "checkpoints")
        return output

    return run


def test_every_bundled_file_has_one_recipe():
    files = {*FAST_FILES.values(), *WORD_MODELS.values()}
    files |= {f"{name}.{kind}" for name in JOINS for kind in ("zip", "json")}
    files |= {path.name for path in bundled.FOLDER.glob("*.*") if path.suffix != ".py"}
    made = [Path(recipe.output).name for recipe in ALL]
    assert all(made.count(file) == 1 for file in files)


@of_trainer("fast")
def test_a_fast_models_recipe_gives_weights_that_load(recipe, build, story, monkeypatch):
    annotator = recipe.options["config"].get("vars.annotator")
    if annotator and not spacy.util.is_package(annotator):
        pytest.skip(f"{annotator} is not installed")
    output = build(recipe)
    for lang in recipe.options["languages"][-2:]:
        monkeypatch.setitem(FAST_FILES, lang, str(output))
        nlp = spacy_parabreak.load(lang, n_paragraphs=3)
        assert len(nlp(story)._.paragraphs) == 3
        assert nlp.get_pipe("paragraph_breaker").predictor.domains["fiction"] is None


@of_trainer("words")
def test_a_word_models_recipe_gives_weights_that_load(recipe, build):
    assert len(WordModel.from_bytes(build(recipe).read_bytes()).predict(["it", "rained"])) == 2


def test_a_recipe_gives_the_same_weights_again(build):
    recipe = replace(Recipe.read(str(ROOT / RECIPES / "fast-xx.yml")), corpora=["en-*"])
    assert build(recipe).read_bytes() == build(recipe).read_bytes()


def test_a_missing_corpus_or_recipe_is_named(corpora):
    with pytest.raises(ValueError, match="no recipe"):
        Recipe.read("fast-klingon")
    with pytest.raises(ValueError, match=r"needs the corpus .*de-\*"):
        rebuild(Recipe.read(str(ROOT / RECIPES / "fast-de.yml")), corpora)
