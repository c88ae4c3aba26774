"""The authors' breaks in a spaCy `Example`, and the scorer that compares predictions with them.

A reference Doc holds its paragraphs in `doc.spans["paragraphs"]`, and may name its domain in that
group's `attrs["domain"]`.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.training import Example

from ..errors import ParabreakError
from ..sentences import Sentences
from ..text.matches import Matches
from .extensions import (
    DOMAIN_ATTR,
    SPAN_KEY,
    get_paragraphs,
    probability_of,
    scored_sentences,
)


def has_gold(example: Example) -> bool:
    return len(example.reference.spans.get(SPAN_KEY, ())) > 0


def gold_domain(example: Example) -> str | None:
    return example.reference.spans[SPAN_KEY].attrs.get(DOMAIN_ATTR)


def gold_starts(example: Example) -> list[int]:
    """The offset in the predicted Doc of each paragraph but the first."""
    reference, predicted = example.reference, example.predicted
    first_tokens = [
        next((token for token in span if not token.is_space), None)
        for span in get_paragraphs(reference)
    ]
    starts = sorted(token.idx for token in first_tokens if token is not None)[1:]
    if len(predicted) and predicted[-1].idx == reference[-1].idx:
        return starts
    return _realigned(starts, reference.text, predicted.text)


def gold_breaks(sentences: Sentences, starts: Iterable[int]) -> NDArray[np.bool_]:
    breaks = np.isin(sentences.char_starts, list(starts))
    breaks[:1] = True
    return breaks


def score_paragraphs(examples: Iterable[Example], **kwargs: Any) -> dict[str, float | None]:
    """Exact breaks, the first paragraph left out. `para_ap` is the average precision."""
    counts = []
    ranked: list[tuple[float, bool]] = []
    for example in filter(has_gold, examples):
        expected = set(gold_starts(example))
        found = {span.start_char for span in get_paragraphs(example.predicted)[1:]}
        counts.append(Matches.of_offsets(found, expected))
        scored = list(scored_sentences(example.predicted) or ())[1:]
        ranked += [(p, s.start_char in expected) for s in scored if (p := probability_of(s))]
    matches = Matches.total(counts)
    if not matches.true:
        return dict.fromkeys(["para_p", "para_r", "para_f", "para_ratio", "para_ap"])
    hits = np.array([hit for _, hit in sorted(ranked, key=lambda gap: -gap[0])], dtype=bool)
    precisions = np.cumsum(hits) / np.arange(1, len(hits) + 1)
    return {
        "para_p": matches.precision,
        "para_r": matches.recall,
        "para_f": matches.f1,
        "para_ratio": matches.ratio,
        "para_ap": float(precisions[hits].sum()) / matches.true,
    }


def _realigned(starts: list[int], source: str, target: str) -> list[int]:
    """Offsets in `source` as offsets in `target`, which differs from it only in whitespace."""
    source_offsets, target_offsets = (
        [offset for offset, character in enumerate(text) if not character.isspace()]
        for text in (source, target)
    )
    if len(source_offsets) != len(target_offsets):
        raise ParabreakError("An example's two Docs must have the same text, whitespace aside.")
    return [target_offsets[rank] for rank in np.searchsorted(source_offsets, starts)]
