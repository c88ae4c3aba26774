import re
from pathlib import Path

import spacy

from spacy_parabreak.features import GROUPS, make_group
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.sentences import find_sentences

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "how-it-works.md").read_text(encoding="utf-8")
PAPERS = (ROOT / "benchmarks" / "papers.md").read_text(encoding="utf-8")


def test_the_pages_list_every_group():
    assert set(re.findall(r"^\| `(\w+\.v\d+)`", PAGE + PAPERS, re.MULTILINE)) == set(GROUPS)


def test_the_group_that_the_page_adds_gives_its_column():
    exec(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)[-1], {})
    sentences = find_sentences(spacy.blank("en")("Is it open? It is."), LanguageData.load("en"))
    assert make_group("my.questions.v1").extract(sentences)["is_question"].values.tolist() == [1, 0]
