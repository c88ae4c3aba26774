import subprocess
import sys

SCRIPT = """
import sys

from spacy.tokens import Doc

import spacy_parabreak
from spacy_parabreak.cli import main

TEXT = "Anna left. She sang."
assert spacy_parabreak.split(TEXT, lang="en")
for lang in ("en", "de"):
    nlp = spacy_parabreak.load(lang)
    assert nlp(TEXT)._.paragraphs
    parsed = Doc(
        nlp.vocab,
        words=["Anna", "left", ".", "She", "sang", "."],
        pos=["PROPN", "VERB", "PUNCT", "PRON", "VERB", "PUNCT"],
        tags=["NNP", "VBD", ".", "PRP", "VBD", "."],
        deps=["nsubj", "ROOT", "punct"] * 2,
        heads=[1, 1, 1, 4, 4, 4],
        ents=["B-PERSON", *"OOOOO"],
    )
    assert nlp(parsed)._.paragraphs
try:
    main(["split", "--lang", "en"])
except SystemExit as stop:
    assert not stop.code
print(*sys.modules)
"""


def test_splitting_imports_nothing_of_the_papers():
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT], input="It rained. We left.", capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    modules = done.stdout.split()
    assert "spacy_parabreak.features.mentions" in modules
    assert [name for name in modules if name.startswith("spacy_parabreak.papers")] == []
