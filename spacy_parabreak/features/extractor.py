"""Runs a list of feature groups over a document."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from spacy.tokens import Doc

from ..errors import ParabreakError
from ..sentences import Sentences
from . import make_group
from .base import Annotation, Columns, Labelled
from .people.coreference import has_clusters

_TOKEN_ATTRIBUTES = {
    Annotation.TAGS: ("TAG", "POS"),
    Annotation.PARSE: ("DEP",),
    Annotation.ENTITIES: ("ENT_IOB",),
}


class Extractor:
    """`optional` groups are left out where the Doc lacks their annotation."""

    def __init__(self, required: Sequence[str], optional: Sequence[str] = ()) -> None:
        if not required:
            raise ParabreakError("features must list at least one feature group.")
        self.required = list(required)
        self.optional = list(optional)
        self.groups = {name: make_group(name) for name in (*required, *optional)}
        self._group_of: dict[str, str] = {}

    def by_group(self, sentences: Sentences) -> dict[str, Columns]:
        return {name: self.groups[name].extract(sentences) for name in self._usable(sentences.doc)}

    def extract(self, sentences: Sentences, known: dict[str, Columns] | None = None) -> Columns:
        """`known` has the columns of groups that need not be run."""
        by_group = {
            name: (known or {}).get(name) or self.groups[name].extract(sentences)
            for name in self._usable(sentences.doc)
        }
        self._group_of |= {column: name for name in by_group for column in by_group[name]}
        return merged(by_group)

    def needing(self, kinds: Collection[Annotation]) -> set[str]:
        """The optional groups that read any of this annotation."""
        return {name for name in self.optional if not self.groups[name].needs.isdisjoint(kinds)}

    def optional_columns(self, by_group: dict[str, Columns]) -> set[str]:
        return {column for name in self.optional for column in by_group.get(name, ())}

    def without(self, columns: Columns, kinds: Collection[Annotation]) -> Columns:
        """What `extract` or `fit` would have given, had the Doc lacked this annotation."""
        hidden = self.needing(kinds)
        return {key: value for key, value in columns.items() if self._group_of[key] not in hidden}

    def keep(self, used: Collection[str]) -> None:
        """Drop the other optional groups."""
        self.optional = [name for name in self.optional if name in used]
        self.groups = {name: self.groups[name] for name in (*self.required, *self.optional)}

    def fit(self, train: Sequence[Labelled], dev: Sequence[Labelled]) -> list[Columns]:
        """Fit every group, and return the columns of the training documents.

        An optional group that no training document has the annotation for is dropped.
        """
        usable = {id(each): self._usable(each.sentences.doc) for each in (*train, *dev)}
        held_out: list[dict[str, Columns]] = [{} for _ in train]
        self.keep({name for each in train for name in usable[id(each)]})
        for name, group in self.groups.items():
            rows = [row for row, each in enumerate(train) if name in usable[id(each)]]
            if not rows:
                continue
            unseen = group.fit(
                [train[row] for row in rows], [each for each in dev if name in usable[id(each)]]
            )
            for row, columns in zip(rows, unseen or (), strict=bool(unseen)):
                held_out[row][name] = columns
        # The views that groups share are larger than the Doc, so each lives on a passing copy.
        pairs = zip(train, held_out, strict=True)
        return [self.extract(replace(each.sentences), known) for each, known in pairs]

    def get_state(self) -> dict[str, Any]:
        states = {name: group.get_state() for name, group in self.groups.items()}
        return {"required": self.required, "optional": self.optional, "groups": states}

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Extractor":
        extractor = cls(state["required"], state["optional"])
        for name, group in extractor.groups.items():
            group.set_state(state["groups"][name])
        return extractor

    def _usable(self, doc: Doc) -> list[str]:
        needed = {kind for group in self.groups.values() for kind in group.needs}
        missing = {kind for kind in needed if not _has(doc, kind)}
        for name in self.required:
            if lacking := sorted(kind.value for kind in self.groups[name].needs & missing):
                raise ParabreakError(
                    f"The feature group {name} needs annotation that the Doc lacks. Add a trained "
                    f"{' and '.join(lacking)} before paragraph_breaker, as in en_core_web_sm; "
                    "in training, name such a pipeline as the corpus's annotator."
                )
        return [name for name, group in self.groups.items() if missing.isdisjoint(group.needs)]


def _has(doc: Doc, kind: Annotation) -> bool:
    if kind is Annotation.COREFERENCE:
        return has_clusters(doc)
    return any(map(doc.has_annotation, _TOKEN_ATTRIBUTES[kind]))


def merged(by_group: dict[str, Columns]) -> Columns:
    return {name: column for columns in by_group.values() for name, column in columns.items()}
