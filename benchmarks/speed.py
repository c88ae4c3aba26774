"""CPU time of the bundled English model, against spaCy's tokenizer and sentencizer.

python benchmarks/speed.py CORPORA
"""

import time
from pathlib import Path

import spacy
import typer

from spacy_parabreak.training.corpus import find_split, read_corpus

COMPONENTS = ("sentencizer", "paragraph_breaker")


def main(corpora: Path, repeats: int = 3) -> None:
    for name in ("en-wiki", "en-news"):
        texts = [document.text for document in read_corpus(find_split(corpora / name, "test"))]
        runs = [[seconds(component, texts) for component in COMPONENTS] for _ in range(repeats)]
        reference, ours = map(min, zip(*runs, strict=True))
        n_words = sum(len(text.split()) for text in texts)
        print(
            f"{name}: {n_words / ours:,.0f} words a second, {ours / reference:.2f} times the time"
        )


def seconds(component: str, texts: list[str]) -> float:
    """With a new pipeline, whose caches are empty. Loading is not counted."""
    nlp = spacy.blank("en")
    nlp.add_pipe(component)
    nlp("One sentence. And another.")
    start = time.process_time()
    for _ in nlp.pipe(texts):
        pass
    return time.process_time() - start


if __name__ == "__main__":
    typer.run(main)
