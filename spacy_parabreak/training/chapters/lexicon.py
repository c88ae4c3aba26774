"""Learn English word classes from a spaCy pipeline's tagger, which is the recipe's `base`."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import spacy
import srsly
from spacy.tokens import Doc, Token

from ...chapters.grammar import CLASSES, Class, Grammar
from ...chapters.lexicon import SHARE_STEPS, Lexicon, shapes
from ...chapters.network import Network
from ...corpus.documents import find_split, read_corpus
from ...languages import LanguageData
from ...text.words import WORD
from ..recipe import Corpus, Recipe
from .networks import fit_network
from .vectors import fit_vectors

Tagged = list[tuple[str, int]]

_BY_TAG = {
    Class.NOUN: "NN NNS",
    Class.NAME: "NNP NNPS",
    Class.ADJECTIVE: "JJ JJR JJS",
    Class.GERUND: "VBG",
    Class.VERB: "VB VBD VBN VBP VBZ",
    Class.NUMBER: "CD",
    Class.ADVERB: "RB RBR RBS",
    Class.ARTICLE: "DT",
    Class.DETERMINER: "PRP$",
    Class.AND: "CC",
    Class.PREPOSITION: "IN",
    Class.OF: "TO",
    Class.QUESTION: "WRB WP WDT",
    Class.PRONOUN: "PRP EX",
}
_TAG_CLASSES = {tag: each for each, tags in _BY_TAG.items() for tag in tags.split()}
_FEWEST_WORDS, _FEWEST_SHAPES = 2, 8
_UNKNOWN_RARITY = 14
_BARE_SHARE = 0.15


def train_recipe(recipe: Recipe, corpora: list[Corpus], checkpoints: Path) -> bytes:
    cache = checkpoints / "tagged.msgpack"
    if not cache.is_file():
        checkpoints.mkdir(parents=True, exist_ok=True)
        srsly.write_msgpack(cache, list(_tagged(recipe, corpora)))
    paragraphs: list[Tagged] = srsly.read_msgpack(cache)
    lexicon = _counted(paragraphs)
    chance = random.Random(recipe.seed)
    tagged = [
        pair
        for each in chance.sample(paragraphs, len(paragraphs) // 2)
        for pair in [*(_bare(each) if chance.random() < _BARE_SHARE else each), ("\n", Class.MARK)]
    ]
    rows = lexicon.contexts(
        np.array([lexicon.row(token) for token, _ in tagged]),
        np.array([token[0].isupper() for token, _ in tagged]),
        np.arange(len(tagged)),
    )
    labels = [label for _, label in tagged]
    network = fit_network(rows, labels, widths=(32,), steps=recipe.steps, seed=recipe.seed)
    vectors = fit_vectors(lexicon, _words(corpora), recipe.seed)
    return replace(lexicon, network=network, vectors=vectors).to_bytes()


def _words(corpora: list[Corpus]) -> Iterator[list[str]]:
    for corpus in corpora:
        for document in read_corpus(find_split(corpus.folder, "train")):
            yield WORD.findall(document.text.lower())


def _tagged(recipe: Recipe, corpora: list[Corpus]) -> Iterator[Tagged]:
    teacher = spacy.load(str(recipe.base), exclude=["parser", "ner", "lemmatizer"])
    pattern = Grammar(LanguageData.load(teacher.meta["lang"])).tokens
    for corpus in corpora:
        documents = read_corpus(find_split(corpus.folder, "train"))
        texts = [text for each in documents for text in each.paragraphs]
        random.Random(recipe.seed).shuffle(texts)
        n_texts = np.searchsorted(np.cumsum([*map(len, texts)]), recipe.options["characters"])
        for doc in teacher.pipe(texts[:n_texts], batch_size=32):
            yield [(each[0], _class_of(doc, *each.span())) for each in pattern.finditer(doc.text)]


def _class_of(doc: Doc, start: int, end: int) -> int:
    span = doc.char_span(start, end, alignment_mode="expand")
    if not span or not doc.text[start].isalnum():
        return Class.MARK
    token = span[-1] if "-" in span.text else span[0]
    if token.pos_ == "AUX":
        return Class.AUXILIARY
    found = _TAG_CLASSES.get(token.tag_, Class.OTHER)
    is_describing = token.tag_ in ("VBG", "VBN") and _describes(token, is_compound=len(span) > 1)
    return Class.ADJECTIVE if is_describing else found


def _describes(participle: Token, *, is_compound: bool) -> bool:
    """As in "a rising tide" and "of stored water"."""
    doc, index = participle.doc, participle.i
    if not 0 < index < len(doc) - 1 or doc[index + 1].pos_ not in ("NOUN", "PROPN", "ADJ"):
        return False
    before = ("DT", "JJ", "PRP$", "POS", *(("IN", "VB", "VBG") if participle.tag_ == "VBN" else ()))
    return is_compound or doc[index - 1].tag_ in before


def _counted(paragraphs: list[Tagged]) -> Lexicon:
    """Words that are met once teach what their shapes mean."""

    def word(token: str) -> str:
        return token.lower().replace("’", "'")

    holders = Counter(each for tagged in paragraphs for each in {word(t) for t, _ in tagged})
    counts: defaultdict[str, np.ndarray] = defaultdict(lambda: np.zeros(len(CLASSES)))
    counts[" ."][Class.MARK] += _FEWEST_SHAPES
    for (token, label), count in Counter((t, c) for each in paragraphs for t, c in each).items():
        is_known = holders[word(token)] >= _FEWEST_WORDS and not token[0].isdigit()
        for entry in [word(token)] if is_known else shapes(token):
            counts[entry][label] += count
    entries = [e for e in counts if not e.startswith(" ") or counts[e].sum() >= _FEWEST_SHAPES]
    entries.sort(key=lambda entry: (entry != " .", entry))
    table = np.array([counts[entry] for entry in entries])
    for row, entry in enumerate(entries):
        if entry[0].isalpha():
            prior = next(counts[each] for each in shapes(entry) if counts[each].sum())
            table[row] += 0.7 * prior / prior.sum()
    shares = table / table.sum(axis=1, keepdims=True)
    rarity = [
        np.log2(len(paragraphs) / holders[entry]) if entry in holders else _UNKNOWN_RARITY
        for entry in entries
    ]
    return Lexicon(
        entries=entries,
        shares=np.round(SHARE_STEPS * np.sqrt(shares)).astype(np.uint8),
        rarity=np.round(rarity).astype(np.uint8),
        vectors=np.zeros((len(entries), 0), dtype=np.int8),
        network=Network([]),
    )


def _bare(tagged: Tagged) -> Tagged:
    return [(token.lower(), label) for token, label in tagged if label != Class.MARK]
