"""The steps from a fast pipeline and its corpora to an accurate pipeline."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import islice
from pathlib import Path

from spacy.language import Language

from ...corpus.documents import read_corpus
from ...corpus.folders import find_corpora
from ...errors import ParabreakError
from ...languages import NEUTRAL
from ...models.bundled import read_bundled
from ...models.catalogue import ENCODERS, MODELS
from ...models.saved import packed
from ...scoring.encoder import Transformer
from ...scoring.network.encoder import number_statistics
from .joining import add_scorer
from .loop import fine_tune
from .network import quantise
from .passages import TrainingText
from .pretrained import load_pretrained, pruned
from .shards import Shard, shuffled_windows

_CALIBRATION_WORDS = 100_000
_PASSAGES_FOR_STATISTICS = 200


def starting_point(encoder: str, lang: str) -> Transformer:
    if encoder != "accurate":
        return load_pretrained(encoder)
    files = MODELS["accurate"].files
    if lang not in files:
        raise ParabreakError(
            f"There is no accurate model for {lang!r} to start from. Set --vars.encoder to an "
            f"encoder, such as {ENCODERS[files['de']]}."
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
    texts = [
        TrainingText(folder, domain, nlp)
        for nlp in pipelines
        for folder, domain in find_corpora(corpora, nlp.lang or NEUTRAL, None)
    ]
    start = pruned(start, (each.text for text in texts for each in read_corpus(text.path)))
    start = prepared(start, texts)
    folder = run_folder(checkpoints, texts, sha256(packed(start.get_state())).digest(), passes)
    shards = [Shard.cached(folder / each.folder.name, start, each.passages(0)) for each in texts]
    counts = [max(round(shard.n_windows * passes), 1) for shard in shards]
    return fine_tune(start, shuffled_windows(shards, counts, 0), folder)


def join(nlp: Language, transformer: Transformer, corpora: Path) -> None:
    """Give the pipeline the quantised transformer, and fit their shares and thresholds on `dev`."""
    found = find_corpora(corpora, nlp.lang or NEUTRAL, None)
    add_scorer(nlp, quantise(transformer), found, _CALIBRATION_WORDS)


def prepared(start: Transformer, texts: Sequence[TrainingText]) -> Transformer:
    """With an input for each of these domains and for each of their features' numbers."""
    new_domains = {text.domain for text in texts if text.domain} - set(start.domains)
    sample = (each for text in texts for each in islice(text.passages(0), _PASSAGES_FOR_STATISTICS))
    return replace(
        start,
        statistics=start.statistics or number_statistics([each.table for each in sample]),
        domains=[*start.domains, *sorted(new_domains)],
    )


def run_folder(checkpoints: Path, texts: Sequence[TrainingText], *settings: object) -> Path:
    """A run on other text or with other settings never takes up this one's checkpoint."""
    digest = sha256(repr([*settings, *(text.domain for text in texts)]).encode())
    for text in texts:
        digest.update(text.path.read_bytes())
    return checkpoints / digest.hexdigest()[:16]
