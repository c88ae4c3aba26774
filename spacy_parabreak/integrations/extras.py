"""The error for an extra that is not installed."""

from importlib.util import find_spec


def require_extra(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise ImportError(
            f"spacy_parabreak.{extra} needs the {extra} extra. In a checkout of spacy-parabreak, "
            f"run: pip install '.[{extra}]'"
        )
