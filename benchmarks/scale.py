"""Time and memory of `parabreak split` on very long inputs.

python benchmarks/scale.py CORPORA
python benchmarks/scale.py CORPORA --model accurate --words 40000
"""

import json
import os
import subprocess
import sys
import time
from itertools import chain, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from compare import alone, matches

from spacy_parabreak.corpus.documents import Document, find_split, read_corpus

MEGABYTE = 1_000_000


def main(corpora: Path, model: str = "fast", words: int = 500_000) -> None:
    """The longer text has four times `words`."""

    def english(split: str) -> list[Document]:
        names = ("en-wiki", "en-news", "en-speech", "en-parliament", "en-fiction")
        return [each for name in names for each in read_corpus(find_split(corpora / name, split))]

    test = english("test")
    prose = [
        word
        for each in chain(test, english("dev"), english("train")[:900])
        for word in each.text.split()
    ]
    bare = [word.lower() for word in prose if word.isalpha()]
    texts = {
        "prose, words": lambda n: " ".join(islice(cycle(prose), n)),
        "no sentence end, words": lambda n: " ".join(islice(cycle(bare), n)),
        "spaces, characters": lambda n: f"It began.{' ' * n}It ended.",
        "one token, characters": lambda n: "a" * n,
        "one token of marks, characters": lambda n: "a.!" * (n // 3),
    }
    lines = [json.dumps({"text": each.text}) for each in test]
    with TemporaryDirectory() as name:
        folder = Path(name)
        for kind, make in texts.items():
            sizes = (words, 4 * words) if kind.endswith("words") else (MEGABYTE, 4 * MEGABYTE)
            for size in sizes:
                _, cost = timed(make(size), folder / "in.txt", "--model", model)
                print(f"{kind}: {size:,}: {cost}", flush=True)
        for times in (1, 4):
            outputs = set()
            for n_process in (1, 2):
                content = "\n".join(lines * times)
                options = "--model", "fast", "--n-process", str(n_process)
                output, cost = timed(content, folder / "in.jsonl", *options)
                outputs.add(output)
                print(f"{len(lines) * times:,} lines, {n_process} processes: {cost}", flush=True)
            print("the same bytes" if len(outputs) == 1 else "OTHER BYTES")
    joined = Document("all", tuple(paragraph for each in test for paragraph in each.paragraphs))
    print("F1 in pieces {:.2f}, and whole {:.2f}".format(*alone(pieces_and_whole, joined)))


# A child's peak memory starts from its parent's, so a small process stands between them.
_MEASURE = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def timed(content: str, path: Path, *options: str) -> tuple[bytes, str]:
    path.write_text(content, "utf-8")
    output = path.with_stem("out")
    command = [sys.executable, "-m", "spacy_parabreak", "split", path, "-o", output, *options]
    start = time.perf_counter()
    peak = int(subprocess.check_output([sys.executable, "-c", _MEASURE, *map(os.fspath, command)]))
    seconds = time.perf_counter() - start
    megabytes = peak >> (20 if sys.platform == "darwin" else 10)
    return output.read_bytes(), f"{seconds:.1f} s, {megabytes} MB"


def pieces_and_whole(document: Document) -> list[float]:
    from spacy_parabreak import load, split

    whole = [span.text for span in load("en")(document.text)._.paragraphs]
    pieces = split(document.text, "en", model="fast")
    return [100 * matches(document, parts).f1 for parts in (pieces, whole)]


if __name__ == "__main__":
    typer.run(main)
