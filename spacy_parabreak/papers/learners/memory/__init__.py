"""TiMBL's default memory-based learner (Daelemans et al. 2004).

That is IB1: the training instances at the nearest distance vote, and distance is the sum of the
gain ratios of the features that differ. Every value is a symbol, numbers and texts too.
"""

from collections.abc import Callable, Sequence
from functools import partial

from thinc.api import Model

from ....features.base import FeatureTable
from ....scoring.learner import LabelledTable, Learner, LogOdds
from ..instances import Instances
from .search import log_odds
from .store import Memory

__all__ = ["Memory", "build_memory_based", "log_odds"]


def build_memory_based(ignore: Sequence[str] = ()) -> Learner:
    fit = partial(_fit, ignore=ignore)
    return Model("memory_based", _forward, attrs={"memory": Memory.empty(), "fit": fit})


def _fit(
    model: Learner,
    train: Sequence[LabelledTable],
    dev: Sequence[LabelledTable],
    *,
    ignore: Sequence[str],
) -> None:
    model.attrs["memory"] = Memory.of(Instances(train).without(ignore))


def _forward(
    model: Learner, tables: list[FeatureTable], is_train: bool
) -> tuple[list[LogOdds], Callable]:
    return log_odds(model.attrs["memory"], tables), lambda _: []
