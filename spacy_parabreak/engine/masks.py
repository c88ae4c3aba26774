"""What a text's markup, layout and tokens forbid or demand of its breaks."""

from dataclasses import replace

import numpy as np

from ..decoding.gaps import Gaps
from ..readers.markdown import safe_starts
from ..settings import Settings
from ..text.cuts import Integers
from ..text.layout import in_very_long_stretch
from ..text.source import Source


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
    asks_for_others = settings.sets_density or settings.like or settings.keep_breaks == "none"
    if source.layout and source.layout.shows_paragraphs and not asks_for_others:
        forced = gaps.kept | source.layout.likely_breaks(gaps.starts, gaps.probabilities)
        allowed = in_very_long_stretch(gaps.text, gaps.starts, forced)
        gaps = replace(gaps, breaks=forced, allowed=allowed)
    return gaps
