"""The mark that ends the previous sentence."""

import re
import unicodedata

from ....features.base import Categories, Columns, FeatureGroup
from ....features.columns import ABSENT, previous
from ....features.token_table import TokenTable
from ....sentences import Sentences
from ....sentences.splitter import CLOSING_BRACKETS, DASHES, QUOTES

# Closing quotes are left to the quote features, so that the studies can tell the two apart.
_AFTER_THE_MARK = re.compile(
    rf"(?:\[[^\[\]]{{1,16}}\]|[\s*_¹²³⁴⁵⁶⁷⁸⁹⁰†{re.escape(QUOTES + CLOSING_BRACKETS)}])+$"
)
_REACH = 40


class FinalPunctuation(FeatureGroup):
    def extract(self, sentences: Sentences) -> Columns:
        marks = [_final_mark(text) for text in sentences.view(TokenTable).texts()]
        return {"fin_pun": Categories(previous(marks))}


def _final_mark(text: str) -> str:
    ending = text[-_REACH:]
    if not ending.endswith("."):
        ending = _AFTER_THE_MARK.sub("", ending)
    if ending.endswith(("...", ". . .")):
        return "…"
    if not ending or not unicodedata.category(ending[-1]).startswith("P"):
        return ABSENT
    return "—" if ending[-1] in DASHES else ending[-1]
