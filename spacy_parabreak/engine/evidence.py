"""What moved each gap, for `parabreak explain`."""

from dataclasses import replace

import numpy as np

from ..decoding.gaps import Flags, Values
from ..features.base import Categories, Column, Columns, Texts, TokenKeys
from ..features.extractor import merged
from ..scoring.base import Passage
from ..scoring.blend import Blend
from ..scoring.pauses import Pauses


def find_evidence(
    blend: Blend,
    passage: Passage,
    features: dict[str, Columns],
    terms: dict[str, Values],
    is_open: Flags,
) -> dict[str, Values]:
    """In log-odds: what is lost without each feature group, and what each other scorer adds."""
    evidence = {}
    for group, columns in features.items():
        blanked = {name: _blanked(column) for name, column in columns.items()}
        table = replace(passage.table, columns=merged({**features, group: blanked}))
        without = blend.first_term(replace(passage, table=table))
        evidence[group] = (terms[blend.first.name] - without) * is_open
    if terms[Pauses.name].any():
        evidence[Pauses.name] = terms[Pauses.name]
    return evidence | {each.name: above_mean(terms[each.name], is_open) for each in blend.others}


def above_mean(values: Values, chosen: Flags) -> Values:
    return (values - values[chosen].mean()) * chosen


def _blanked(column: Column) -> Column:
    if isinstance(column, Categories | Texts):
        return replace(column, values=[""] * len(column.values))
    if isinstance(column, TokenKeys):
        return replace(column, values=np.zeros_like(column.values))
    return replace(column, values=np.full_like(column.values, column.values.mean()))
