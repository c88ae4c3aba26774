"""Record what users can store and call today, for later releases to be tested against.

python tests/released/record.py

It needs `en_core_web_sm` and the `train-accurate` extra. It adds the files of a new saved format,
and the names that are new, and never changes or removes what is recorded.
"""

import inspect
import json
import runpy
import shutil
import tarfile
from dataclasses import fields, replace
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import spacy
import typer.main
from spacy.tokens import Doc, DocBin, Span
from spacy.training import Example

import spacy_parabreak
from spacy_parabreak.cli import app
from spacy_parabreak.decoding.sizes import LengthPrior
from spacy_parabreak.features import GROUPS
from spacy_parabreak.models.saved import FORMAT_VERSION
from spacy_parabreak.papers.baselines import BASELINES
from spacy_parabreak.scoring.learner import LearnerScorer

HERE = Path(__file__).parent
SAMPLE = HERE.parents[1] / "assets" / "en-sample"
MODULES = ("spacy_parabreak", "spacy_parabreak.langchain", "spacy_parabreak.ray")
NETWORK_ONLY = ["token_shapes.v1", "token_tags.v1", "clauses.v1", "entities.v1"]
NETWORK_ONLY += ["noun_chains.v1", "anaphora.v1", "inflection.v1", "token_pairs.v1", "language.v1"]
NETWORK_ONLY += ["coreference.v1"]
NETWORK = ["tokens.v1", "layout.v1", "repetition.v1"]
PAPERS = [name for name in GROUPS if name not in NETWORK + NETWORK_ONLY]
LEARNERS = {
    "network": {
        "features": NETWORK,
        "optional_features": NETWORK_ONLY,
        "model": {"@architectures": "spacy_parabreak.ConvNetwork.v1", "embed_width": 4, "width": 8},
        "max_words": 120,
    },
    "boosting": {
        "features": PAPERS,
        "model": {"@architectures": "spacy_parabreak.BoostedStumps.v1", "max_rounds": 40},
    },
    "memory": {
        "features": ["position.v1", "first_words.v1", "lemma_overlap.v1", "mentions.v1"],
        "model": {"@architectures": "spacy_parabreak.MemoryBased.v1"},
    },
}


def interface():
    """Every public name. An argument stands with its position, if it has one, and its default."""
    functions = {
        f"{module}.{name}": getattr(import_module(module), name)
        for module in MODULES
        for name in import_module(module).__all__
        if name != "ParabreakError"
    }
    points = distribution("spacy-parabreak").entry_points
    functions |= {p.name: p.load() for p in points if p.name.startswith("spacy_parabreak.")}
    names = {*functions, *GROUPS, *(f"baseline {name}" for name in BASELINES)}
    for name, function in functions.items():
        for place, each in enumerate(inspect.signature(function).parameters.values()):
            position = f" at {place}" if each.kind == each.POSITIONAL_OR_KEYWORD else ""
            default = "" if each.default is each.empty else f"={each.default!r}"
            names.add(f"{name}({each.name}{default}){position}")
    for name, command in typer.main.get_command(app).commands.items():
        names |= {f"parabreak {name} {flag}" for each in command.params for flag in each.opts}
    config = spacy.blank("en").get_factory_meta("paragraph_breaker").default_config
    names |= {f"config {key}={value!r}" for key, value in config.items()}
    names |= {f"Paragraph.{field.name}" for field in fields(spacy_parabreak.Paragraph)}
    for kind, ours in (
        (Doc, ("paragraphs", "chapters", "main_person")),
        (Span, ("is_para_start", "is_chapter_start", "para_start_prob")),
    ):
        names |= {f"{kind.__name__}._.{name}" for name in ours if kind.has_extension(name)}
    return names


def result(doc):
    return {
        "starts": [span.start_char for span in doc._.paragraphs],
        "probabilities": [round(sentence._.para_start_prob, 4) for sentence in doc.sents],
    }


def outputs(nlp, parsed):
    """On a parsed Doc, and where the model needs no parse, on raw text too."""
    docs = [Doc(nlp.vocab).from_bytes(parsed.to_bytes(exclude=["spans"]))]
    if "fit" not in nlp.get_pipe("paragraph_breaker").model.attrs:
        docs += [parsed.text, " ".join(token.lower_ for token in parsed if token.is_alpha)]
    return [result(nlp(doc)) for doc in docs]


def record_format(folder):
    from spacy_parabreak.corpus.convert import convert_files, write_corpora

    documents = convert_files(sorted(SAMPLE.glob("*.txt")), on_error=print)
    parser = spacy.load("en_core_web_sm")
    text = " ".join(convert_files([SAMPLE / "tides.md"], on_error=print)[0].paragraphs)
    parsed = spacy_parabreak.load("en", n_paragraphs=4)(parser(text))
    folder.mkdir()
    write_corpora({folder / "corpus.jsonl.gz": documents})
    DocBin(docs=[parsed]).to_disk(folder / "docs.spacy")
    (parsed,) = DocBin().from_disk(folder / "docs.spacy").get_docs(parser.vocab)
    expected = {"docs": result(parsed), "corpus": [len(each.paragraphs) for each in documents]}
    pipelines = {name: trained(config, documents, parser) for name, config in LEARNERS.items()}
    pipelines["transformer"] = trained(LEARNERS["network"], documents, parser)
    add_transformer(pipelines["transformer"], folder / "corpus.jsonl.gz")
    predictor = pipelines["network"].get_pipe("paragraph_breaker").predictor
    predictor.length_prior, predictor.style_shift = LengthPrior(0.1, [(60, 0), (90, 0.2)]), 0.3
    predictor.blank_share = 0.5
    predictor.blend = replace(predictor.blend, first=LearnerScorer(predictor.learner, 0.5))
    for name, nlp in pipelines.items():
        expected[name] = outputs(nlp, parsed)
        with TemporaryDirectory() as saved, tarfile.open(folder / f"{name}.tar.xz", "w:xz") as tar:
            nlp.to_disk(saved)
            tar.add(saved, name)
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")


def trained(config, documents, parser):
    from spacy_parabreak.corpus.docs import reference_doc
    from spacy_parabreak.scoring.words import WordModel
    from spacy_parabreak.scoring.words.inputs import N_FIXED_ROWS
    from spacy_parabreak.scoring.words.usage import Usage
    from spacy_parabreak.training.words.learner import WordLearner

    spacy.util.fix_random_seed(0)
    nlp = spacy.blank("en")
    breaker = nlp.add_pipe("paragraph_breaker", config={"weights": None, **config})
    docs = [Doc(nlp.vocab).from_bytes(parser(each.text).to_bytes()) for each in documents]
    examples = [
        Example(doc, reference_doc(doc, each, "sample"))
        for doc, each in zip(docs, documents, strict=True)
    ]
    optimizer = nlp.initialize(lambda: examples)
    optimizer.learn_rate = 0.01
    for _ in range(15):
        nlp.update(examples, sgd=optimizer)
    breaker.calibrate(examples)
    known = sorted({token.lower_ for doc in docs for token in doc})
    sizes = {"n_rows": N_FIXED_ROWS + len(known), "embed_width": 4, "width": 4}
    weights = list(map(np.zeros_like, WordLearner(**sizes, dilations=(1, 2)).weights))
    words = WordModel(known, weights, (1, 2), {"en": Usage()})
    breaker.predictor.use_word_model(words.to_bytes())
    return nlp


def add_transformer(nlp, corpus):
    from spacy_parabreak.scoring.modernbert.body import published
    from spacy_parabreak.scoring.modernbert.scorer import EncoderScorer
    from spacy_parabreak.training.encoder.examples import Text
    from spacy_parabreak.training.encoder.tuning import Plan, tuned

    save_encoder = runpy.run_path(str(HERE.parent / "conftest.py"))["save_encoder"]
    plan = Plan(windows={"gaps": 1, "marks": 1}, steps=40, learn_rate=1e-3)
    with TemporaryDirectory() as scratch:
        body = published(str(save_encoder(Path(scratch, "base"))))
        encoder = tuned(body, ["sample"], [Text(corpus, "en", "sample", "")], plan, Path(scratch))
    marks = {"shares": 0.5, "thresholds": {"sentence": 0.4, "comma": 0.4, "paragraph": 0.2}}
    predictor = nlp.get_pipe("paragraph_breaker").predictor
    scorer = EncoderScorer(encoder=encoder, lang="en", marks=marks)
    predictor.blend = predictor.blend.adding(scorer, 0.4)


if __name__ == "__main__":
    path = HERE / "interface.txt"
    known = path.read_text().splitlines() if path.exists() else []
    path.write_text("".join(f"{name}\n" for name in sorted({*known, *interface()})))
    if not (folder := HERE / f"format-{FORMAT_VERSION}").exists():
        try:
            record_format(folder)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
