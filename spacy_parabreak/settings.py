"""The settings that the component, the functions and the command line share."""

import reprlib
from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from numbers import Integral, Real
from typing import Any

from .errors import ParabreakError

KEEP_BREAKS = ("blank_lines", "lines", "none")
_DENSITY_SETTINGS = ("threshold", "target_words", "n_paragraphs")
_COUNTS = ("max_words", "max_chars", "target_words", "n_paragraphs", "n_chapters", "chapter_words")
MIN_SAMPLE_PARAGRAPHS = 5
MAX_SAMPLE_CHARACTERS = 2_000_000


@dataclass(frozen=True, kw_only=True)
class Settings:
    domain: str | None = None
    threshold: float | None = None
    min_sentences: int = 1
    max_words: int | None = None
    target_words: int | None = None
    n_paragraphs: int | None = None
    keep_breaks: str = "blank_lines"
    max_chars: int | None = None
    like: Sequence[str] | None = field(default=None, repr=False)
    abbreviations: Sequence[str] | None = None
    chapters: bool = False
    n_chapters: int | None = None
    chapter_words: int | None = None

    def __post_init__(self) -> None:
        if self.domain is not None and not (isinstance(self.domain, str) and self.domain):
            self._reject("domain", "a label such as 'news', or None")
        if self.threshold is not None and not (
            _is_number(self.threshold, Real) and 0 <= self.threshold <= 1
        ):
            self._reject("threshold", "a number from 0 to 1, or None")
        if not _is_count(self.min_sentences):
            self._reject("min_sentences", "a whole number of at least 1")
        for name in _COUNTS:
            if getattr(self, name) is not None and not _is_count(getattr(self, name)):
                self._reject(name, "a whole number of at least 1, or None")
        if self.keep_breaks not in KEEP_BREAKS:
            self._reject("keep_breaks", "'blank_lines', 'lines' or 'none'")
        if not isinstance(self.chapters, bool):
            self._reject("chapters", "True or False")
        if self.n_chapters and self.chapter_words:
            raise ParabreakError(
                "n_chapters and chapter_words each decide the number of chapters. Set only one."
            )
        self._check_lists()
        names = (*_DENSITY_SETTINGS, "like")
        given = [name for name in names if getattr(self, name) is not None]
        if len(given) > 1:
            raise ParabreakError(
                f"{' and '.join(given)} each decide how many paragraphs there are. "
                "Set only one of threshold, target_words, n_paragraphs and like."
            )

    @property
    def sets_density(self) -> bool:
        """Whether the user said how many paragraphs to make."""
        return any(getattr(self, name) is not None for name in _DENSITY_SETTINGS)

    @property
    def has_chapters(self) -> bool:
        return bool(self.chapters or self.n_chapters or self.chapter_words)

    def updated(self, **changes: Any) -> "Settings":
        names = [each.name for each in fields(self)]
        if unknown := sorted(changes.keys() - names):
            raise ParabreakError(
                f"There is no setting {unknown[0]!r}. The settings are {', '.join(names)}."
            )
        return replace(self, **changes)

    def overridden(self, **changes: Any) -> "Settings":
        """A call's `n_paragraphs` replaces a saved pipeline's `threshold`, without a clash."""
        asked = Settings().updated(**changes)
        cleared: dict[str, Any] = {}
        if asked.sets_density or asked.like:
            cleared |= dict.fromkeys((*_DENSITY_SETTINGS, "like"))
        if asked.n_chapters or asked.chapter_words or changes.get("chapters") is False:
            cleared |= dict.fromkeys(("n_chapters", "chapter_words"))
        return self.updated(**cleared | changes)

    def _check_lists(self) -> None:
        for name, items in (("like", "paragraphs"), ("abbreviations", "words")):
            value = getattr(self, name)
            if value is None:
                continue
            if not isinstance(value, list | tuple) or not all(isinstance(v, str) for v in value):
                self._reject(name, f"a list of {items} as strings, or None")
            # A tuple keeps the settings hashable, and safe from later changes to the list.
            object.__setattr__(self, name, tuple(each for each in value if each.strip()))
        if any(len(word.split()) > 1 for word in self.abbreviations or ()):
            self._reject("abbreviations", "single words, each on its own, such as ['Abb.', 'z.B.']")
        if self.like is not None and len(self.like) < MIN_SAMPLE_PARAGRAPHS:
            raise ParabreakError(
                f"like needs a sample of at least {MIN_SAMPLE_PARAGRAPHS} paragraphs, and this has "
                f"{len(self.like)}. Give a longer one: fifty paragraphs or more do best."
            )
        if sum(map(len, self.like or ())) > MAX_SAMPLE_CHARACTERS:
            raise ParabreakError(
                f"like takes at most {MAX_SAMPLE_CHARACTERS:,} characters. Give a shorter sample."
            )

    def _reject(self, name: str, accepted: str) -> None:
        raise ParabreakError(f"{name} must be {accepted}, not {reprlib.repr(getattr(self, name))}.")


def _is_number(value: object, kind: type) -> bool:
    return isinstance(value, kind) and not isinstance(value, bool)


def _is_count(value: Any) -> bool:
    return _is_number(value, Integral) and value >= 1
