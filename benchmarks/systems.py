"""The systems that compare.py runs. Each imports its own library, so that its memory is its own."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any, NamedTuple

Splitter = Callable[[str], Iterable[str]]
"""From a text to its parts. Only their whitespace may differ from the text's."""


class System(NamedTuple):
    build: Callable[..., Splitter]
    choices: list[dict[str, Any]]
    """The settings among which `dev` decides."""


def grid(**values: Iterable[Any]) -> list[dict[str, Any]]:
    return [dict(zip(values, each, strict=True)) for each in product(*values.values())]


def parabreak(model: str) -> Splitter:
    from spacy_parabreak import split

    return lambda text: split(text, "en", model=model)


def sentence_splitter() -> Callable[[str], list[str]]:
    from spacy_parabreak.languages import LanguageData
    from spacy_parabreak.sentences.splitter import Splitter

    starts_of = Splitter(LanguageData.load("en"))

    def sentences(text: str) -> list[str]:
        starts = starts_of(text)
        return [text[a:b] for a, b in zip([0, *starts], [*starts, None], strict=True)]

    return sentences


def every(d: int) -> Splitter:
    sentences_of = sentence_splitter()

    def split(text: str) -> list[str]:
        sentences = sentences_of(text)
        return ["".join(sentences[start : start + d]) for start in range(0, len(sentences), d)]

    return split


def text_tiling(w: int, k: int) -> Splitter:
    from nltk.tokenize import TextTilingTokenizer
    from spacy.lang.en.stop_words import STOP_WORDS

    tiler = TextTilingTokenizer(w, k, stopwords=STOP_WORDS)
    sentences_of = sentence_splitter()

    def split(text: str) -> list[str]:
        with suppress(ValueError):  # a text that is too short for its windows
            # It cuts only at blank lines, so each sentence gets one.
            return tiler.tokenize("\n\n".join(sentences_of(text)))
        return [text]

    return split


@cache
def _embeddings() -> Any:
    from chonkie import SentenceTransformerEmbeddings

    return SentenceTransformerEmbeddings("sentence-transformers/all-MiniLM-L6-v2", device="cpu")


def remember_embeddings() -> None:
    """For choosing a setting, where the same sentences recur and time does not count."""
    embed = _embeddings().embed_batch
    remembered = cache(lambda texts: embed(list(texts)))
    _embeddings().embed_batch = lambda texts: remembered(tuple(texts))


def chonkie(**setting: Any) -> Splitter:
    from chonkie import SemanticChunker

    chunker = SemanticChunker(_embeddings(), **setting)
    return lambda text: [chunk.text for chunk in chunker.chunk(text)]


def semantic_text_splitter(capacity: int) -> Splitter:
    from semantic_text_splitter import TextSplitter

    return TextSplitter(capacity).chunks


def chonky() -> Splitter:
    from chonky import ParagraphSplitter

    return ParagraphSplitter(device="cpu")


def sat(paragraph_threshold: float) -> Splitter:
    from wtpsplit import SaT

    model = SaT("sat-3l")
    options = {"do_paragraph_segmentation": True, "paragraph_threshold": paragraph_threshold}
    return lambda text: map("".join, model.split(text, **options))


def stand_in() -> Splitter:
    """chonky's smallest architecture with an untrained head, over half-overlapping windows."""
    import torch
    from transformers import AutoModelForTokenClassification, AutoTokenizer

    name = "distilbert/distilbert-base-uncased"
    tokenizer = AutoTokenizer.from_pretrained(name)
    classifier = AutoModelForTokenClassification.from_pretrained(name)

    @torch.inference_mode()
    def split(text: str) -> list[str]:
        windows = tokenizer(
            text, max_length=512, stride=256, truncation=True, return_overflowing_tokens=True
        )
        for ids in windows["input_ids"]:
            classifier(torch.tensor([ids]))
        return [text]

    return split


STAND_IN = "DistilBERT (stand-in)"
CHONKIE = "chonkie, semantic"
SYSTEMS = {
    "fast": System(parabreak, grid(model=["fast"])),
    "accurate": System(parabreak, grid(model=["accurate"])),
    "best": System(parabreak, grid(model=["best"])),
    "Every sentence": System(every, grid(d=[1])),
    "Every d sentences": System(every, grid(d=range(2, 7))),
    "NLTK TextTiling": System(text_tiling, grid(w=[5, 10, 20], k=[2, 4, 10])),
    CHONKIE: System(
        chonkie,
        grid(
            similarity_window=[1, 2, 3],
            threshold=[0.5, 0.8, 0.99],
            filter_window=[5, 7],
            filter_tolerance=[0.2, 0.9],
        ),
    ),
    "semantic-text-splitter": System(semantic_text_splitter, grid(capacity=range(200, 900, 100))),
}
# They run where their packages are installed and their weights load.
TRANSFORMER_PEERS = {
    "chonky": System(chonky, grid()),
    "wtpsplit SaT": System(sat, grid(paragraph_threshold=[0.1, 0.3, 0.5, 0.7, 0.9])),
}
