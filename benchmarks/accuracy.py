"""A bundled model on every corpus. docs/models.md has the figures.

python benchmarks/accuracy.py CORPORA [--model accurate] [--lang en]
"""

from collections.abc import Iterable
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import numpy as np
import typer
from numpy.typing import NDArray

import spacy_parabreak
from spacy_parabreak.corpus.documents import Document, find_split, read_corpus
from spacy_parabreak.corpus.folders import find_corpora
from spacy_parabreak.evaluation.evaluator import Evaluator
from spacy_parabreak.evaluation.measures import measure
from spacy_parabreak.languages import NEUTRAL
from spacy_parabreak.papers.studies.output import markdown_table
from spacy_parabreak.pipeline.segmenter import Segmenter
from spacy_parabreak.text.source import Source
from spacy_parabreak.training.bundle import ANNOTATORS

FORMATS = {
    "F1": "{:.1f}",
    "ratio": "{:.2f}",
    "ECE": "{:.3f}",
    "no domain": "{:.1f}",
    "its ratio": "{:.2f}",
    "its ECE": "{:.3f}",
    "joined": "{:.1f}",
    "drift": "{:.2f}",
    "annotated": "{:.1f}",
    "neutral": "{:.1f}",
    "unsplit": "{:.1%}",
}


class Gaps(NamedTuple):
    """The gaps and true breaks of some documents in a row, without each document's start."""

    offsets: NDArray[np.int64]
    probabilities: NDArray[np.float64]
    made: NDArray[np.int64]
    true: NDArray[np.int64]

    def f1(self) -> float:
        return 200 * np.isin(self.made, self.true).sum() / (len(self.made) + len(self.true))

    def ratio(self) -> float:
        return len(self.made) / len(self.true)

    def calibration_error(self) -> float:
        """Over ten bins of equal width."""
        errors = self.probabilities - np.isin(self.offsets, self.true)
        return abs(np.bincount((self.probabilities * 10).astype(int), errors)).sum() / len(errors)


def main(corpora: Path, model: str = "fast", lang: str = NEUTRAL, split: str = "test") -> None:
    rows = {
        folder.name: figures(find_split(folder, split), model, *folder.name.split("-"))
        for folder, _ in find_corpora(corpora, lang, None)
    }
    groups = {
        f"mean of {prefix or 'all'}": [row for name, row in rows.items() if name.startswith(prefix)]
        for prefix in (*sorted({name[:2] for name in rows}), "")
    }
    rows |= {name: means(group) for name, group in groups.items()}
    keys = [key for key in FORMATS if any(key in row for row in rows.values())]
    cells = [
        [name, *(FORMATS[key].format(row[key]) if key in row else "" for key in keys)]
        for name, row in rows.items()
    ]
    print(markdown_table(["corpus", *keys], cells))


def figures(path: Path, model: str, lang: str, domain: str) -> dict[str, float]:
    documents = read_corpus(path)
    told = run(documents, Segmenter(lang, model, {"domain": domain}))
    untold = run(documents, Segmenter(lang, model, {}))
    whole = Document("all", tuple(p for document in documents for p in document.paragraphs))
    joined = run([whole], Segmenter(lang, model, {}))
    middle = len(whole.text) / 2
    row = {
        "F1": told.f1(),
        "ratio": told.ratio(),
        "ECE": told.calibration_error(),
        "no domain": untold.f1(),
        "its ratio": untold.ratio(),
        "its ECE": untold.calibration_error(),
        "joined": joined.f1(),
        "drift": late_to_early(joined, middle) / late_to_early(untold, middle),
    }
    if model == "fast":
        row["neutral"] = run(documents, Segmenter(NEUTRAL, model, {})).f1()
        row["unsplit"] = unsplit_share(documents, lang)
        if lang in ANNOTATORS:
            evaluator = Evaluator(path, lang=lang, domain=domain, annotator=ANNOTATORS[lang])
            row["annotated"] = measure(evaluator.model(model)).f1
    return row


def run(documents: list[Document], segmenter: Segmenter) -> Gaps:
    parts, origin = [], 0
    for document in documents:
        found = segmenter.decide(Source(document.text))
        offsets = np.array(found.starts[1:], dtype=np.int64) + origin
        true = np.array(document.starts[1:], dtype=np.int64) + origin
        parts.append((offsets, found.probabilities[1:], offsets[found.breaks[1:]], true))
        origin += len(document.text) + 1
    return Gaps(*map(np.concatenate, zip(*parts, strict=True)))


def late_to_early(gaps: Gaps, middle: float) -> float:
    """The ratio in the second half of the text, over that in the first."""
    made, true = (np.mean(offsets > middle) for offsets in (gaps.made, gaps.true))
    return (made / true) / ((1 - made) / (1 - true))


def unsplit_share(documents: list[Document], lang: str) -> float:
    """The share of paragraphs that come back whole when their blank lines are left in."""
    whole = 0
    for document in documents:
        found = set(spacy_parabreak.split("\n\n".join(document.paragraphs), lang))
        whole += sum(paragraph in found for paragraph in document.paragraphs)
    return whole / sum(len(document.paragraphs) for document in documents)


def means(rows: Iterable[dict[str, float]]) -> dict[str, float]:
    rows = list(rows)
    return {key: mean(row[key] for row in rows) for key in FORMATS if all(key in r for r in rows)}


if __name__ == "__main__":
    typer.run(main)
