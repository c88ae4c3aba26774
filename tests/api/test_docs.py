import re
import runpy
import shutil
from pathlib import Path

import pytest

import spacy_parabreak
from spacy_parabreak.readers.formats import FORMATS
from spacy_parabreak.writers import WRITERS

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
MANUAL = [README, ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES = [*MANUAL, ROOT / "benchmarks" / "README.md", ROOT / "benchmarks" / "papers.md"]


def read(path):
    return path.read_text(encoding="utf-8")


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def script(name):
    return runpy.run_path(str(ROOT / "benchmarks" / name))


@pytest.mark.parametrize("page", [x for x in PAGES if "```python" in read(x)], ids=name_of)
def test_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "assets" / "examples", tmp_path / "assets" / "examples")
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", read(page), re.DOTALL)
    # Those that need Ray run in test_ray.py, which keeps it on loopback.
    exec("\n".join(each for each in examples if "spacy_parabreak.ray" not in each), {})


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", read(page)):
        path = page.parent / target if target else page
        assert path.exists(), target
        assert not anchor or anchor in anchors(path), anchor


def test_the_manual_names_every_function_format_and_flag():
    public = read(ROOT / "tests" / "released" / "interface.txt")
    flags = set(re.findall(r"^parabreak \w+ (--\S+)", public, re.MULTILINE))
    text = "".join(map(read, PAGES))
    assert [x for x in flags if x not in text and f"--no-{x[2:]}" not in text] == []
    named = set(re.findall(r"`([\w-]+)[`(]", text))
    assert {*spacy_parabreak.__all__, *FORMATS, *WRITERS} - named == set()


def test_the_readme_shows_what_its_commands_give():
    examples = script("readme_examples.py")
    assert len(examples["EXAMPLE"].findall(read(README))) == 2
    assert read(README) == examples["readme"](), "Run benchmarks/readme_examples.py."


def test_the_figures_are_those_of_the_benchmarks():
    results = script("results_page.py")
    made = results["page"](), results["readme"]()
    assert (read(results["PAGE"]), read(README)) == made, "Run benchmarks/results_page.py."


def test_a_mean_is_shown_only_where_a_model_read_every_corpus():
    rows = [
        {"model": "fast", "corpus": "en-news", "f1": 50, "ratio": 1.0},
        {"model": "fast", "corpus": "en-talk", "f1": 61, "ratio": 1.2},
        {"model": "best", "corpus": "en-talk", "f1": 70, "ratio": 0.9},
    ]
    table = script("results_page.py")["unseen"]({"rows": rows})
    assert table.splitlines()[-2:] == [
        "| en-talk | 61.0 (1.20) | 70.0 (0.90) |",
        "| **English** | 55.5 (1.10) |  |",
    ]


def test_ci_ends_with_the_readmes_test_command():
    assert f"\n{read(ROOT / '.ci' / 'run').splitlines()[-1]}\n" in read(README)
