"""Feature groups, each in its own module under a versioned name."""

from importlib import import_module

from ..errors import ParabreakError
from .base import FeatureGroup

# A group whose values change gets a new version, so that saved pipelines keep their predictions.
GROUPS = {
    "tokens.v1": "tokens:Tokens",
}


def make_group(name: str) -> FeatureGroup:
    if name not in GROUPS:
        raise ParabreakError(f"There is no feature group {name!r}. Use {', '.join(GROUPS)}.")
    module, _, group = GROUPS[name].partition(":")
    return getattr(import_module(f".{module}", __name__), group)()
