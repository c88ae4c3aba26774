"""Small runs of the recipes, scored on `dev` of the text that they left out.

python benchmarks/held_out.py domains CORPORA [--accurate] [--without GROUP]
python benchmarks/held_out.py languages CORPORA
python benchmarks/held_out.py base CORPORA NAME LAYERS

docs/models.md, docs/languages.md and docs/encoders.md have the figures.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from accuracy import Row, run, show
from spacy.language import Language

from spacy_parabreak.languages import LanguageData
from spacy_parabreak.models.predictor import Predictor
from spacy_parabreak.models.saved import packed
from spacy_parabreak.pipeline.loading import load
from spacy_parabreak.pipeline.segmenter import Segmenter
from spacy_parabreak.pipeline.tokenizing import blank_pipeline
from spacy_parabreak.training.network.trainer import predictors
from spacy_parabreak.training.recipe import Corpus, Recipe
from spacy_parabreak.training.transformer.joining import add_scorer, label, sample

app = typer.Typer(add_completion=False)

CHECKPOINTS = Path("training", "held-out")
SCORED_WORDS = 20_000
# Kinds that are alike leave together, or they would stand in for each other.
KINDS = [
    ("essay", "legal", "fiction", "story"),
    ("forum", "science", "speech", "talk", "parliament"),
    ("guide", "textbook", "wiki"),
    ("news", "press"),
]
# The encoder starts from layers that have seen the other kinds.
NEW_TO_THE_ENCODER = {"essay", "legal", "forum", "science", "guide", "textbook"}
LANGUAGES = [
    ("en", "es", "pl", "zh"),
    ("de", "fr", "ru", "ja"),
    ("el", "pt", "cs", "sv"),
    ("it", "nl", "uk", "ko"),
]


@app.command()
def domains(
    corpora: Path,
    steps: int = 400,
    without: str | None = None,
    accurate: bool = False,
    encoder_steps: int = 50,
) -> None:
    """--without leaves a feature group out of the design."""
    recipe = Recipe.read("fast-en")
    features = [name for name in recipe.options["features"] if name != without]
    options = {"languages": ["en"], "features": features, "max_words": 150_000}
    recipe = replace(recipe, steps=steps, options=options)
    found, rows = recipe.find(corpora), {}
    for kinds in KINDS:
        seen = [each for each in found if each.domain not in kinds]
        unseen = [each for each in found if each.domain in kinds]
        if accurate and not (unseen := [c for c in unseen if c.domain in NEW_TO_THE_ENCODER]):
            continue
        [predictor] = predictors(recipe, seen, CHECKPOINTS)
        nlp = pipeline(predictor)
        if accurate:
            add_encoder(nlp, seen, encoder_steps)
        rows |= scored(nlp, unseen)
    show(sorted(rows), rows.__getitem__)


@app.command()
def languages(corpora: Path, steps: int = 600) -> None:
    """The language-neutral model."""
    recipe = replace(Recipe.read("fast-xx"), steps=steps)
    found, rows = recipe.find(corpora), {}
    for langs in LANGUAGES:
        [predictor] = predictors(recipe, [c for c in found if c.lang not in langs], CHECKPOINTS)
        for lang in langs:
            predictor.language = LanguageData.load(lang)
            rows |= scored(pipeline(predictor), [each for each in found if each.lang == lang])
    show(sorted(rows), rows.__getitem__)


@app.command()
def base(corpora: Path, name: str, layers: int, steps: int = 120, words: int = 6000) -> None:
    """`accurate` in English, from the first layers of a pretrained model."""
    from transformers import AutoModel, AutoTokenizer

    from spacy_parabreak.training.transformer.trainer import tuned

    folder = CHECKPOINTS / f"{Path(name).name}-{layers}"
    AutoModel.from_pretrained(name, num_hidden_layers=layers).save_pretrained(folder)
    AutoTokenizer.from_pretrained(name).save_pretrained(folder)
    recipe = Recipe.read("accurate-en")
    recipe = replace(recipe, base=str(folder), revision=None, steps=steps, options={})
    found, nlp = recipe.find(corpora), load("en")
    folders = [(each.folder, label(each)) for each in found]
    add_scorer(nlp, tuned(recipe, found, CHECKPOINTS), folders, n_words=3000)
    show(found, scored(nlp, found, words).__getitem__)


def pipeline(predictor: Predictor) -> Language:
    nlp = blank_pipeline(predictor.language.lang)
    breaker = nlp.add_pipe("paragraph_breaker", config={"weights": None})
    breaker.from_bytes(packed(predictor.get_state()))
    return nlp


def add_encoder(nlp: Language, seen: Sequence[Corpus], steps: int) -> None:
    from spacy_parabreak.training.transformer.trainer import tuned

    encoder = tuned(replace(Recipe.read("accurate-en"), steps=steps), seen, CHECKPOINTS)
    add_scorer(nlp, encoder, [(each.folder, label(each)) for each in seen], n_words=3000)


def scored(
    nlp: Language, corpora: Sequence[Corpus], words: int = SCORED_WORDS
) -> dict[Corpus, Row]:
    with TemporaryDirectory() as folder:
        nlp.to_disk(folder)
        segmenter = Segmenter(nlp.lang, folder, {})
        return {
            each: run(list(sample(each.folder, "dev", words)), segmenter).figures()
            for each in corpora
        }


if __name__ == "__main__":
    app()
