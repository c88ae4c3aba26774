"""What quantising costs the accurate model. docs/models.md has the figures.

python benchmarks/quantising.py CORPORA CHECKPOINT --lang en
"""

from pathlib import Path

import torch
import typer
from accuracy import run

import spacy_parabreak
from spacy_parabreak.corpus.documents import find_split, read_corpus
from spacy_parabreak.corpus.folders import find_corpora
from spacy_parabreak.pipeline.segmenter import Segmenter
from spacy_parabreak.training.transformer.network import Network


def main(corpora: Path, checkpoint: Path, lang: str = "en", every: int = 1) -> None:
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
    typer.run(main)
