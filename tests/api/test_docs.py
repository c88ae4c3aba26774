import re
from pathlib import Path

import pytest

import spacy_parabreak

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]


def read(path):
    return path.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_and_links_lead_somewhere(page):
    examples = re.findall(r"```python\n(.*?)```", read(page), re.DOTALL)
    # Those that need Ray run in test_ray.py, which keeps it on loopback.
    exec("\n".join(each for each in examples if "spacy_parabreak.ray" not in each), {})
    for target, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", read(page)):
        path = page.parent / target if target else page
        assert path.exists(), target
        assert not anchor or anchor in anchors(path), anchor


def test_the_readme_shows_what_the_example_gives():
    _, *shown, last = re.findall(r"^> (.+)", read(README), re.MULTILINE)
    found = spacy_parabreak.split(read(ROOT / "spacy_parabreak" / "example.txt"))
    assert found[: len(shown)] == shown
    assert found[len(shown)].startswith(last.removesuffix(" […]"))


def test_ci_ends_with_the_readmes_test_command():
    assert f"\n{read(ROOT / '.ci' / 'run').splitlines()[-1]}\n" in read(README)
