"""From corpus files to spaCy examples."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from pathlib import Path
from weakref import WeakKeyDictionary

from spacy.language import Language
from spacy.training import Example

from ..corpus.docs import make_docs, reference_doc
from ..corpus.documents import find_split, read_corpus
from ..corpus.folders import find_corpora
from ..languages import NEUTRAL

# spaCy makes new readers to initialize, train and calibrate. They share their Docs, so that
# each is tokenized and has its features extracted only once.
_EXAMPLES: WeakKeyDictionary[Language, dict[Hashable, list[Example]]] = WeakKeyDictionary()


class CorpusReader:
    """One split of the corpora in a folder, as examples.

    With an annotator, `also_blank` gives each document once without annotation too, and only one
    in `annotate_every` is then annotated. With `titles`, a document's title names its main person.
    """

    # Not a dataclass: spaCy turns one into a dict as it validates the [initialize] block.
    def __init__(
        self,
        folder: str | None,
        split: str,
        domain: str | None,
        annotator: str | None,
        also_blank: bool = False,
        titles: bool = True,
        annotate_every: int = 1,
    ) -> None:
        self.folder, self.split, self.domain = folder, split, domain
        self.annotator, self.also_blank, self.titles = annotator, also_blank, titles
        self.annotate_every = annotate_every

    def __call__(self, nlp: Language) -> Iterator[Example]:
        for folder, domain in find_corpora(self.folder, nlp.lang or NEUTRAL, self.domain):
            yield from self._remembered(folder, domain, nlp)

    def _remembered(self, folder: Path, domain: str | None, nlp: Language) -> list[Example]:
        known = _EXAMPLES.setdefault(nlp, {})
        path = find_split(folder, self.split)
        key = (path.resolve(), path.stat().st_mtime_ns, domain, *vars(self).values())
        if key not in known:
            known[key] = list(self._read(path, domain, nlp))
        return known[key]

    def _read(self, path: Path, domain: str | None, nlp: Language) -> Iterator[Example]:
        documents = read_corpus(path)
        if not self.titles:
            documents = [replace(document, title=None) for document in documents]
        has_twins = bool(self.annotator and self.also_blank)
        views = [[doc] for doc in make_docs(documents, nlp, None if has_twins else self.annotator)]
        if has_twins:
            chosen = slice(None, None, self.annotate_every)
            annotated = make_docs(documents[chosen], nlp, self.annotator)
            for docs, doc in zip(views[chosen], annotated, strict=True):
                docs.insert(0, doc)
        for document, docs in zip(documents, views, strict=True):
            reference = reference_doc(docs[0], document, domain)
            yield from (Example(doc, reference) for doc in docs)
