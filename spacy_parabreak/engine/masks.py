"""What a text's markup, layout and tokens forbid or demand of its breaks."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from ..decoding.gaps import Gaps
from ..readers.markdown import safe_starts
from ..settings import Settings
from ..text.cuts import Integers
from ..text.layout import Layout, in_very_long_stretch
from ..text.line_ends import existing_breaks
from ..text.source import Source
from ..text.words import count_words


def masked(gaps: Gaps, source: Source, settings: Settings, token_starts: Integers | None) -> Gaps:
    """A gap where nothing may ever break is left out."""
    if token_starts is not None:
        nearest = token_starts.take(np.searchsorted(token_starts, gaps.starts), mode="clip")
        is_possible = nearest == gaps.starts
        is_possible[:1] = True
        gaps = gaps if is_possible.all() else gaps.where(is_possible)
    if source.names:
        firsts, ends = np.array(source.names).T
        is_inside = np.searchsorted(firsts, gaps.starts) > np.searchsorted(
            ends, gaps.starts, "right"
        )
        gaps = gaps.where(gaps.kept | ~is_inside)
    if source.is_markdown:
        gaps = gaps.where(
            gaps.kept | np.isin(gaps.starts, safe_starts(source, gaps.starts.tolist()))
        )
    if layout := _deciding_layout(source, settings):
        forced = gaps.kept | layout.likely_breaks(gaps.starts, gaps.probabilities)
        allowed = in_very_long_stretch(gaps.text, gaps.starts, forced, layout.longest_words)
        gaps = replace(gaps, breaks=forced, allowed=allowed)
    return gaps


def needed_stretches(
    source: Source, prose: str, settings: Settings
) -> list[tuple[int, int]] | None:
    """Where `masked` may leave the model a say, if that is not everywhere."""
    layout = _deciding_layout(source, settings)
    if layout is None or settings.has_chapters:
        return None
    kept = [
        *source.hints(settings.keep_breaks).breaks,
        *existing_breaks(prose, settings.keep_breaks),
    ]
    most_words = min(settings.max_words or layout.longest_words, layout.longest_words)
    long = [
        (start, end)
        for start, end in pairwise([0, *sorted(kept), len(prose)])
        if end - start > (settings.max_chars or len(prose))
        or count_words(prose[start:end]) > most_words
    ]
    return [*long, *((offset, offset) for offset, _ in layout.doubts)]


def _deciding_layout(source: Source, settings: Settings) -> Layout | None:
    asks_for_others = settings.sets_density or settings.like or settings.keep_breaks == "none"
    layout = source.layout
    return layout if layout and layout.shows_paragraphs and not asks_for_others else None
