"""The one way from a text to its breaks: prepare, find the gaps, score, mask, decode."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..decoding.decoder import decode
from ..decoding.gaps import Gaps
from ..decoding.sizes import Sizes
from ..models.predictor import Predictor
from ..readers.markdown import prose_only
from ..sentences.letters import letter_breaks
from ..settings import Settings
from ..text.hints import Hints
from ..text.model_text import ModelText
from ..text.source import Source
from .blocks import cut_to_limits
from .masks import masked, needed_stretches
from .pieces import Annotator, score_in_pieces
from .scoring import score_doc

__all__ = ["Annotator", "Engine"]


@dataclass(frozen=True, kw_only=True)
class Engine:
    predictor: Predictor
    settings: Settings
    annotator: Annotator
    shift: float = 0.0
    """What `like` adds to the log-odds."""

    def score(
        self,
        source: Source,
        *,
        sentence_starts: Sequence[int] | None = None,
        explains: bool = False,
    ) -> Gaps:
        """The gaps of a text of any length, ready to be decoded."""
        source = cut_to_limits(source, self.settings, self.predictor.language)
        prose = prose_only(source)
        seen = ModelText(prose, self.annotator.edits)
        needed = None if explains else needed_stretches(source, prose, self.settings)
        hints = source.hints(self.settings.keep_breaks)
        hints = seen.hints(replace(hints, sentence_starts=sentence_starts, needed=needed))
        if sentence_starts is None and not hints.is_timed:
            hints = replace(hints, likely_breaks=letter_breaks(seen.text, self.predictor.language))

        def score_piece(piece: str, start: int, hints: Hints) -> Gaps:
            doc, arrays = self.annotator.annotate(piece, start)
            return score_doc(doc, arrays, self.predictor, self.settings, hints, explains=explains)

        gaps = score_in_pieces(seen.text, hints, score_piece, self.annotator.max_length)
        starts = np.array(seen.back(gaps.starts.tolist()), dtype=np.int64)
        gaps = replace(gaps, text=prose, starts=starts)
        gaps = gaps.shifted(self.shift) if self.shift else gaps
        return masked(gaps, source, self.settings, self.annotator.token_starts)

    def decode(self, gaps: Gaps) -> Gaps:
        settings, prior = self.settings, self.predictor.length_prior
        sizes = Sizes(gaps.text, gaps.starts)
        breaks = decode(gaps, sizes, settings, prior)
        # A chapter starts at a paragraph, so there must be enough of those.
        if breaks.sum() < (settings.n_chapters or 0) and not settings.n_paragraphs:
            breaks = decode(gaps, sizes, settings.overridden(n_paragraphs=settings.n_chapters))
        return replace(gaps, breaks=breaks)
