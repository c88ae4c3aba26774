"""The pattern that finds a mark that may end a sentence, with all that belongs to it."""

import re
from functools import cache

from .marks import (
    CLOSING_BRACKETS,
    COLONS,
    DASHES,
    FOOTNOTE,
    OPENING_BRACKETS,
    QUOTES,
    SUPERSCRIPTS,
    any_of,
)

EMOJI = "[\u2600-\u27bf\ufe0f\u200d\U0001f300-\U0001faff]"
_TARGET = r"\((?:[^\s()]|\([^\s()]{0,60}\)){0,400}(?:\s\"[^\"]{0,100}\")?\)"
NOTES = (
    FOOTNOTE,
    rf"\\?\[{FOOTNOTE}(?:{_TARGET})?\\?\]",  # \[[1](#note)\]
    r"\\\[\d[\d,–\- ]{0,12}\\?\]",
    r"\[\^[\w-]{1,40}\]",
    r"<sup>.{1,80}?</sup>",
)
_LINK_END = rf"(?<=\])(?:{_TARGET}|\[[^\[\]]{{0,60}}\])|</(?:a|b|i|em|strong|span|code)>"
_SOURCE = r"\([^\W\d][^()]{0,60}\d[a-z]?\)|\([^().!?]{1,60}\)(?=[.,;])"


@cache
def ending_pattern(stops: frozenset[str], only_opening: str, dashes_close: bool) -> re.Pattern[str]:
    """Its groups are the ending, the space after it, the opening marks and the next word."""
    stop_marks = "".join(sorted(stops))
    closers = "".join(mark for mark in CLOSING_BRACKETS + QUOTES if mark not in only_opening + "`")
    dash = any_of(DASHES)
    # Of several dashes in a row, only the last can open a line of dialogue.
    after_closing_dash = r"\s" if dashes_close else rf"\s{{1,3}}{dash}|\s*$"
    trailing = [
        rf"\s{{0,2}}(?:{'|'.join(NOTES)})(?!:)",
        _LINK_END,
        any_of(stop_marks + COLONS + DASHES[1:] + SUPERSCRIPTS + CLOSING_BRACKETS),
        rf"(?![「『]){any_of(QUOTES)}(?![^\W\d])",
        r"[*_~]{1,3}(?![*\w])",
        r"(?<=[a-z]{4}\.)\d{1,3}(?=\s)",
        rf"\s{{1,2}}{any_of(stop_marks + closers)}{{1,8}}(?=\s|$)",
        rf"\s{{1,2}}{dash}{{1,4}}(?={after_closing_dash}|{any_of(closers)}\s)",
        r"-(?=-|\W)",
        rf"(?<=[\w—–]\s[—–])\s[—–](?=\s)",
        rf"(?<=[\"”’»])\s(?:{_SOURCE})",
        rf"\s?{EMOJI}|\s(?:[:;]-?[()DP]|:[a-z_]{{2,30}}:)(?=\s)",
    ]
    first = any_of(stop_marks + COLONS + DASHES + QUOTES)
    not_before_word = rf"(?!(?<={any_of(QUOTES + '-')})\w)"
    opener = any_of(QUOTES + OPENING_BRACKETS + DASHES + "*_#§$€£@•→….<>~+\\\u0384")
    # Dutch opens sentences with 't and 's, and a comma may stand in for a low quote.
    opening = rf"(?:['’][kmnst][\s-]|{opener}\s?|,(?=[,\w])|!(?=\[)){{0,8}}"
    # Every part is optional after the first mark, so the search never backtracks or rescans.
    return re.compile(
        rf"({first}{not_before_word}(?:(?= [^\W_])|(?:{'|'.join(trailing)})*))"
        rf"(\s*)(?=({opening})([^\W_]{{0,20}}))"
    )
