"""Chapters against an author's sections."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Protocol

from ..text.outline import Outline
from ..text.source import Source
from ..text.words import separator

Starts = Sequence[tuple[int, str]]
"""The offset and the title of each chapter, the text's own start among them."""

_UNSPACED = "\u3040-\u30ff\u4e00-\u9fff"
_TITLE_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_EMPTY_WORD = re.compile("an?|and|are|for|in|is|of|on|the|to|with")


class Sectioned(Protocol):
    """A corpus's `Document`."""

    @property
    def paragraphs(self) -> Sequence[str]: ...
    @property
    def sections(self) -> Sequence[int] | None: ...
    @property
    def titles(self) -> Sequence[str]: ...
    @property
    def speakers(self) -> Sequence[str | None]: ...


@dataclass(frozen=True)
class ChapterScore:
    n_right: int = 0
    n_found: int = 0
    n_true: int = 0
    title_scores: tuple[float, ...] = ()
    """For each right chapter whose section has a title: the F1 of their words."""

    @classmethod
    def of(cls, true: Starts, found: Starts, tolerance: int) -> "ChapterScore":
        """Each true start counts once, and the text's own start never."""
        unused, n_right, title_scores = list(found[1:]), 0, []
        for offset, title in true[1:]:
            if match := next((each for each in unused if abs(each[0] - offset) <= tolerance), None):
                unused.remove(match)
                n_right += 1
                title_scores += [_title_f1(title, match[1])] if title else []
        return cls(n_right, len(found[1:]), len(true[1:]), tuple(title_scores))

    @classmethod
    def total(cls, scores: Iterable["ChapterScore"]) -> "ChapterScore":
        scores = list(scores)
        return cls(
            sum(each.n_right for each in scores),
            sum(each.n_found for each in scores),
            sum(each.n_true for each in scores),
            tuple(score for each in scores for score in each.title_scores),
        )

    @property
    def f1(self) -> float:
        return 2 * self.n_right / max(self.n_found + self.n_true, 1)

    @property
    def ratio(self) -> float:
        """Chapters found for each true one."""
        return self.n_found / max(self.n_true, 1)

    @property
    def titles(self) -> float:
        return sum(self.title_scores) / max(len(self.title_scores), 1)


def score_chapters(
    documents: Iterable[Sectioned], segment: Callable[[Source], Outline]
) -> ChapterScore:
    """Over the documents that have sections. `segment` must make chapters."""
    scores = []
    for document in documents:
        if document.sections:
            text = flattened(document)[0]
            found = [(each.start_char, each.title) for each in segment(Source(text)).chapters]
            scores.append(ChapterScore.of(true_starts(document), found, tolerance_of(text)))
    return ChapterScore.total(scores)


def flattened(document: Sectioned) -> tuple[str, list[int]]:
    """The text with a blank line at each change of speaker, and the offset of each paragraph."""
    space, speakers = separator(document.paragraphs), document.speakers
    pairs = pairwise(speakers or [None] * len(document.paragraphs))
    ends = [space if one == other else "\n\n" for one, other in pairs]
    parts = [text + end for text, end in zip(document.paragraphs, [*ends, ""], strict=True)]
    return "".join(parts), list(accumulate(map(len, parts[:-1]), initial=0))


def true_starts(document: Sectioned) -> Starts:
    offsets, sections = flattened(document)[1], document.sections or ()
    titles = {0: "", **dict(zip(sections, document.titles or [""] * len(sections), strict=True))}
    return [(offsets[index], titles[index]) for index in sorted(titles) if index < len(offsets)]


def tolerance_of(text: str) -> int:
    """How many characters a start may be off: about 15 seconds of speech."""
    return 200 if separator([text]) else 70


def _title_f1(true: str, found: str) -> float:
    wanted, made = (
        {word[:5] for word in _TITLE_WORD.findall(title.lower()) if not _EMPTY_WORD.fullmatch(word)}
        for title in (true, found)
    )
    return 2 * len(wanted & made) / max(len(wanted) + len(made), 1)
