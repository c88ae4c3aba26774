"""What a package made of a pipeline must require of this distribution."""

import re

from packaging.requirements import Requirement
from packaging.specifiers import Specifier
from packaging.version import Version
from spacy.language import Language

from ..models.saved import FIRST_RELEASE

DISTRIBUTION = "spacy-parabreak"
# Later releases read earlier formats. Left to itself, spaCy would pin the minor version, and each
# release would strand the package.
REQUIREMENT = f"{DISTRIBUTION}>={FIRST_RELEASE}"
_OURS = re.compile(r"\s*spacy[-_.]parabreak(?![\w.-])", re.IGNORECASE)


def declare_requirement(nlp: Language) -> None:
    """`spacy package` reads it from the meta, and cannot find it out from how we are installed.

    A pipeline is saved in today's format whatever it was loaded from, so an older bound is raised.
    """
    meta = nlp.meta
    declared = meta.get("requirements") or []
    ours = [each for each in declared if _OURS.match(each)]
    if not any(_reads_this_format(bound) for each in ours for bound in Requirement(each).specifier):
        meta["requirements"] = [*(each for each in declared if each not in ours), REQUIREMENT]


def _reads_this_format(bound: Specifier) -> bool:
    is_lower_bound = bound.operator in (">=", ">", "==", "~=")
    return is_lower_bound and Version(bound.version.rstrip(".*")) >= Version(FIRST_RELEASE)
