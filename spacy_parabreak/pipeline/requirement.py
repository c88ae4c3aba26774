"""What a package made of a pipeline must require of this distribution."""

import re
from functools import cache
from importlib.metadata import version

from spacy.language import Language

DISTRIBUTION = "spacy-parabreak"
_OURS = re.compile(r"\s*spacy[-_.]parabreak(?![\w.-])", re.IGNORECASE)


@cache
def requirement(extra: str | None = None) -> str:
    """Later releases read earlier saved formats, so there is no upper bound.

    Left to itself, spaCy would pin the minor version, and each release would strand the package.
    """
    return f"{DISTRIBUTION}{f'[{extra}]' if extra else ''}>={version(DISTRIBUTION)}"


def declare_requirement(nlp: Language, extra: str | None) -> None:
    """`spacy package` reads it from the meta, and cannot find it out from how we are installed."""
    meta = nlp.meta
    declared = meta.get("requirements") or []
    if not any(map(_OURS.match, declared)):
        meta["requirements"] = [*declared, requirement(extra)]
