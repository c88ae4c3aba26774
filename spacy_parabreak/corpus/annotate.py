"""Run a trained spaCy pipeline over a corpus once, and keep the result on disk."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab
from thinc.api import Model, NumpyOps
from tqdm import tqdm

from ..errors import ParabreakError


def cache_folder() -> Path:
    return Path(os.environ.get("PARABREAK_CACHE", "cache"))


def annotate(texts: Sequence[str], pipeline: str, vocab: Vocab) -> list[Doc]:
    """The texts as `pipeline` annotates them, in `vocab`."""
    nlp = _load(pipeline)
    digest = hashlib.sha256("\0".join(texts).encode("utf-8", "replace")).hexdigest()[:20]
    name = f"{nlp.lang}_{nlp.meta['name']}-{nlp.meta['version']}-{digest}.spacy"
    path = cache_folder() / "parses" / name
    if not path.exists():
        _use_numpy_blas(nlp)
        docs = nlp.pipe(texts, batch_size=4)
        store = DocBin(docs=tqdm(docs, total=len(texts), desc=pipeline, disable=None, leave=False))
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(f".{os.getpid()}.part")
        store.to_disk(unfinished)
        unfinished.replace(path)
    return list(DocBin().from_disk(path).get_docs(vocab))


def _use_numpy_blas(nlp: Language) -> None:
    """It embeds tokens more than twice as fast as thinc's own."""
    for _, component in nlp.pipeline:
        if isinstance(model := getattr(component, "model", None), Model):
            for node in model.walk():
                if isinstance(node.ops, NumpyOps):
                    node.ops = NumpyOps(use_blis=False)


def _load(pipeline: str) -> Language:
    try:
        return spacy.load(pipeline)
    except OSError:
        raise ParabreakError(
            f"The pipeline {pipeline!r} is not installed. "
            f"Run `python -m spacy download {pipeline}`."
        ) from None
