"""Learn which words of a section its author puts in its title."""

from itertools import pairwise
from pathlib import Path

import numpy as np

from ...chapters.network import Floats, Integers, packed
from ...chapters.titles.weights import word_features
from ...chapters.tokens import Tokens
from ...corpus.documents import Document, find_split, read_corpus
from ...languages import LanguageData
from ...sentences.splitter import Splitter
from ..recipe import Corpus, Recipe
from .networks import fit_network


def train_recipe(recipe: Recipe, corpora: list[Corpus], checkpoints: Path) -> bytes:
    chance = np.random.default_rng(recipe.seed)
    tables = []
    for corpus in corpora:
        language = LanguageData.load(corpus.lang)
        for document in read_corpus(find_split(corpus.folder, "train")):
            if document.sections and document.titles:
                tables.append(_examples(document, language, recipe.options["words"], chance))
    rows, labels = map(np.concatenate, zip(*tables, strict=True))
    network = fit_network(rows, labels, widths=(32, 16), steps=recipe.steps, seed=recipe.seed)
    return packed({"layers": network.layers})


def _examples(
    document: Document, language: LanguageData, n_words: int, chance: np.random.Generator
) -> tuple[Floats, Integers]:
    """About `n_words` of each section that has a title, so that a long one counts no more."""
    split = Splitter(language)
    sentences = [
        [text[start:end] for start, end in pairwise([0, *split(text), len(text)])]
        for text in document.paragraphs
    ]
    tokens = Tokens(sentences, language)
    titles = Tokens([[each] for each in document.titles], language)
    edges = tokens.paragraph_edges[[*(document.sections or ()), -1]]
    sections = np.searchsorted(edges, tokens.term_places, side="right") - 1
    title_sections = np.searchsorted(titles.paragraph_edges, titles.term_places, side="right") - 1
    labels = np.isin(
        tokens.stems * len(edges) + sections, titles.stems * len(edges) + title_sections
    )
    is_taken = chance.random(len(sections)) * np.bincount(sections)[sections] < n_words
    is_taken &= np.isin(sections, title_sections)
    return word_features(tokens, edges)[is_taken], labels[is_taken]
