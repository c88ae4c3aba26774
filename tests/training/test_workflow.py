"""project.yml, run as a user runs it, in a copy of the files that a clone has."""

# ruff: noqa: SIM905

import json
import os
import random
import shutil
import subprocess
import sys
from importlib.metadata import PathDistribution, version
from pathlib import Path

import pytest
import spacy
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
FINNISH = "vesi mylly jyvä säkki pyörä kivi joki silta talvi kesä leipä uuni".split()


def clone(folder):
    shutil.copy(ROOT / "project.yml", folder)
    shutil.copytree(ROOT / "configs", folder / "configs")
    shutil.copytree(
        ROOT / "assets", folder / "assets", ignore=shutil.ignore_patterns("*-fiction", "*.msgpack")
    )
    return folder


def python(*args, cwd, **environment):
    result = subprocess.run(
        [sys.executable, *map(str, args)],
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def run(project, command, steps=60, **variables):
    flags = [part for name, value in variables.items() for part in (f"--vars.{name}", value)]
    overrides = f"--training.max_steps {steps} --training.eval_frequency {min(steps, 30)}"
    python(
        "-m",
        "spacy",
        "project",
        "run",
        command,
        ".",
        *flags,
        cwd=project,
        SPACY_CONFIG_OVERRIDES=overrides,
    )


def house_style(seed, words, opener):
    """Paragraphs that start with one word, which no bundled model knows as a cue."""
    choose = random.Random(seed)

    def sentence(first):
        return " ".join([first.capitalize(), *choose.choices(words, k=choose.randint(3, 7))]) + "."

    return [
        " ".join(map(sentence, [opener, *choose.choices(words, k=choose.randint(1, 5))]))
        for _ in range(10)
    ]


def write_texts(folder, words, opener):
    folder.mkdir()
    for seed in range(12):
        text = "\n\n".join(house_style(seed, words, opener))
        (folder / f"{seed}.txt").write_text(text, encoding="utf-8")
    return folder


def paragraphs(nlp, expected):
    return [span.text for span in nlp(" ".join(expected))._.paragraphs]


@pytest.fixture(scope="module")
def finnish(tmp_path_factory):
    """A fourth language and a new domain, through the whole workflow."""
    project = clone(tmp_path_factory.mktemp("project"))
    texts = write_texts(project / "my texts", FINNISH, "sitten")
    (texts / "credits.yml").write_text("- {name: Mill diaries, license: CC0}")
    (project / "tables").mkdir()
    (project / "tables/abbreviations.yml").write_text("titles: Mylläri\nothers: ''", "utf-8")
    run(project, "all", lang="fi", domain="diary", corpus="my texts", tables="tables")
    return project


@pytest.fixture(scope="module")
def finnish_model(finnish):
    return spacy.load(finnish / "training/fi-diary-default/model-best")


def test_a_new_language_and_domain_are_learnt(finnish, finnish_model):
    assert finnish_model.get_pipe("paragraph_breaker").labels == ("diary",)
    metrics = json.loads((finnish / "metrics/fi-diary-default.json").read_text())
    assert metrics["fi-diary"]["f1"] > 85


def test_the_users_language_tables_are_saved_with_the_model(finnish_model):
    assert len(list(finnish_model("Mylläri. Kivi jauhaa. Vesi virtaa.").sents)) == 2


def test_the_installed_wheel_predicts_the_same(finnish, finnish_model, tmp_path):
    wheel = finnish / "packages/fi_parabreak_diary-1.0.0-py3-none-any.whl"
    python(
        "-m", "pip", "install", "--no-deps", "--no-index", "--target", "site", wheel, cwd=tmp_path
    )
    text = " ".join(house_style(99, FINNISH, "sitten"))
    script = (
        "import json, spacy; "
        f"doc = spacy.load('fi_parabreak_diary')({text!a}); "
        "print(json.dumps([[s._.is_para_start, s._.para_start_prob] for s in doc.sents]))"
    )
    found = json.loads(python("-c", script, cwd=tmp_path, PYTHONPATH=str(tmp_path / "site")))
    assert found == [[s._.is_para_start, s._.para_start_prob] for s in finnish_model(text).sents]

    metadata = PathDistribution(next((tmp_path / "site").glob("*.dist-info")))
    (requirement,) = map(Requirement, metadata.requires)
    assert requirement.name == "spacy-parabreak"
    assert version("spacy-parabreak") in requirement.specifier
    assert "99.0" in requirement.specifier
    assert "Mill diaries: CC0" in metadata.read_text("METADATA")


def test_a_language_without_spaces_needs_no_tokenizer_package(tmp_path):
    def text(seed):
        words = house_style(seed, "水车 石头 河流 面包 冬天 桥梁".split(), "然后")
        return [paragraph.replace(" ", "").replace(".", "。") for paragraph in words]

    (clone(tmp_path) / "texts").mkdir()
    for seed in range(12):
        (tmp_path / "texts" / f"{seed}.txt").write_text("\n\n".join(text(seed)), "utf-8")
    run(tmp_path, "all", lang="zh", domain="diary", corpus="texts")
    doc = spacy.load(tmp_path / "training/zh-diary-default/model-best")("".join(text(99)))
    assert [span.text for span in doc._.paragraphs] == text(99)
    assert (tmp_path / "packages/zh_parabreak_diary-1.0.0-py3-none-any.whl").is_file()


def test_a_fresh_clone_trains_on_the_sample(tmp_path):
    run(clone(tmp_path), "train", steps=5)
    nlp = spacy.load(tmp_path / "training/en-sample-default/model-best")
    assert nlp.get_pipe("paragraph_breaker").labels == ("sample",)


def test_the_first_papers_config_trains(tmp_path, de_pipeline):
    run(clone(tmp_path), "train", 1, lang="de", config="sporleder", annotator="de_core_news_sm")
    nlp = spacy.load(tmp_path / "training/de-sample-sporleder/model-best")
    assert nlp("Es regnet. Wir bleiben hier.")._.paragraphs[0].text.startswith("Es regnet.")


def test_fine_tuning_learns_a_house_style_and_keeps_the_bundled_domains(tmp_path):
    words = "water mill grain sack wheel stone river bridge winter summer bread oven".split()
    texts = write_texts(tmp_path / "texts", words, "it")
    run(clone(tmp_path), "train", domain="house", corpus=texts, weights="fast")
    tuned = spacy.load(tmp_path / "training/en-house-default/model-best")
    bundled = spacy.blank("en")
    bundled.add_pipe("paragraph_breaker")
    assert {"house", "fiction"} <= set(tuned.get_pipe("paragraph_breaker").labels)
    expected = house_style(99, words, "it")
    n_tuned, n_bundled = (
        len(set(paragraphs(nlp, expected)) & set(expected)) for nlp in (tuned, bundled)
    )
    assert n_tuned >= 7 > n_bundled


def test_an_accurate_model_is_trained_and_packaged(finnish, tiny_encoder, tmp_path):
    variables = {"lang": "fi", "domain": "diary", "encoder": tiny_encoder, "model": "accurate"}
    for command in ("train-accurate", "evaluate", "package"):
        run(finnish, command, **variables)
    assert (finnish / "metrics/fi-diary-default-accurate.json").is_file()
    nlp = spacy.load(finnish / "training/fi-diary-default/model-accurate")
    assert nlp.get_pipe("paragraph_breaker").predictor.blend.others[0].encoder.domains == ["diary"]
    wheel = finnish / "packages/fi_parabreak_diary_accurate-1.0.0-py3-none-any.whl"
    python(
        "-m", "pip", "install", "--no-deps", "--no-index", "--target", "site", wheel, cwd=tmp_path
    )
    (requirement,) = PathDistribution(next((tmp_path / "site").glob("*.dist-info"))).requires
    assert not Requirement(requirement).extras
    expected = house_style(99, FINNISH, "sitten")
    assert len(set(paragraphs(nlp, expected)) & set(expected)) >= 7
