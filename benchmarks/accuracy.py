"""A bundled model on the corpora.

python benchmarks/accuracy.py scores CORPORA [PATTERN...] [--model accurate] [--told]
python benchmarks/accuracy.py annotated CORPORA
python benchmarks/accuracy.py like CORPORA [PATTERN...]

A pattern, such as 'en-*', chooses corpora by name.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import pairwise
from pathlib import Path
from statistics import mean
from typing import Annotated, NamedTuple

import numpy as np
import typer

from spacy_parabreak.corpus.documents import Document, find_split, read_corpus
from spacy_parabreak.corpus.folders import find_corpora
from spacy_parabreak.evaluation.evaluator import Evaluator
from spacy_parabreak.evaluation.measures import measure
from spacy_parabreak.languages import NEUTRAL
from spacy_parabreak.models.catalogue import CORPUS_LABELS
from spacy_parabreak.papers.studies.output import markdown_table
from spacy_parabreak.pipeline.segmenter import Segmenter
from spacy_parabreak.text.matches import Matches
from spacy_parabreak.text.source import Source
from spacy_parabreak.text.words import count_words
from spacy_parabreak.training.recipe import Corpus, Recipe

app = typer.Typer(add_completion=False)
Patterns = Annotated[list[str] | None, typer.Argument()]
Row = dict[str, float]

WALL_WORDS = 250
SAMPLE_WORDS = 5000


class Found(NamedTuple):
    matches: Matches
    calibration_error: float
    singles: float
    """Paragraphs of one sentence, for each of the authors'."""
    lengths: list[int]
    """The words in each paragraph of several sentences, and 0 for the others."""

    def figures(self, suffix: str = "") -> Row:
        return {f"F1{suffix}": 100 * self.matches.f1, f"ratio{suffix}": self.matches.ratio}


@app.command()
def scores(
    corpora: Path,
    patterns: Patterns = None,
    model: str = "fast",
    split: str = "test",
    told: bool = False,
) -> None:
    """Without a domain, and with --told once more with each corpus's own."""

    def row(corpus: Corpus) -> Row:
        documents = read_corpus(find_split(corpus.folder, split))
        found = run(documents, Segmenter(corpus.lang, model, {}))
        figures = found.figures() | {
            "ECE": found.calibration_error,
            "singles": found.singles,
            "walls, %": 100 * mean(length > WALL_WORDS for length in found.lengths),
            "longest": max(found.lengths),
        }
        if told:
            settings = {"domain": CORPUS_LABELS.get(corpus.domain, corpus.domain)}
            figures |= run(documents, Segmenter(corpus.lang, model, settings)).figures(", told")
        return figures

    show(chosen(corpora, patterns), row)


@app.command()
def annotated(corpora: Path, split: str = "test") -> None:
    """Told the domain, on a blank pipeline and behind the annotator of the model's recipe."""

    def annotator(corpus: Corpus) -> str | None:
        return Recipe.read(f"fast-{corpus.lang}").options["config"].get("vars.annotator")

    def row(corpus: Corpus) -> Row:
        path, f1 = find_split(corpus.folder, split), []
        for pipeline in (None, annotator(corpus)):
            evaluator = Evaluator(path, lang=corpus.lang, domain=corpus.domain, annotator=pipeline)
            f1.append(measure(evaluator.model("fast")).f1)
        return {"F1, blank": f1[0], "F1, annotated": f1[1], "F1 gained": f1[1] - f1[0]}

    show(list(filter(annotator, chosen(corpora, ["en-*", "de-*"]))), row)


@app.command()
def like(corpora: Path, patterns: Patterns = None, model: str = "fast") -> None:
    """On `test`, with 5,000 words of `dev` as the sample."""

    def row(corpus: Corpus) -> Row:
        dev, test = (read_corpus(find_split(corpus.folder, split)) for split in ("dev", "test"))
        segmenter = Segmenter(corpus.lang, model, {"like": list(sample(dev))})
        return run(test, segmenter).figures(", like")

    show(chosen(corpora, patterns), row)


def sample(documents: Sequence[Document]) -> Iterator[str]:
    n_words = 0
    for document in random.Random(0).sample(documents, len(documents)):
        for paragraph in document.paragraphs:
            yield paragraph
            n_words += count_words(paragraph)
            if n_words >= SAMPLE_WORDS:
                return


def run(documents: Sequence[Document], segmenter: Segmenter) -> Found:
    matches, probabilities, hits, lengths, true_singles = [], [], [], [], 0
    for document in documents:
        text = document.text
        found = segmenter.decide(Source(text))
        starts, is_true = np.array(found.starts), np.isin(found.starts, document.starts)
        matches.append(Matches.of_offsets({*starts[found.breaks][1:]}, {*document.starts[1:]}))
        probabilities.append(found.probabilities[1:])
        hits.append(is_true[1:])
        true_singles += (is_true & np.append(is_true[1:], True)).sum()
        edges = [*found.starts, len(text)]
        lengths += [
            count_words(text[edges[first] : edges[stop]]) * int(stop - first > 1)
            for first, stop in pairwise([*np.flatnonzero(found.breaks), len(starts)])
        ]
    chances = np.concatenate(probabilities)
    errors = np.bincount((chances * 10).astype(int), chances - np.concatenate(hits))
    singles = lengths.count(0) / max(int(true_singles), 1)
    return Found(Matches.total(matches), float(abs(errors).sum()) / len(chances), singles, lengths)


def chosen(corpora: Path, patterns: list[str] | None) -> list[Corpus]:
    return [
        Corpus(folder, *folder.name.split("-"))
        for folder, _ in find_corpora(corpora, NEUTRAL, None)
        if any(fnmatchcase(folder.name, pattern) for pattern in patterns or ["*"])
    ]


def show(corpora: Sequence[Corpus], row: Callable[[Corpus], Row]) -> None:
    rows = {f"`{corpus.folder.name}`": row(corpus) for corpus in corpora}
    groups = {
        f"**mean of {lang or 'all'}**": [r for n, r in rows.items() if n.startswith(f"`{lang}")]
        for lang in (*sorted({corpus.lang for corpus in corpora}), "")
    }
    keys = list(next(iter(rows.values())))
    rows |= {name: {k: mean(r[k] for r in group) for k in keys} for name, group in groups.items()}
    digits = {"F1": 1, "EC": 3, "wa": 1, "lo": 0}
    cells = [
        [name, *(f"{row[key]:.{digits.get(key[:2], 2)}f}" for key in keys)]
        for name, row in rows.items()
    ]
    print(markdown_table(["corpus", *keys], cells))


if __name__ == "__main__":
    app()
