"""What quantising costs the accurate model, and its ONNX graph beside PyTorch's export of it.

python benchmarks/quantising.py cost CORPORA CHECKPOINT --lang en
python benchmarks/quantising.py export
"""

import time
from dataclasses import replace
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import numpy as np
import onnxruntime
import torch
import typer
from accuracy import run
from onnxruntime.quantization import quantize_dynamic

from spacy_parabreak.corpus.folders import find_corpora
from spacy_parabreak.pipeline.loading import find_breaker
from spacy_parabreak.pipeline.segmenter import Segmenter
from spacy_parabreak.pipeline.shared import shared_pipeline
from spacy_parabreak.scoring.encoder.graph import build_graph
from spacy_parabreak.scoring.encoder.inputs import WINDOW
from spacy_parabreak.training.transformer.joining import sample
from spacy_parabreak.training.transformer.network import Network

app = typer.Typer(add_completion=False)


@app.command()
def cost(corpora: Path, checkpoint: Path, lang: str = "en", words: int = 5000) -> None:
    """F1 on a sample of `dev` as shipped, and with the float weights of the last checkpoint."""
    predictor = find_breaker(shared_pipeline(lang, "accurate")).predictor
    [shipped] = predictor.blend.others
    network = Network(shipped)
    network.load_state_dict(torch.load(checkpoint, map_location="cpu")[1])
    for name, transformer in (("quantised", shipped), ("float", network.exported(shipped))):
        predictor.blend = replace(predictor.blend, others=(transformer,))
        f1 = mean(
            run(list(sample(folder, "dev", words)), Segmenter(lang, "accurate", {})).matches.f1
            for folder, _ in find_corpora(corpora, lang, None)
        )
        print(f"{name}: mean F1 {100 * f1:.2f}")


@app.command()
def export(repeats: int = 20) -> None:
    """The CPU time that each graph takes to make, and then for one window."""
    [transformer] = find_breaker(shared_pipeline("en", "accurate")).predictor.blend.others
    gaps = np.arange(1, WINDOW, 21)
    inputs = np.zeros((len(gaps), len(transformer.statistics) + len(transformer.domains)), "f4")
    ids = np.arange(1000, 1001 + WINDOW)[None]
    embedded = np.ones((WINDOW + 1, transformer.config["hidden_size"]), "f4")

    def built() -> bytes:
        return build_graph(transformer.weights, transformer.config, integers=True)

    def exported() -> bytes:
        with TemporaryDirectory() as folder:
            floats, integers = Path(folder, "floats.onnx"), Path(folder, "integers.onnx")
            arguments = tuple(map(torch.from_numpy, (ids, gaps, inputs)))
            names = ["ids", "gaps", "gap_inputs"]
            network = Network(transformer).eval()
            torch.onnx.export(network, arguments, floats, input_names=names, dynamo=False)
            quantize_dynamic(floats, integers, ["MatMul"], per_channel=True, reduce_range=True)
            return integers.read_bytes()

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    for make, feed in ((built, {"embedded": embedded}), (exported, {"ids": ids})):
        start = time.process_time()
        session = onnxruntime.InferenceSession(make(), options)
        ready = time.process_time()
        for _ in range(repeats):
            session.run(None, {**feed, "gaps": gaps, "gap_inputs": inputs})
        each = (time.process_time() - ready) / repeats
        print(f"{make.__name__}: {ready - start:.1f} s to make, {1000 * each:.1f} ms a window")


if __name__ == "__main__":
    app()
