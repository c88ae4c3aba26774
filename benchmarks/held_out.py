"""The fast network on a domain or language that it has not seen. docs/models.md has the figures.

python benchmarks/held_out.py domains CORPORA
python benchmarks/held_out.py languages CORPORA
"""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import spacy
import typer
from thinc.api import fix_random_seed, set_dropout_rate

import spacy_parabreak
from spacy_parabreak.corpus.docs import labelled
from spacy_parabreak.corpus.documents import find_split, read_corpus
from spacy_parabreak.corpus.folders import find_corpora
from spacy_parabreak.features.base import FeatureTable
from spacy_parabreak.features.extractor import Extractor
from spacy_parabreak.models.catalogue import LANGUAGES
from spacy_parabreak.pipeline.fitting import cross_entropy
from spacy_parabreak.pipeline.loading import find_breaker
from spacy_parabreak.pipeline.registry import conv_network
from spacy_parabreak.scoring.calibration import ANY_DOMAIN, Calibration, sigmoid
from spacy_parabreak.scoring.learner import LabelledTable, Learner
from spacy_parabreak.training.bundle import NEUTRAL_FEATURES
from spacy_parabreak.training.variation import varied

app = typer.Typer(add_completion=False)

Tables = dict[str, list[LabelledTable]]
SENTENCES_A_STEP = 400


@app.command()
def domains(corpora: Path, lang: str = "en", steps: int = 600) -> None:
    """Leave out each domain in turn, under each design."""
    dev = read_tables(corpora, lang, "dev")
    for design, vary in (("as written", False), ("varied", True)):
        train = read_tables(corpora, lang, "train", vary=vary)
        for name in train:
            print(f"{design:11} {name:14}", leave_out([name], train, dev, steps), flush=True)


@app.command()
def languages(corpora: Path, steps: int = 600) -> None:
    """Leave out each language in turn, with the language-neutral model's features."""
    train: Tables = {}
    dev: Tables = {}
    for lang in LANGUAGES:
        train |= read_tables(corpora, lang, "train", neutral=True)
        dev |= read_tables(corpora, lang, "dev", neutral=True)
    for lang in LANGUAGES:
        names = [name for name in train if name.startswith(lang)]
        print(lang, leave_out(names, train, dev, steps), flush=True)


def read_tables(
    corpora: Path, lang: str, split: str, *, vary: bool = False, neutral: bool = False
) -> Tables:
    nlp = spacy_parabreak.load(lang)
    predictor = find_breaker(nlp).predictor
    extractor = Extractor(NEUTRAL_FEATURES) if neutral else predictor.extractor
    tables: Tables = {}
    for folder, domain in find_corpora(corpora, lang, None):
        documents = read_corpus(find_split(folder, split))
        tables[folder.name] = [
            LabelledTable(FeatureTable(len(text), extractor.extract(text), domain), breaks)
            for document in (varied(documents, lang) if vary else documents)
            for text, breaks in labelled([document], nlp, predictor.language)
        ]
    return tables


def leave_out(names: list[str], train: Tables, dev: Tables, steps: int) -> str:
    """Train and calibrate on the other corpora, and score these ones' `dev` without a domain."""
    others = [name for name in train if name not in names]
    network = trained([each for name in others for each in train[name]], steps)
    scored = {name: list(scores(network, tables)) for name, tables in dev.items()}
    seen = [scored[name] for name in others]
    calibration = Calibration.fit({ANY_DOMAIN: [each for part in seen for each in part]}, seen)
    figures = []
    for name in names:
        log_odds, truth = map(np.concatenate, zip(*scored[name], strict=True))
        made = sigmoid(calibration.log_odds(log_odds)) >= calibration.threshold(None)
        f1 = 200 * (made & truth).sum() / (made.sum() + truth.sum())
        figures.append((f1, made.sum() / truth.sum()))
    return "F1 {:.1f}  ratio {:.2f}".format(*np.mean(figures, axis=0))


def trained(tables: list[LabelledTable], steps: int) -> Learner:
    """As configs/default.cfg trains, but on features that all folds share."""
    fix_random_seed(0)
    path = Path(__file__).parents[1] / "configs" / "default.cfg"
    config = spacy.util.load_config(path, {"training.max_steps": steps}, interpolate=True)
    training = config["training"]
    optimizer = spacy.registry.resolve({"optimizer": training["optimizer"]})["optimizer"]
    network = conv_network().initialize(X=[each.table for each in tables])
    set_dropout_rate(network, training["dropout"])
    for _, batch in zip(range(steps), batches(tables), strict=False):
        log_odds, backprop = network.begin_update([each.table for each in batch])
        backprop(cross_entropy(log_odds, [each.breaks for each in batch])[1])
        network.finish_update(optimizer)
        optimizer.step_schedules()
    return network


def batches(tables: list[LabelledTable]) -> Iterator[list[LabelledTable]]:
    batch: list[LabelledTable] = []
    while True:
        for each in random.sample(tables, len(tables)):
            batch.append(each)
            if sum(len(breaks) for _, breaks in batch) >= SENTENCES_A_STEP:
                yield batch
                batch = []


def scores(network: Learner, tables: Iterable[LabelledTable]) -> Iterator[tuple]:
    for table, breaks in tables:
        yield network.predict([replace(table, domain=None)])[0][1:], breaks[1:]


if __name__ == "__main__":
    app()
