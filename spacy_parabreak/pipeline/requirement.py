"""What a package made of a pipeline must require of this distribution."""

import re

from packaging.requirements import Requirement
from packaging.specifiers import Specifier
from packaging.version import Version
from spacy.language import Language

from ..models.saved import FIRST_RELEASE

DISTRIBUTION = "spacy-parabreak"
_OURS = re.compile(r"\s*spacy[-_.]parabreak(?![\w.-])", re.IGNORECASE)


def requirement(extra: str | None = None) -> str:
    """Later releases read earlier saved formats, so there is no upper bound.

    Left to itself, spaCy would pin the minor version, and each release would strand the package.
    """
    return f"{DISTRIBUTION}{f'[{extra}]' if extra else ''}>={FIRST_RELEASE}"


def declare_requirement(nlp: Language, extra: str | None) -> None:
    """`spacy package` reads it from the meta, and cannot find it out from how we are installed.

    A pipeline is saved in today's format whatever it was loaded from, so an older bound is raised.
    """
    meta = nlp.meta
    declared = meta.get("requirements") or []
    ours = next((Requirement(each) for each in declared if _OURS.match(each)), None)
    if ours is None:
        meta["requirements"] = [*declared, requirement(extra)]
    elif not any(_reads_this_format(each) for each in ours.specifier):
        raised = requirement(",".join(sorted(ours.extras)))
        meta["requirements"] = [raised if _OURS.match(each) else each for each in declared]


def _reads_this_format(bound: Specifier) -> bool:
    is_lower_bound = bound.operator in (">=", ">", "==", "~=")
    return is_lower_bound and Version(bound.version.rstrip(".*")) >= Version(FIRST_RELEASE)
