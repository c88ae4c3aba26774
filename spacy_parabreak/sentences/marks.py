"""Punctuation that means the same in every language."""

import re

QUOTES = "\"'`´“”„‟‘’‚«»‹›「」『』"
DASHES = "-‒–—―"
OPENING_BRACKETS = "([{（【〈《¿¡"
CLOSING_BRACKETS = ")]}）】〉》"
COLONS = ":;\u00b7\u0387"
STOPS = ".!?…‼⁇⁈⁉\u037e।॥؟۔։።။"
UNSPACED_STOPS = "。！？｡"
SUPERSCRIPTS = "¹²³⁴⁵⁶⁷⁸⁹⁰†"
# These serve nothing but the end of a sentence, so they need no space after them.
SCRIPT_STOPS = "।॥؟۔։።፧፨။។៕๚๛།"
FOOTNOTE = r"\[(?:\^?\d[\d,–\- ]{0,12}|[a-z]|(?:note|Anm\.) \d{1,3}|citation needed)\]"


def any_of(characters: str) -> str:
    return f"[{re.escape(characters)}]"
