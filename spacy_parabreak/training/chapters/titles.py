"""Learn which words of a section its author puts in its title."""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...chapters.network import Floats, Integers, Network, packed
from ...chapters.titles.weights import BIAS_STEP, word_features
from ...chapters.tokens import Tokens
from ...corpus.documents import Document, find_split, read_corpus
from ...languages import LanguageData
from ...scoring.calibration import sigmoid
from ...sentences.splitter import Splitter
from ..recipe import Corpus, Recipe
from .networks import fit_network

_N_BIASES = 1 << 17
_PRIOR_USES = 2.0
_MOST_BIAS = 1.4
# The prior holds the biases back, and twice their size does best on `dev`.
_STRENGTH = 2


class Words(NamedTuple):
    rows: Floats
    labels: NDArray[np.bool_]
    """Whether each stands in its section's title."""
    stems: Integers
    shares: Floats
    """One over the number of times that its document has it in a section with a title."""
    section_lengths: Integers


def train_recipe(recipe: Recipe, corpora: list[Corpus], checkpoints: Path) -> bytes:
    found = []
    for corpus in corpora:
        language = LanguageData.load(corpus.lang)
        documents = read_corpus(find_split(corpus.folder, "train"))
        found += [_words(each, language) for each in documents if each.sections and each.titles]
    words = Words(*map(np.concatenate, zip(*found, strict=True)))
    # As many of each section, so that a long one counts no more.
    draws = np.random.default_rng(recipe.seed).random(len(words.labels))
    is_taken = draws * words.section_lengths < recipe.options["words"]
    rows, labels = words.rows[is_taken], words.labels[is_taken]
    network = fit_network(rows, labels, widths=(32, 16), steps=recipe.steps, seed=recipe.seed)
    return packed({"layers": network.layers, "biases": _biases(words, network)})


def _biases(words: Words, network: Network) -> Integers:
    """How much more often each stem is in a title than the network expects."""
    chances = sigmoid(network(words.rows)[:, 0])
    seen, expected = (
        np.bincount(words.stems % _N_BIASES, each * words.shares, _N_BIASES) + _PRIOR_USES
        for each in (words.labels, chances)
    )
    # A word gains little, lest the subjects of the training texts win everywhere.
    biases = np.minimum(_STRENGTH * np.log(seen / expected), _MOST_BIAS)
    return np.round(biases / BIAS_STEP).astype(np.int8)


def _words(document: Document, language: LanguageData) -> Words:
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
    kept = np.isin(sections, title_sections)
    terms, sections = tokens.terms[kept], sections[kept]
    return Words(
        word_features(tokens, edges)[kept],
        labels[kept],
        tokens.stems[kept],
        1 / np.bincount(terms)[terms],
        np.bincount(sections)[sections],
    )
