"""Learn where chapters start, from documents that have sections."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...chapters import ChapterModel
from ...chapters.features import cue_rows, encoder_rows
from ...chapters.measure import ChapterScore, flattened
from ...chapters.network import Network
from ...corpus.documents import Document, find_split, read_corpus
from ...decoding.gaps import Gaps
from ...errors import ParabreakError
from ...languages import LanguageData
from ...pipeline.segmenter import Segmenter
from ...text.source import Source
from ..recipe import Corpus, Recipe
from .cues import fit_cues
from .examples import Example, with_breaks
from .networks import fit_network

Decide = Callable[[Source], Gaps]
"""As `Segmenter.decide`, with chapters on."""

FEWEST_STARTS = 20
_WITH_PARAGRAPHS = 6
_MOST_EPOCHS = 40
_FULL_ROWS = 150_000


def learn_chapters(
    train: Sequence[Document], dev: Sequence[Document], decide: Decide, language: LanguageData
) -> ChapterModel | None:
    """A user's own model. None if too few have sections, or the bundled one is better on `dev`."""
    if sum(len(each.sections[1:]) for each in train if each.sections) < FEWEST_STARTS:
        return None
    examples = list(_examples(train, decide, language, "", _WITH_PARAGRAPHS))
    if sum(each.labels[1:].sum() for each in examples) < FEWEST_STARTS / 2:
        return None
    model = fit_chapters(examples, steps=4000, seed=0)
    held_out = list(_examples(dev, decide, language, ""))
    own, bundled = (
        ChapterScore.total(each.score(which) for each in held_out).f1
        for which in (model, ChapterModel.bundled())
    )
    return model if own >= bundled else None


def fit_chapters(examples: Sequence[Example], *, steps: int, seed: int) -> ChapterModel:
    cues, cue_scores = fit_cues(examples)
    pairs = zip(examples, cue_scores, strict=True)
    rows = np.concatenate([np.hstack([each.rows, cue_rows(scores)])[1:] for each, scores in pairs])
    labels = np.concatenate([each.labels[1:] for each in examples])
    network = fit_network(
        rows,
        labels,
        widths=(64,),
        steps=min(steps, max(_MOST_EPOCHS * len(rows) // 512, 200)),
        seed=seed,
        decay=0.6 * max(_FULL_ROWS / len(rows), 1) ** 0.5,
    )
    factors = [np.sqrt(each.tokens.words_before[-1]) / len(each.true_starts) for each in examples]
    return ChapterModel(cues=cues, network=network, length_factor=max(float(np.mean(factors)), 1))


def fit_with_encoder(model: ChapterModel, examples: Sequence[Example]) -> ChapterModel:
    from sklearn.linear_model import LogisticRegression

    plain = replace(model, with_encoder=None)
    rows = np.concatenate(
        [encoder_rows(plain.log_odds(each.tokens, each.gaps), each.gaps)[1:] for each in examples]
    )
    labels = np.concatenate([each.labels[1:] for each in examples])
    is_read = np.isfinite(rows).all(axis=1)
    fitted = LogisticRegression(max_iter=500).fit(rows[is_read], labels[is_read])
    return replace(plain, with_encoder=Network([(fitted.coef_.T, fitted.intercept_)]))


def train_recipe(recipe: Recipe, corpora: list[Corpus], checkpoints: Path) -> bytes:
    """On the paragraphs of `fast`. With the option `encoder`, it fits only `with_encoder`."""
    if model := recipe.options.get("encoder"):
        return _with_encoder(model, corpora, recipe).to_bytes()
    examples: list[Example] = []
    for folder, lang, _ in corpora:
        decide = Segmenter(lang, "fast", {"chapters": True}).decide
        documents = read_corpus(find_split(folder, "train"))
        documents = documents[: recipe.options["most_documents"].get(folder.name)]
        language = LanguageData.load(lang)
        examples += _examples(documents, decide, language, folder.name, _WITH_PARAGRAPHS)
    fitted = fit_chapters(examples, steps=recipe.steps, seed=recipe.seed)
    return replace(fitted, length_factor=recipe.options["length_factor"]).to_bytes()


def _with_encoder(model: str, corpora: list[Corpus], recipe: Recipe) -> ChapterModel:
    """On `dev`, because the encoder is too sure of the documents that it learnt from."""
    examples: list[Example] = []
    for folder, lang, _ in corpora:
        decide = Segmenter(lang, model, {"chapters": True}).decide
        documents = read_corpus(find_split(folder, "dev"))
        n_words = sum(len(each.text.split()) for each in documents)
        chosen = documents[:: max(round(n_words / recipe.options["words"]), 1)]
        examples += _examples(chosen, decide, LanguageData.load(lang), folder.name)
    if not all("chapter" in each.gaps.log_odds for each in examples):
        raise ParabreakError(f"The model {model} gives no log-odds for chapters.")
    fitted = fit_with_encoder(ChapterModel.bundled(), examples)
    for name, each in (("without", replace(fitted, with_encoder=None)), ("with", fitted)):
        score = ChapterScore.total(example.score(each) for example in examples)
        print(f"F1 {name} the encoder's chapters: {100 * score.f1:.1f}, ratio {score.ratio:.2f}")
    return fitted


def _examples(
    documents: Sequence[Document],
    decide: Decide,
    language: LanguageData,
    corpus: str,
    with_paragraphs: int | None = None,
) -> Iterator[Example]:
    """One document in every `with_paragraphs` is also shown with its author's paragraphs."""
    for index, document in enumerate(each for each in documents if each.sections):
        text, starts = flattened(document)
        gaps = decide(Source(text))
        yield Example.of(document, gaps, language, corpus)
        if with_paragraphs and index % with_paragraphs == 0:
            yield Example.of(document, with_breaks(gaps, starts), language, corpus)
