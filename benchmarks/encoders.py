"""The accurate and best models on fixed samples. docs/encoders.md has the figures.

python benchmarks/encoders.py accuracy CORPORA fast accurate best --names 'en-*' --words 10000
python benchmarks/encoders.py speed CORPORA fast accurate best
python benchmarks/encoders.py skipping CORPORA
"""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from accuracy import run

import spacy_parabreak
from spacy_parabreak.corpus.documents import Document
from spacy_parabreak.models.catalogue import CORPUS_LABELS
from spacy_parabreak.papers.studies.output import markdown_table
from spacy_parabreak.pipeline.loading import find_breaker
from spacy_parabreak.pipeline.segmenter import Segmenter
from spacy_parabreak.pipeline.shared import shared_pipeline
from spacy_parabreak.scoring.masks.base_model import load_base
from spacy_parabreak.scoring.masks.windows import windows
from spacy_parabreak.training.recipe import Recipe
from spacy_parabreak.training.transformer.joining import remembering, sample

app = typer.Typer(add_completion=False)


@app.command()
def accuracy(
    corpora: Path,
    models: list[str],
    names: Annotated[list[str], typer.Option(help="Corpora, in which * stands for anything.")],
    words: Annotated[int, typer.Option(help="Of each corpus's `test`.")] = 10_000,
    told: Annotated[bool, typer.Option(help="Name the domain.")] = False,
) -> None:
    """F1, and breaks for each true one. The encoders' opinions are kept for the next run."""
    rows, remembered = {}, set()
    for folder in (each for name in names for each in sorted(corpora.glob(f"{name}/"))):
        lang, _, kind = folder.name.partition("-")
        settings = {"domain": CORPUS_LABELS.get(kind, kind)} if told else {}
        documents = list(sample(folder, "test", words))
        rows[folder.name] = []
        for model in models:
            predictor = find_breaker(shared_pipeline(lang, model)).predictor
            if (lang, model) not in remembered:
                predictor.blend = remembering(predictor.blend)
                remembered.add((lang, model))
            matches = run(documents, Segmenter(lang, model, settings)).matches
            rows[folder.name] += [100 * matches.f1, matches.ratio]
    langs = dict.fromkeys(name[:2] for name in rows)
    rows |= {
        f"mean of {prefix or 'all'}": np.mean([rows[k] for k in rows if k.startswith(prefix)], 0)
        for prefix in [*(langs if len(langs) > 1 else ()), ""]
    }
    forms = ["{:.1f}", "{:.2f}"] * len(models)
    cells = [[name, *map(str.format, forms, row)] for name, row in rows.items()]
    print(markdown_table(["corpus", *(h for model in models for h in (model, "ratio"))], cells))


@app.command()
def speed(corpora: Path, models: list[str], lang: str = "en", words: int = 500) -> None:
    """Words a second of CPU time, on so many words of each corpus. Set OMP_NUM_THREADS=1."""
    texts = [document.text for document in _samples(corpora, lang, words)]
    for model in models:
        nlp = spacy_parabreak.load(lang, model=model)
        nlp(texts[0][:500])
        start = time.process_time()
        n_words = sum(len(doc.text.split()) for doc in nlp.pipe(texts))
        print(f"{model}: {n_words / (time.process_time() - start):,.0f} words a second")


@app.command()
def skipping(corpora: Path, words: int = 10_000) -> None:
    """What `best` would save by reading no window in which `fast` is sure of every gap."""
    recipe, nlp = Recipe.read("best-en"), spacy_parabreak.load("en")
    encoding = load_base(recipe.base, recipe.revision).encoding
    doubts = []
    for document in _samples(corpora, "en", words):
        sentences = list(nlp(document.text).sents)
        chances = np.array([sentence._.para_start_prob for sentence in sentences])
        lengths = [len(encoding.of_sentence(sentence.text)) for sentence in sentences]
        doubts += [np.minimum(chances, 1 - chances)[each.scored] for each in windows(lengths)]
    for limit in (0.05, 0.1, 0.2):
        gaps = np.mean(np.concatenate(doubts) < limit)
        whole = np.mean([each.max() < limit for each in doubts])
        print(f"within {limit} of 0 or 1: {gaps:.1%} of gaps, {whole:.1%} of windows")


def _samples(corpora: Path, lang: str, words: int) -> Iterator[Document]:
    for folder in sorted(corpora.glob(f"{lang}-*/")):
        yield from sample(folder, "dev", words)


if __name__ == "__main__":
    app()
