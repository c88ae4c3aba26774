"""From corpus files to spaCy examples."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from pathlib import Path
from weakref import WeakKeyDictionary

from spacy.language import Language
from spacy.training import Example

from ..corpus.docs import make_docs, reference_doc
from ..corpus.documents import find_split, has_split, read_corpus
from ..corpus.folders import EXTRA_SPLIT, find_corpora
from ..errors import ParabreakError
from ..languages import NEUTRAL
from ..pipeline.extensions import SPAN_KEY, TEACHER_ATTR
from .teacher import teacher_opinions
from .variation import varied

# spaCy makes new readers to initialize, train and calibrate. They share their Docs, so that
# each is tokenized and has its features extracted only once.
_EXAMPLES: WeakKeyDictionary[Language, dict[Hashable, list[Example]]] = WeakKeyDictionary()


class CorpusReader:
    """One split of the corpora in a folder, as examples.

    With an annotator, `also_blank` gives each document once without annotation too, and only one
    in `annotate_every` is then annotated. With `titles`, a document's title names its main person.
    `vary` restyles and joins some documents. A `teacher` adds that model's probabilities.
    `extra` adds each corpus's extra.jsonl, without annotation or teacher and at half the weight.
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
        vary: bool = False,
        teacher: str | None = None,
        extra: bool = False,
    ) -> None:
        if annotate_every < 1:
            raise ParabreakError(f"annotate_every must be at least 1, not {annotate_every}.")
        self.folder, self.split, self.domain = folder, split, domain
        self.annotator, self.also_blank, self.titles = annotator, also_blank, titles
        self.annotate_every, self.vary, self.teacher = annotate_every, vary, teacher
        self.extra = extra

    def __call__(self, nlp: Language) -> Iterator[Example]:
        plain = CorpusReader(None, EXTRA_SPLIT, None, None, titles=self.titles, vary=self.vary)
        for folder, domain in find_corpora(self.folder, nlp.lang or NEUTRAL, self.domain):
            examples = self._remembered(folder, domain, nlp)
            yield from examples * (2 if self.extra else 1)
            if self.extra and has_split(folder, EXTRA_SPLIT):
                yield from plain._remembered(folder, domain, nlp)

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
        lang = nlp.lang or NEUTRAL
        if self.vary:
            documents = list(varied(documents, lang))
        has_twins = bool(self.annotator and self.also_blank)
        views = [[doc] for doc in make_docs(documents, nlp, None if has_twins else self.annotator)]
        if has_twins:
            chosen = slice(None, None, self.annotate_every)
            annotated = make_docs(documents[chosen], nlp, self.annotator)
            for docs, doc in zip(views[chosen], annotated, strict=True):
                docs.insert(0, doc)
        references = [
            reference_doc(docs[0], document, domain)
            for document, docs in zip(documents, views, strict=True)
        ]
        if self.teacher:
            opinions = teacher_opinions([d.text for d in documents], self.teacher, lang, domain)
            for reference, opinion in zip(references, opinions, strict=True):
                reference.spans[SPAN_KEY].attrs[TEACHER_ATTR] = opinion
        for reference, docs in zip(references, views, strict=True):
            yield from (Example(doc, reference) for doc in docs)
