"""Join a trained breaker to the pipeline whose annotation it needs."""

import spacy
from spacy.language import Language


def put_behind(annotator: str | None, nlp: Language) -> Language:
    """The annotator's components and then those of `nlp`, under the name and scores of `nlp`."""
    if not annotator:
        return nlp
    joined = spacy.load(annotator)
    for name in nlp.pipe_names:
        joined.add_pipe(name, source=nlp)
    for key in ("name", "version", "description", "author", "email", "url", "performance"):
        joined.meta[key] = nlp.meta.get(key, {})
    return joined
