"""What a package made of a pipeline must require of this distribution."""

import re
from functools import cache
from importlib.metadata import version

from spacy.language import Language

DISTRIBUTION = "spacy-parabreak"
_OURS = re.compile(r"\s*spacy[-_.]parabreak(?![\w.-])", re.IGNORECASE)


@cache
def requirement(*, has_encoder: bool) -> str:
    """Later releases read earlier saved formats, so there is no upper bound.

    Left to itself, spaCy would pin the minor version, and each release would strand the package.
    """
    return f"{DISTRIBUTION}{'[accurate]' if has_encoder else ''}>={version(DISTRIBUTION)}"


def declare_requirement(nlp: Language, *, has_encoder: bool) -> None:
    """`spacy package` reads it from the meta, and cannot find it out from how we are installed."""
    meta = nlp.meta
    declared = meta.get("requirements") or []
    if not any(map(_OURS.match, declared)):
        meta["requirements"] = [*declared, requirement(has_encoder=has_encoder)]
