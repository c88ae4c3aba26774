"""Finds a document's main person, and the places that name that person."""

import re
from collections import Counter
from typing import NamedTuple

import numpy as np

from ...errors import ParabreakError
from ...sentences import Sentences
from ..token_table import TokenTable
from .pronouns import Pronouns

_PERSON_LABELS = frozenset({"PERSON", "PER", "PERS", "PRS", "PERSNAME", "PS"})
_CONTINUES = 1  # spaCy's code for the I of IOB.
_LETTERS = re.compile(r"[^\W\d_]+")
_AFTER_THE_NAME = re.compile(r"[,(].*")
_NO_NAME = re.compile(r"[IVX]+|Jr|Sr")
# A text tends to open with the person that it is about.
_OPENING_WEIGHT = 4


class Span(NamedTuple):
    """The elements of a `TokenTable` from `start` up to `end`."""

    start: int
    end: int


class Names:
    """The words and named entities of one document."""

    def __init__(self, sentences: Sentences) -> None:
        given = getattr(sentences.doc._, "main_person", None)
        if given is not None and not isinstance(given, str):
            raise ParabreakError(
                f"doc._.main_person must be a name as a string, not {type(given).__name__}."
            )
        self.given = (given or "").strip()
        self._titles = sentences.language.view(Pronouns).titles
        self._tokens = tokens = sentences.view(TokenTable)
        self.forms: list[str] = tokens.strings(tokens["ORTH"]).tolist()
        marks, labels = tokens["ENT_IOB"], tokens["ENT_TYPE"]
        # An entity that begins with whitespace has lost its first token here.
        continues = (marks == _CONTINUES) & (labels == np.roll(labels, 1))
        continues[0] = False
        self._starts = np.flatnonzero(~continues)
        self._ends = np.append(self._starts[1:], len(tokens))
        self._is_person = tokens.strings(labels, lambda x: x.upper() in _PERSON_LABELS, bool)
        persons = self._is_person[self._starts]
        starts, ends = self._starts[persons].tolist(), self._ends[persons].tolist()
        self.persons = list(map(Span, starts, ends))

    def main_person(self) -> list[str]:
        """The parts of the name that the user gave, or else of the one used most."""
        if not self.given:
            return self._most_named()
        name = _parts(_AFTER_THE_NAME.sub("", self.given) or self.given)
        if len(name) == 1:
            # A surname or a first name stands for the first full name that has it.
            for parts in map(self._person_parts, self.persons):
                if len(parts) > 1 and name[0].lower() in (parts[0].lower(), parts[-1].lower()):
                    return parts
        return name

    def find(self, name: list[str]) -> list[Span]:
        """The places with the full name, or a part of it that is not another person's."""
        known = {part.lower() for part in name}
        wanted = known | {f"{part}s" for part in known}
        matching = {form for form in set(self.forms) if _first_part(form) in wanted}
        places = [i for i, form in enumerate(self.forms) if form in matching]
        units = np.unique(np.searchsorted(self._starts, places, side="right") - 1)
        found = []
        for span in map(Span, self._starts[units].tolist(), self._ends[units].tolist()):
            if self._names(span, name, known):
                found.append(span)
        return found

    def _names(self, span: Span, name: list[str], known: set[str]) -> bool:
        """Whether the span names the person. A full name adds its middle names to `known`."""
        text, is_person = self._text(span), self._is_person[span.start]
        if text.islower() and not is_person:
            return False
        parts = [_without_genitive(part.lower(), known) for part in _parts(text)]
        first, last = name[0].lower(), name[-1].lower()
        if not is_person or last not in parts:
            return bool(parts) and known.issuperset(parts)
        before = [part for part in parts[: parts.index(last)] if part not in self._titles]
        if first in before:
            known.update(before[before.index(first) :])
        # Relatives share the surname, and differ in the name before it.
        return not before or before[-1] in known

    def _most_named(self) -> list[str]:
        counts = Counter(self.forms)
        names: dict[str, list[str]] = {}
        opening = None
        for span in self.persons:
            if parts := self._person_parts(span):
                surname = parts[-1]
                if surname.endswith("s") and counts[surname[:-1]] > counts[surname]:
                    surname = surname[:-1]
                if len(names.get(surname, ())) < 2:
                    names[surname] = [*parts[:-1], surname]
                if opening is None and span.start < self._tokens.bounds[1]:
                    opening = surname
        n_used = Counter[str]()
        for form, count in counts.items():
            if not form.islower():
                n_used[form.rpartition("-")[2]] += count

        def prominence(surname: str) -> int:
            n_uses = n_used[surname] + n_used[f"{surname}s"]
            return (n_uses + 1) * (_OPENING_WEIGHT if surname == opening else 1)

        return names[max(names, key=prominence)] if names else []

    def _person_parts(self, span: Span) -> list[str]:
        parts = _parts(self._text(span))
        return [part for part in parts[:-1] if part.lower() not in self._titles] + parts[-1:]

    def _text(self, span: Span) -> str:
        return " ".join(self.forms[span.start : span.end])


def _parts(name: str) -> list[str]:
    """A name's words, without initials, numerals and particles such as "von"."""
    words = [word for word in _LETTERS.findall(name) if not _NO_NAME.fullmatch(word)]
    long_words = [word for word in words if len(word) > 1 or word.lower() == word.upper()]
    return [word for word in long_words if not word.islower()] or long_words or words


def _first_part(form: str) -> str:
    if form.isalpha():
        return form.lower()
    return next(iter(_parts(form)), "").lower()


def _without_genitive(part: str, known: set[str]) -> str:
    return part[:-1] if part not in known and part.endswith("s") and part[:-1] in known else part
