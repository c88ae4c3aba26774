"""The interface that every learner has.

A learner is a thinc model that maps feature tables to log-odds, one for each sentence, that a
paragraph starts there. All that it learns lives in its params or in attrs that msgpack stores.

The network learns by gradient, after `initialize(X=tables)`. A learner that is fitted in one go
keeps a function in `attrs["fit"]`. The component calls it when it is initialized, with the learner
and two lists of `LabelledTable` (`train`, and `dev`, which may be empty), and sends it no updates.
"""

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray
from thinc.api import Model

from ..features.base import FeatureTable
from .base import ByTask, Passage

LogOdds = NDArray[np.float32]
Learner = Model[list[FeatureTable], list[LogOdds]]


@dataclass(frozen=True)
class LearnerScorer:
    """The network, or one of the papers' learners."""

    name: ClassVar[str] = "learner"
    learner: Learner
    blank_share: float = 0.0
    """The weight of a second reading without annotation. The two err in different places."""

    def score(self, passage: Passage) -> ByTask:
        # One document at a time: in a batch, rounding would depend on the other documents.
        table = passage.table
        log_odds = self.learner.predict([table])[0]
        if not (self.blank_share and passage.annotated):
            return {"paragraph": log_odds}
        columns = {k: column for k, column in table.columns.items() if k not in passage.annotated}
        blank = self.learner.predict([replace(table, columns=columns)])[0]
        return {"paragraph": log_odds + self.blank_share * (blank - log_odds)}


class LabelledTable(NamedTuple):
    table: FeatureTable
    breaks: NDArray[np.bool_]
