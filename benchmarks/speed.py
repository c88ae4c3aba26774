"""What the fast model costs beside spaCy itself.

python benchmarks/speed.py CORPORA
"""

import os
import subprocess
import sys
import time
from pathlib import Path

import spacy
import typer
from figures import record

from spacy_parabreak.cli.files import EXAMPLE
from spacy_parabreak.corpus.documents import find_split, read_corpus
from spacy_parabreak.text.words import count_words

CORPORA = ("en-wiki", "en-news", "en-essay", "fr-parliament", "ru-blog", "zh-blog")
TEXTS_A_TURN = 10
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


def main(corpora: Path, repeats: int = 3) -> None:
    start_up(3 * repeats)
    for name in CORPORA:
        texts = [document.text for document in read_corpus(find_split(corpora / name, "test"))]
        runs = [cpu_times(name[:2], texts) for _ in range(repeats)]
        reference, ours = map(min, zip(*runs, strict=True))
        speed = sum(map(count_words, texts)) / ours
        row = {"model": "fast", "corpus": name, "words_a_second": round(speed)}
        row["times_sentencizer"] = round(ours / reference, 2)
        print(*row.values())
        record("speed", row)


def cpu_times(lang: str, texts: list[str]) -> list[float]:
    """New pipelines, whose caches are empty. They take turns, so a busy machine slows both."""
    pipelines = [spacy.blank(lang) for _ in COMPONENTS]
    for nlp, component in zip(pipelines, COMPONENTS, strict=True):
        nlp.add_pipe(component)
        nlp("One sentence. And another.")
    seconds = [0.0] * len(pipelines)
    for first in range(0, len(texts), TEXTS_A_TURN):
        for number, nlp in enumerate(pipelines):
            start = time.process_time()
            for text in texts[first : first + TEXTS_A_TURN]:
                nlp(text)
            seconds[number] += time.process_time() - start
    return seconds


def start_up(repeats: int) -> None:
    """Run this where PyTorch is not installed too: spaCy imports it, which flatters the ratios."""
    commands = {
        "spaCy without the package": [sys.executable, "-c", WITHOUT_US + BLANK],
        "spaCy with it": [sys.executable, "-c", BLANK],
        "parabreak split": [Path(sys.executable).with_name("parabreak"), "split", EXAMPLE],
        "with fast": [
            Path(sys.executable).with_name("parabreak"),
            "split",
            EXAMPLE,
            "--model",
            "fast",
        ],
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
