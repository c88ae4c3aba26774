"""How many of their authors' paragraphs and headings come back from published PDFs.

python benchmarks/documents.py FOLDER [MORE_FOLDERS] [--peer-python PYTHON]

Each folder has NAME.pdf beside NAME.gold.json, and the first also has score_documents.py. The
piped row needs poppler's pdftotext. pymupdf4llm is AGPL, so it runs in an environment of its own,
whose Python is `--peer-python`, and on the first folder alone. Writes results/documents.json.
"""

import json
import runpy
import subprocess
import time
import warnings
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import mean
from typing import Annotated, Any

import typer

from spacy_parabreak import read, render, segment

RESULTS = Path(__file__).parent / "results" / "documents.json"
PEER = """
import json, sys, time, pymupdf4llm
start = time.process_time()
text = pymupdf4llm.to_markdown(sys.argv[1], header=False, footer=False, use_ocr=False)
print("\\n" + json.dumps([text, time.process_time() - start]))
"""
MEASURES = {
    "paragraphs": "Percent of the authors' paragraphs that come back whole.",
    "two_columns": "The same, in the files with two columns.",
    "headings": "Percent of the headings that stand alone.",
    "in_order": "Percent of the paragraphs found that follow the one before them.",
    "scraps": "Blocks a page of under four words that are no section's heading.",
    "repeats": "Blocks a page that recur as often as a running head does.",
    "cpu": "CPU seconds a page, without start-up.",
}

System = Callable[[Path], tuple[str, float]]
Row = dict[str, float | None]


def main(
    folders: list[Path],
    peer_python: Annotated[Path | None, typer.Option()] = None,
    results: Path = RESULTS,
) -> None:
    warnings.simplefilter("ignore")
    scorer = runpy.run_path(str(folders[0] / "score_documents.py"))
    found: dict[str, Any] = {"measures": MEASURES, "sets": {}}
    for folder in folders:
        pdfs = sorted(folder.glob("*.pdf"))
        systems: dict[str, System] = {"parabreak": direct}
        if folder == folders[0]:
            systems["pdftotext, piped into parabreak"] = piped
            systems |= {"pymupdf4llm": partial(peer, peer_python)} if peer_python else {}
        rows: dict[str, dict[str, Row]] = {name: {} for name in systems}
        for pdf in pdfs:
            gold = json.loads(pdf.with_suffix(".gold.json").read_text("utf-8"))
            segment(" ".join(gold["paragraphs"][:3]), model="fast")  # loads its language's model
            for name, system in systems.items():
                rows[name][pdf.stem] = measured(scorer, gold, *system(pdf))
        found["sets"][folder.name] = {
            name: {"mean": means(list(files.values())), "files": files}
            for name, files in rows.items()
        }
        for name, each in found["sets"][folder.name].items():
            print(f"{folder.name}, {len(pdfs)} files, {name}: {each['mean']}")
    results.write_text(json.dumps(found, indent=1) + "\n", "utf-8")


def direct(pdf: Path | bytes, **options: bool) -> tuple[str, float]:
    start = time.process_time()
    text = render(segment(read(pdf, **options), model="fast"))
    return text, time.process_time() - start


def piped(pdf: Path) -> tuple[str, float]:
    """pdftotext's own time, a few milliseconds a page, is left out."""
    text = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, check=True).stdout
    return direct(text, drop_page_headers=True, dehyphenate=True)


def peer(python: Path, pdf: Path) -> tuple[str, float]:
    output = subprocess.run([python, "-c", PEER, pdf], capture_output=True, check=True).stdout
    text, seconds = json.loads(output.splitlines()[-1])
    return text, seconds


def measured(scorer: dict[str, Any], gold: dict[str, Any], text: str, seconds: float) -> Row:
    score = scorer["score"](gold, text)
    words, letters = scorer["words"], scorer["letters"]
    blocks = scorer["blocks"](text)
    openings = {letters(block)[:40]: at for at, block in enumerate(blocks)}
    long = (each for each in gold["paragraphs"] if len(words(each)) >= scorer["MIN_WORDS"])
    places = [openings[key] for each in long if (key := letters(each)[:40]) in openings]
    headings = set(map(letters, gold["headings"]))
    others = [block for block in blocks if letters(block) not in headings]
    counts = Counter(filter(None, map(letters, others)))
    n_pages = gold["pages"]
    paragraphs = 100 * score.paragraphs_found / score.paragraphs
    row = {
        "paragraphs": paragraphs,
        "two_columns": paragraphs if gold["layout"] == "two-column" else None,
        "headings": 100 * score.headings_found / score.headings if score.headings else None,
        "in_order": 100 * mean(a <= b for a, b in pairwise(places)) if len(places) > 1 else None,
        "scraps": sum(len(words(block)) < 4 for block in others) / n_pages,
        "repeats": sum(n for n in counts.values() if n >= max(3, 0.4 * n_pages)) / n_pages,
        "cpu": seconds / n_pages,
    }
    return {name: None if value is None else round(value, 3) for name, value in row.items()}


def means(rows: list[Row]) -> Row:
    columns = {name: [x for row in rows if (x := row[name]) is not None] for name in MEASURES}
    return {name: round(mean(values), 3) if values else None for name, values in columns.items()}


if __name__ == "__main__":
    typer.run(main)
