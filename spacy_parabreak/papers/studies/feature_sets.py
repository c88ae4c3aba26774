"""The papers' sets of features.

A feature is named as a set, as a group (`syntax.v1`) or as one column of it (`syntax.v1:sign`).
"""

from collections.abc import Iterable

NON_SYNTACTIC = (
    "distance.v1",
    "length.v1",
    "position.v1",
    "quotes.v1",
    "final_punctuation.v1",
    "first_words.v1",
    "words.v1",
    "word_overlap.v1",
    "word_lm.v1",
    "char_lm.v1",
)
SYNTACTIC = ("syntax.v1", "cues.v1")
SPORLEDER = NON_SYNTACTIC + SYNTACTIC
PUNCTUATION = ("quotes.v1", "final_punctuation.v1")
FIRST_WORDS = ("first_words.v1", "words.v1:w3")

# The first paper's features as section 4.2 of Filippova & Strube lists them.
SPORLEDER_REBUILT = (
    *(group for group in NON_SYNTACTIC if group != "word_overlap.v1"),
    *(f"syntax.v1:{name}" for name in ("parsed", "sign", "sign_p", "childr_s", "tree_depth")),
    *(
        f"syntax.v1:{measure}_{phrase}"
        for measure in ("num", "branch")
        for phrase in ("s", "vp", "np", "pp")
    ),
)
STARTING_SET = ("position.v1", "first_words.v1")
CONNECTIVES = ("connectives.v1",)
FILIPPOVA = (
    *STARTING_SET,
    "lemma_overlap.v1",
    "lcseg.v1",
    "mentions.v1",
    *CONNECTIVES,
    "prefield.v1",
)
# Table 2 of Filippova & Strube: their wrapper kept one of the six connective features.
FILIPPOVA_SELECTED = tuple(
    "connectives.v1:curr_pro_cue" if name in CONNECTIVES else name for name in FILIPPOVA
)

SETS = {
    "sporleder": SPORLEDER,
    "non-syntactic": NON_SYNTACTIC,
    "syntactic": SYNTACTIC,
    "filippova": FILIPPOVA,
    "filippova-selected": FILIPPOVA_SELECTED,
}


def expand(features: Iterable[str]) -> list[tuple[str, str]]:
    """(group, column) pairs. An empty column stands for all of the group's."""
    names = (name for feature in features for name in SETS.get(feature, (feature,)))
    return [(group, column) for group, _, column in (name.partition(":") for name in names)]
