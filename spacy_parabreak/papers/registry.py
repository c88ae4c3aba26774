"""The papers' learners, as configs name them. Each imports its code when it is called."""

from collections.abc import Sequence

from thinc.api import Model


def boosted_stumps(max_rounds: int = 500, ignore: Sequence[str] = ()) -> Model:
    from .learners.boosting import build_boosted_stumps

    return build_boosted_stumps(max_rounds=max_rounds, ignore=ignore)


def memory_based(ignore: Sequence[str] = ()) -> Model:
    from .learners.memory import build_memory_based

    return build_memory_based(ignore=ignore)
