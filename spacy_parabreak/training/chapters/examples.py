"""Documents with sections, as the chapter model meets them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from ...chapters import ChapterModel
from ...chapters.choice import divide, usual_length
from ...chapters.features import plain_rows
from ...chapters.measure import ChapterScore, tolerance_of, true_starts
from ...chapters.network import Floats, Integers
from ...chapters.tokens import Tokens
from ...corpus.documents import Document
from ...decoding.gaps import Gaps
from ...languages import LanguageData


@dataclass(frozen=True, kw_only=True)
class Example:
    corpus: str
    group: str
    tokens: Tokens
    gaps: Gaps
    rows: Floats
    true_starts: list[int]
    tolerance: int

    @classmethod
    def of(cls, document: Document, gaps: Gaps, language: LanguageData, corpus: str) -> "Example":
        """`gaps` are the decoded ones of the document's `flattened` text."""
        text = gaps.text
        sentences = [text[start:end] for start, end in pairwise([*gaps.starts.tolist(), len(text)])]
        firsts = pairwise([*np.flatnonzero(gaps.breaks).tolist(), len(gaps)])
        tokens = Tokens([sentences[first:limit] for first, limit in firsts], language)
        return cls(
            corpus=corpus,
            group=document.group or document.id,
            tokens=tokens,
            gaps=gaps,
            rows=plain_rows(tokens, gaps),
            true_starts=[start for start, _ in true_starts(document)],
            tolerance=tolerance_of(text),
        )

    @property
    def offsets(self) -> Integers:
        return self.gaps.starts[self.gaps.breaks]

    @property
    def labels(self) -> Integers:
        """Whether each paragraph is the nearest to a true start, and near enough."""
        distances = np.abs(self.offsets[:, None] - self.true_starts)
        labels = np.zeros(len(distances), dtype=bool)
        labels[distances.argmin(axis=0)[distances.min(axis=0) <= self.tolerance]] = True
        return labels

    def score(self, model: ChapterModel) -> ChapterScore:
        edges = self.tokens.words_before[self.tokens.paragraph_edges]
        usual = usual_length(edges[-1], model.length_factor)
        found = self.offsets[divide(model.log_odds(self.tokens, self.gaps), edges, [0], usual)]
        true, chosen = ([(start, "") for start in each] for each in (self.true_starts, found))
        return ChapterScore.of(true, chosen, self.tolerance)


def with_breaks(gaps: Gaps, starts: Sequence[int]) -> Gaps:
    """As if the text had come with these paragraphs."""
    kept = gaps.kept | np.isin(gaps.starts, starts)
    return replace(gaps, kept=kept, breaks=kept)
