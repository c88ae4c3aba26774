"""Group paragraphs into titled chapters."""

import warnings
from itertools import pairwise

import numpy as np

from ..decoding.gaps import Gaps
from ..languages import LanguageData
from ..scoring.pauses import PauseScale, pause_log_odds
from ..settings import Settings
from ..text.outline import Chapter, Outline, Paragraph
from .choice import divide, usual_length
from .model import ChapterModel
from .network import Floats
from .titles import Titler, find_titles
from .tokens import Tokens

__all__ = ["ChapterModel", "Titler", "add_chapters"]

# Set by hand, since no corpus has both pauses and chapters.
_PAUSES = PauseScale(weight=0.4, floor=0.3)
_LAST_RESORT = -100.0
# In words: a whole text, and a section under a heading.
_SHORTEST_DIVIDED, _SHORTEST_SECTION_DIVIDED = 500, 1500


def add_chapters(
    outline: Outline,
    gaps: Gaps,
    language: LanguageData,
    settings: Settings,
    model: ChapterModel | None = None,
    titler: Titler | None = None,
) -> None:
    """Sets the outline's chapters and title. Its paragraphs are those that `gaps.breaks` start."""
    if not outline:
        return
    model = model or ChapterModel.bundled()
    tokens = Tokens.of(outline, language)
    log_odds = model.log_odds(tokens, gaps) + _hinted(outline)
    edges = tokens.words_before[tokens.paragraph_edges]
    starts = _starts(
        outline, log_odds, edges, usual_length(edges[-1], model.length_factor), settings
    )
    if settings.n_chapters and len(starts) < settings.n_chapters:
        warnings.warn(
            f"A chapter starts at a paragraph, and this text has only {len(outline)}, so it cannot "
            f"have {settings.n_chapters} chapters.",
            stacklevel=1,
        )
    parts = [outline[first:limit] for first, limit in pairwise([*starts, len(outline)])]
    titles, outline.title = find_titles(outline, parts, tokens, titler)
    outline.chapters = list(map(_chapter, titles, parts))


def _hinted(outline: Outline) -> Floats:
    """What pauses add, and the cost of parting a list, a table or a heading from its neighbour."""
    is_attached = [each.kind != "prose" for each in outline]
    follows_heading = [False, *(each.kind == "heading" for each in outline[:-1])]
    log_odds = _LAST_RESORT * np.logical_or(is_attached, follows_heading)
    if outline.source.timings:
        offsets = [each.start_char for each in outline]
        log_odds += pause_log_odds(offsets, outline.source.hints(), _PAUSES)
    return log_odds


def _starts(
    outline: Outline, log_odds: Floats, edges: Floats, usual: float, settings: Settings
) -> list[int]:
    headings = [index for index, each in enumerate(outline) if each.kind == "heading"]
    # Code before any word, such as front matter, goes with the first heading.
    fixed = [0, *(index for index in headings if edges[index])]
    if n_chapters := settings.n_chapters:
        if n_chapters < len(fixed):
            levels = [outline[index].level or 1 for index in fixed[1:]]
            log_odds = np.full(len(outline), -np.inf)
            log_odds[fixed[1:]], fixed = _LAST_RESORT * np.array(levels), [0]
        return divide(log_odds, edges, fixed, edges[-1] / n_chapters + 1, n_chapters=n_chapters)
    if words := settings.chapter_words:
        # Short sections cannot be joined, and are no reason to leave a long one whole.
        lengths = np.diff(edges[[*fixed, len(outline)]])
        n_chapters = int(np.maximum(np.round(lengths / words), 1).sum())
        return divide(
            log_odds, edges, fixed, words, n_chapters=n_chapters, shortest_divided=1.5 * words
        )
    if not headings:
        return divide(log_odds, edges, fixed, usual, shortest_divided=_SHORTEST_DIVIDED)
    return divide(log_odds, edges, fixed, usual, shortest_divided=_SHORTEST_SECTION_DIVIDED)


def _chapter(title: str, paragraphs: list[Paragraph]) -> Chapter:
    start = next((each.start for each in paragraphs if each.start is not None), None)
    end = max((each.end for each in paragraphs if each.end is not None), default=None)
    return Chapter(title, paragraphs, paragraphs[0].start_char, paragraphs[-1].end_char, start, end)
