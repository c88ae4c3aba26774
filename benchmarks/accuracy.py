"""The bundled models on every corpus. docs/models.md has the figures.

python benchmarks/accuracy.py CORPORA
"""

from collections.abc import Iterable
from pathlib import Path
from statistics import mean

import typer

import spacy_parabreak
from spacy_parabreak.evaluation.evaluator import Evaluator
from spacy_parabreak.evaluation.measures import measure
from spacy_parabreak.experiments.output import markdown_table
from spacy_parabreak.languages import NEUTRAL
from spacy_parabreak.training.bundle import ANNOTATORS
from spacy_parabreak.training.corpus import Document, find_split, read_corpus
from spacy_parabreak.training.examples import find_corpora

FORMATS = {
    "F1": "{:.1f}",
    "ratio": "{:.2f}",
    "annotated": "{:.1f}",
    "no domain": "{:.1f}",
    "its ratio": "{:.2f}",
    "neutral": "{:.1f}",
    "unsplit": "{:.1%}",
}


def main(corpora: Path, split: str = "test") -> None:
    rows = {
        folder.name: figures(find_split(folder, split), *folder.name.split("-"))
        for folder, _ in find_corpora(corpora, NEUTRAL, None)
    }
    annotated = [row for row in rows.values() if "annotated" in row]
    plain = means(rows.values())
    del plain["annotated"]
    rows |= {"mean of all": plain, "mean of en and de": means(annotated)}
    cells = [
        [name, *(form.format(row[key]) if key in row else "" for key, form in FORMATS.items())]
        for name, row in rows.items()
    ]
    print(markdown_table(["corpus", *FORMATS], cells))


def figures(path: Path, lang: str, domain: str) -> dict[str, float]:
    def score(**options: str):
        return measure(Evaluator(path, **options).model("fast"))

    told, untold = score(lang=lang, domain=domain), score(lang=lang)
    row = {
        "F1": told.f1,
        "ratio": told.ratio,
        "no domain": untold.f1,
        "its ratio": untold.ratio,
        "neutral": score(lang=NEUTRAL).f1,
        "unsplit": unsplit_share(read_corpus(path), lang),
    }
    if lang in ANNOTATORS:
        row["annotated"] = score(lang=lang, domain=domain, annotator=ANNOTATORS[lang]).f1
    return row


def unsplit_share(documents: list[Document], lang: str) -> float:
    """The share of paragraphs that come back whole when their blank lines are left in."""
    whole = 0
    for document in documents:
        found = set(spacy_parabreak.split("\n\n".join(document.paragraphs), lang))
        whole += sum(paragraph in found for paragraph in document.paragraphs)
    return whole / sum(len(document.paragraphs) for document in documents)


def means(rows: Iterable[dict[str, float]]) -> dict[str, float]:
    rows = list(rows)
    return {key: mean(row[key] for row in rows if key in row) for key in FORMATS}


if __name__ == "__main__":
    typer.run(main)
