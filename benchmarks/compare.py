"""Accuracy, speed and memory of every system on the same texts.

python benchmarks/compare.py CORPORA
"""

import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate, chain
from multiprocessing import get_context
from pathlib import Path
from statistics import mean
from typing import Any

import systems
import typer
from plot import plot_comparison
from systems import STAND_IN, SYSTEMS, TRANSFORMER_PEERS, Splitter, System

from spacy_parabreak.corpus.documents import Document, find_split, read_corpus
from spacy_parabreak.text.matches import Matches

ROOT = Path(__file__).parents[1]
CORPORA = ("en-news", "en-wiki")
PAPERS = {"Sporleder & Lapata": "sporleder", "Filippova & Strube": "filippova"}
# One document in so many is read. The slowest systems take minutes even so.
EVERY = {"train": 8, "dev": 8, "test": 8}
STAND_IN_EVERY = 4

Texts = list[list[Document]]


def main(
    corpora: Path,
    work: Path = ROOT / "training" / "compare",
    output: Path = ROOT / "benchmarks" / "results" / "compare.json",
    measure: bool = True,
) -> None:
    """WORK keeps the papers' models and the chosen settings. --no-measure makes only those."""
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", TOKENIZERS_PARALLELISM="false")
    texts = {
        split: [read_corpus(find_split(corpora / name, split))[::step] for name in CORPORA]
        for split, step in EVERY.items()
    }
    peers = {name: each for name, each in TRANSFORMER_PEERS.items() if alone(loads, name, each)}
    chosen = SYSTEMS | peers | {name: paper(name, texts, work) for name in PAPERS}
    settings = {name: setting(name, each, texts["dev"], work) for name, each in chosen.items()}
    if not measure:
        return
    rows = {
        name: {"setting": {} if name in PAPERS else settings[name]}
        | alone(figures, each.build, settings[name], texts["test"])
        for name, each in chosen.items()
    }
    if "chonky" not in peers:
        few = [documents[::STAND_IN_EVERY] for documents in texts["test"]]
        rows[STAND_IN] = alone(figures, systems.stand_in, {}, few) | {"f1": None, "ratio": None}
    for name, row in rows.items():
        print(f"{name:24}", row)
    output.write_text(json.dumps(rows, indent=1) + "\n")
    plot_comparison(rows, output.with_suffix(".svg"))


def alone(function: Callable[..., Any], *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def loads(name: str, system: System) -> bool:
    try:
        system.build(**system.choices[0])
    except (ImportError, OSError) as error:
        print(f"{name} is left out: {str(error).splitlines()[0]}", file=sys.stderr)
        return False
    return True


def paper(name: str, texts: dict[str, Texts], work: Path) -> System:
    """The paper's system behind `en_core_web_sm`, trained on both corpora."""
    folder = work / PAPERS[name]
    if not (folder / "model-best").is_dir():
        alone(write_sample, texts, work / "corpus")
        config = ROOT / "configs" / f"{PAPERS[name]}.cfg"
        command = [sys.executable, "-m", "spacy", "train", config, "--output", folder]
        command += ["--paths.corpus", work / "corpus", "--nlp.lang", "en"]
        subprocess.run([*command, "--vars.annotator", "en_core_web_sm"], check=True)
    return System(systems.parabreak, [{"model": str(folder / "model-best")}])


def write_sample(texts: dict[str, Texts], folder: Path) -> None:
    from spacy_parabreak.corpus.convert import write_corpora

    write_corpora({folder / f"{s}.jsonl": list(chain(*texts[s])) for s in ("train", "dev")})


def setting(name: str, system: System, dev: Texts, work: Path) -> dict[str, Any]:
    if len(system.choices) == 1:
        return system.choices[0]
    path = work / f"{name}.json"
    if not path.is_file():
        path.write_text(json.dumps(alone(best_setting, name, system, dev)))
    return json.loads(path.read_text())


def best_setting(name: str, system: System, dev: Texts) -> dict[str, Any]:
    if name == systems.CHONKIE:
        systems.remember_embeddings()
    return max(system.choices, key=lambda each: figures(system.build, each, dev)["f1"])


def figures(build: Callable[..., Splitter], setting: dict[str, Any], texts: Texts) -> dict:
    """F1 and ratio are means over the corpora. The time leaves loading out."""
    split = build(**setting)
    list(split("This is one sentence to start with. And here is another one. " * 9))
    start = time.process_time()
    parts = [[list(split(document.text)) for document in corpus] for corpus in texts]
    seconds = time.process_time() - start
    found = [Matches.total(map(matches, *pair)) for pair in zip(texts, parts, strict=True)]
    n_words = sum(len(document.text.split()) for corpus in texts for document in corpus)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return {
        "f1": round(100 * mean(each.f1 for each in found), 1),
        "ratio": round(mean(each.ratio for each in found), 2),
        "words_a_second": round(n_words / seconds),
        "peak_mb": peak >> (20 if sys.platform == "darwin" else 10),
    }


def matches(document: Document, parts: list[str]) -> Matches:
    (*true, length), (*made, its_length) = map(ends, (document.paragraphs, parts))
    if its_length != length:
        raise ValueError(f"The system changed the words of {document.id}.")
    return Matches.of_offsets({*made}, {*true})


def ends(parts: Any) -> list[int]:
    """Counted without whitespace, which some systems add or drop."""
    return sorted({*accumulate(len("".join(part.split())) for part in parts)} - {0})


if __name__ == "__main__":
    typer.run(main)
