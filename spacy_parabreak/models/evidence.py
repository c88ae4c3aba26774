"""What moved each gap, for `parabreak explain`."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..features.base import Categories, Column, FeatureTable, Texts, TokenKeys
from ..features.extractor import merged
from ..scoring.base import Passage
from ..scoring.blend import Blend, Values
from ..scoring.calibration import logit
from ..scoring.pauses import Pauses
from ..scoring.words import WordModel
from .analysis import Scores


def find_evidence(blend: Blend, scores: Scores, annotated: set[str]) -> dict[str, Values]:
    """In log-odds: what is lost without each feature group, and what each other scorer adds."""
    is_scored = ~scores.by_words & ~scores.kept & scores.is_firm

    def spread(values: Values) -> Values:
        result = np.zeros(len(scores.sentences))
        result[scores.is_firm] = values
        return result

    evidence = {}
    for group, columns in scores.features.items():
        blanked = {name: _blanked(column) for name, column in columns.items()}
        table = FeatureTable(
            int(scores.is_firm.sum()), merged({**scores.features, group: blanked}), scores.domain
        )
        without = blend.first_term(Passage(table, list, annotated=annotated))
        lost = scores.terms[blend.first.name] - without
        evidence[group] = spread(lost) * ~scores.by_words
    if scores.terms:
        if scores.terms[Pauses.name].any():
            evidence[Pauses.name] = spread(scores.terms[Pauses.name])
        for scorer in blend.others:
            evidence[scorer.name] = _above_mean(spread(scores.terms[scorer.name]), is_scored)
    if scores.by_words.any():
        evidence[WordModel.name] = _above_mean(logit(scores.probabilities), scores.by_words)
    return evidence


def _above_mean(values: Values, chosen: NDArray[np.bool_]) -> Values:
    return (values - values[chosen].mean()) * chosen


def _blanked(column: Column) -> Column:
    if isinstance(column, Categories | Texts):
        return replace(column, values=[""] * len(column.values))
    if isinstance(column, TokenKeys):
        return replace(column, values=np.zeros_like(column.values))
    return replace(column, values=np.full_like(column.values, column.values.mean()))
