"""The accurate model's speed, and what quantising costs it. docs/models.md has the figures.

python benchmarks/accurate.py speed CORPORA
python benchmarks/accurate.py quantising CORPORA CHECKPOINT --lang en
"""

import time
from collections.abc import Callable
from pathlib import Path

import torch
import typer
from accuracy import run
from transformers import AutoModelForTokenClassification, AutoTokenizer

import spacy_parabreak
from spacy_parabreak.segmenter import Segmenter
from spacy_parabreak.training.corpus import find_split, read_corpus
from spacy_parabreak.training.examples import find_corpora
from spacy_parabreak.training.transformer.network import Network

app = typer.Typer(add_completion=False)

STAND_IN = "distilbert/distilbert-base-uncased"


@app.command()
def speed(corpora: Path, documents: int = 10) -> None:
    """Against DistilBERT in PyTorch, over half-overlapping windows of 512 tokens."""
    tokenizer = AutoTokenizer.from_pretrained(STAND_IN)
    classifier = AutoModelForTokenClassification.from_pretrained(STAND_IN)

    @torch.inference_mode()
    def stand_in(text: str) -> None:
        windows = tokenizer(
            text, max_length=512, stride=256, truncation=True, return_overflowing_tokens=True
        )
        for ids in windows["input_ids"]:
            classifier(torch.tensor([ids]))

    nlp = spacy_parabreak.load("en", model="accurate")
    for name in ("en-wiki", "en-news"):
        corpus = read_corpus(find_split(corpora / name, "test"))
        texts = [document.text for document in corpus[:: max(len(corpus) // documents, 1)]]
        ours, theirs = (words_a_second(system, texts) for system in (nlp, stand_in))
        print(
            f"{name}: {ours:,.0f} words a second against {theirs:,.0f}, {ours / theirs:.1f} times"
        )


def words_a_second(system: Callable[[str], object], texts: list[str]) -> float:
    system("One sentence. And another.")
    start = time.process_time()
    for text in texts:
        system(text)
    return sum(len(text.split()) for text in texts) / (time.process_time() - start)


@app.command()
def quantising(corpora: Path, checkpoint: Path, lang: str = "en", every: int = 1) -> None:
    """F1 on `dev` as shipped, and with the float weights of the run's last checkpoint."""
    segmenter = Segmenter(lang, "accurate", {})
    predictor = segmenter.analyze(spacy_parabreak.read(b"Word.")).breaker.predictor
    shipped = predictor.transformer
    network = Network(shipped)
    network.load_state_dict(torch.load(checkpoint, map_location="cpu")[1])
    for name, transformer in (("quantised", shipped), ("float", network.exported(shipped))):
        predictor.transformer = transformer
        scores = [
            run(read_corpus(find_split(folder, "dev"))[::every], segmenter).f1()
            for folder, _ in find_corpora(corpora, lang, None)
        ]
        print(f"{name}: mean F1 {sum(scores) / len(scores):.2f}")


if __name__ == "__main__":
    app()
