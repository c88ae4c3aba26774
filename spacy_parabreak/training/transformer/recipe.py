"""The steps from a fast pipeline and its corpora to an accurate pipeline."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from spacy.language import Language
from spacy.training import Example

from ...corpus.docs import reference_doc
from ...corpus.documents import find_split, read_corpus
from ...corpus.folders import find_corpora
from ...errors import ParabreakError
from ...languages import NEUTRAL
from ...models.bundled import read_bundled
from ...models.catalogue import ENCODERS, LANGUAGES, MODELS
from ...pipeline.loading import find_breaker
from ...scoring.encoder import Transformer
from .loop import fine_tune
from .network import quantise
from .passages import Passage, training_passages
from .pretrained import load_pretrained, pruned

_CALIBRATION_WORDS = 100_000


def starting_point(encoder: str, lang: str) -> Transformer:
    if encoder != "accurate":
        return load_pretrained(encoder)
    if lang not in LANGUAGES:
        raise ParabreakError(
            f"There is no accurate model for {lang!r} to start from. Set --vars.encoder to an "
            f"encoder, such as {ENCODERS[MODELS['accurate'].files['de']]}."
        )
    return Transformer(**read_bundled(lang, "accurate")["scorers"][0]["state"])


def train_transformer(
    start: Transformer,
    pipelines: Sequence[Language],
    corpora: Path,
    checkpoints: Path,
    passes: float,
) -> Transformer:
    """One transformer for the languages of all the pipelines, with float weights."""
    if not 0 < passes <= 100:
        raise ParabreakError(f"passes must be above 0 and at most 100, not {passes}.")
    passages: list[Passage] = []
    for nlp in pipelines:
        for folder, domain in find_corpora(corpora, nlp.lang or NEUTRAL, None):
            documents = read_corpus(find_split(folder, "train"))
            passages += training_passages(documents, nlp, domain)
    start = pruned(start, (text for passage in passages for text in passage.texts))
    return fine_tune(start, passages, checkpoints, passes=passes)


def join(nlp: Language, transformer: Transformer, corpora: Path) -> None:
    """Give the pipeline the quantised transformer, and fit their shares and thresholds on `dev`."""
    breaker = find_breaker(nlp)
    breaker.predictor.blend = breaker.predictor.blend.adding(quantise(transformer))
    breaker.calibrate(_dev_examples(nlp, corpora))


def _dev_examples(nlp: Language, corpora: Path) -> Iterator[Example]:
    for folder, domain in find_corpora(corpora, nlp.lang or NEUTRAL, None):
        documents = read_corpus(find_split(folder, "dev"))
        n_words = 0
        for document in random.Random(0).sample(documents, len(documents)):
            doc = nlp.tokenizer(document.text)
            yield Example(doc, reference_doc(doc, document, domain))
            n_words += len(document.text.split())
            if n_words > _CALIBRATION_WORDS:
                break
