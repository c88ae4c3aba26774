"""BoosTexter (Schapire & Singer 2000): AdaBoost over confidence-rated decision stumps."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from thinc.api import Model

from ....errors import ParabreakError
from ....features.base import FeatureTable
from ....scoring.learner import LabelledTable, Learner, LogOdds
from ..instances import Instances
from .ensemble import Ensemble
from .rounds import MAX_ROUNDS, fit_ensemble

__all__ = ["MAX_ROUNDS", "Ensemble", "build_boosted_stumps", "fit_ensemble"]


def build_boosted_stumps(max_rounds: int = MAX_ROUNDS, ignore: Sequence[str] = ()) -> Learner:
    if max_rounds < 1:
        raise ParabreakError(f"max_rounds must be at least 1, not {max_rounds}.")
    fit = partial(_fit, max_rounds=max_rounds, ignore=ignore)
    return Model("boosted_stumps", _forward, attrs={"ensemble": Ensemble([]), "fit": fit})


def _fit(
    model: Learner,
    train: Sequence[LabelledTable],
    dev: Sequence[LabelledTable],
    *,
    max_rounds: int,
    ignore: Sequence[str],
) -> None:
    instances = Instances(train).without(ignore)
    model.attrs["ensemble"] = fit_ensemble(instances, max_rounds).with_fewest_errors(dev)


def _forward(
    model: Learner, tables: list[FeatureTable], is_train: bool
) -> tuple[list[LogOdds], Callable]:
    ensemble: Ensemble = model.attrs["ensemble"]
    return [ensemble.log_odds(table).astype(np.float32) for table in tables], lambda _: []
