"""The pattern that finds a mark that may end a sentence, with all that belongs to it."""

import re
from collections import defaultdict
from functools import lru_cache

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
_SMALL = "[a-zß-öø-ÿά-ώа-џ]"
_CAPITAL = "[A-ZÀ-ÖØ-ÞΑ-ΩЀ-Я]"
_CJK = "[\u3001-\u9fff\uff01-\uff1f]"
_SPEECH = '["“«]|— '
_LONG_FORM = re.compile(rf"[^\W\d_]{_SMALL}{{3}}$")
_SOURCE = r"\([^\W\d][^()]{0,60}\d[a-z]?\)|\([^().!?]{1,60}\)(?=[.,;])"


@lru_cache(maxsize=128)
def ending_pattern(
    stops: frozenset[str], only_opening: str, dashes_close: bool, short_forms: frozenset[str]
) -> re.Pattern[str]:
    """Its groups are the ending, the space after it, the opening marks and the next word.

    A sure end, such as the stop of a plain word before a capital, has the first group alone.
    """
    stop_marks = "".join(sorted(stops))
    closers = "".join(mark for mark in CLOSING_BRACKETS + QUOTES if mark not in only_opening + "`")
    dash = any_of(DASHES)
    # Of several dashes in a row, only the last can open a line of dialogue.
    after_closing_dash = r"\s" if dashes_close else rf"\s{{1,3}}{dash}|\s*$"
    trailing = [
        rf"\s{{0,2}}(?:{'|'.join(NOTES)})(?!:)",
        _LINK_END,
        any_of(stop_marks + COLONS + DASHES[1:] + SUPERSCRIPTS + CLOSING_BRACKETS),
        rf"(?![「『]){any_of(QUOTES)}(?![^\W\d]|[¿¡])",
        r"(?:\\?[*_~]){1,3}(?!\\?\*|\w)",
        r"(?<=[a-z]{4}\.)\d{1,3}(?=\s)",
        rf"\s{{1,2}}{any_of(stop_marks + closers)}{{1,8}}(?=\s|$)",
        rf"\s{{1,2}}{dash}{{1,4}}(?={after_closing_dash}|{any_of(closers)}\s)",
        r"-(?=-|\W)",
        r"(?<=[\w—–]\s[—–])\s[—–](?=\s)",
        rf"(?<=[\"”’»])\s(?:{_SOURCE})",
        rf"\s?{EMOJI}|\s(?:[:;]-?[()DP]|:[a-z_]{{2,30}}:)(?=\s)",
    ]
    first = any_of(stop_marks + COLONS + DASHES + QUOTES)
    # What the pattern decides by itself is many times quicker than what its caller does.
    is_passed_over = rf"(?<!{any_of(stop_marks)})(?:,? {_SMALL}{{2}}|[^\W_])|(?<={_CJK}.)(?=\S)"
    is_plain_word = rf"(?<={_SMALL}{{3}}\.)(?<=[^\W\d_]{{4}}.){_none_of(short_forms)}"
    is_sure = "|".join(
        [
            rf"(?:{is_plain_word}|(?<={_SMALL}\.[\"”»]))(?= (?:{_SPEECH})?{_CAPITAL})",
            rf"(?:(?<={_SMALL}[?!])|(?<={_SMALL}[?!][\"”»]))(?= (?:{_SPEECH}){_CAPITAL})",
        ]
    )
    opener = any_of(QUOTES + OPENING_BRACKETS + DASHES + "*_#§$€£@•→….<>~+\\\u0384")
    # Dutch opens sentences with 't and 's, and a comma may stand in for a low quote.
    opening = rf"(?:['’][kmnst][\s-]|{opener}\s?|,(?=[,\w])|!(?=\[)){{0,8}}"
    # Every part is optional after the first mark, so the search never backtracks or rescans.
    return re.compile(
        rf"({first}(?!{is_passed_over})(?:(?= [^\W_])|(?:{'|'.join(trailing)})*))"
        rf"(?:(?:{is_sure}) |(\s*)(?=({opening})([^\W_]{{0,20}})))"
    )


def _none_of(words: frozenset[str]) -> str:
    """Looks back past a dot. Each length needs a look of its own."""
    by_length = defaultdict(list)
    for word in sorted(words):
        if _LONG_FORM.search(word):
            by_length[len(word)].append(re.escape(word))
    return "".join(rf"(?<!\b(?:{'|'.join(group)})\.)" for group in by_length.values())
