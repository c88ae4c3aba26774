import re
from pathlib import Path

from spacy_parabreak.features import GROUPS

PAGE = (Path(__file__).parents[2] / "docs" / "features.md").read_text(encoding="utf-8")


def test_the_page_lists_every_group():
    assert set(re.findall(r"^\| `(\w+\.v\d+)`", PAGE, re.MULTILINE)) == set(GROUPS)


def test_the_examples_give_what_they_assert():
    examples = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    assert examples
    exec("\n".join(examples), {})
