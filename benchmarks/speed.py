"""What the fast model costs beside spaCy itself. docs/speed.md has the figures.

python benchmarks/speed.py CORPORA
"""

import os
import subprocess
import sys
import time
from pathlib import Path

import spacy
import systems
import typer

from spacy_parabreak.cli.files import EXAMPLE
from spacy_parabreak.corpus.documents import find_split, read_corpus

COMPONENTS = ("sentencizer", "paragraph_breaker")
BLANK = "import spacy; spacy.blank('en')"
# What `python -c BLANK` does where this package's entry points are not installed.
WITHOUT_US = """
import importlib.metadata as metadata
read = metadata.PathDistribution.read_text
metadata.PathDistribution.read_text = lambda self, name: (
    None if "spacy_parabreak" in str(self._path) and "entry" in name else read(self, name)
)
"""


def main(corpora: Path, repeats: int = 3, stand_in_documents: int = 6) -> None:
    start_up(5 * repeats)
    stand_in = systems.stand_in() if stand_in_documents else None
    for name in ("en-wiki", "en-news"):
        texts = [document.text for document in read_corpus(find_split(corpora / name, "test"))]
        runs = [[in_pipeline(component, texts) for component in COMPONENTS] for _ in range(repeats)]
        reference, ours = map(max, zip(*runs, strict=True))
        print(f"{name}: {ours:,.0f} words a second, {reference / ours:.2f} times the time")
        if stand_in:
            theirs = words_a_second(stand_in, texts[:: len(texts) // stand_in_documents + 1])
            print(f"{name}: {ours / theirs:.0f} times the stand-in's {theirs:,.0f} words a second")


def in_pipeline(component: str, texts: list[str]) -> float:
    """With a new pipeline, whose caches are empty."""
    nlp = spacy.blank("en")
    nlp.add_pipe(component)
    return words_a_second(nlp, texts)


def words_a_second(system: systems.Splitter, texts: list[str]) -> float:
    system("One sentence. And another.")
    start = time.process_time()
    for text in texts:
        system(text)
    return sum(len(text.split()) for text in texts) / (time.process_time() - start)


def start_up(repeats: int) -> None:
    """Run this where PyTorch is not installed too: spaCy imports it, which flatters the ratios."""
    commands = {
        "spaCy without the package": [sys.executable, "-c", WITHOUT_US + BLANK],
        "spaCy with it": [sys.executable, "-c", BLANK],
        "parabreak split": [Path(sys.executable).with_name("parabreak"), "split", EXAMPLE],
    }
    runs = [list(map(wall_time, commands.values())) for _ in range(repeats)]
    times = list(map(min, zip(*runs, strict=True)))
    for name, seconds in zip(commands, times, strict=True):
        print(f"{name}: {seconds:.3f} s, {seconds / times[0]:.2f} times the first")


def wall_time(command: list) -> float:
    start = time.perf_counter()
    subprocess.run(list(map(os.fspath, command)), stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    typer.run(main)
