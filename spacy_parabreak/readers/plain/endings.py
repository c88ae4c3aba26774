"""What the last characters of a line say about its sentence, in any script."""

import re

_STOPS = ".!?…‼⁇⁈⁉\u037e।॥؟۔։።፧။។。！？｡．"
_CLOSERS = "\"'`´“”‘’«»‹›」』)\\]}）】〉》*_"
# A footnote's mark may follow the stop, and French puts a space before a closing quote.
_AFTER_STOP = (
    rf"(?:\s?[{_CLOSERS}]|\[[\w,– -]{{1,12}}\]|[¹²³⁴⁵⁶⁷⁸⁹⁰†]"
    r"|(?<=[^\W\d]{3}.)\d{1,3}(?:[,–-]\d{1,3}){0,4}){0,6}"
)
_END = re.compile(rf"(?:[{_STOPS}]|[—–][{_CLOSERS}]){_AFTER_STOP}$")
_INNER_END = re.compile(rf"(?<=[^\s.]{{3}})[{_STOPS}][{_CLOSERS}]?\s+[^\sa-z]|[。！？।] ?(?=\w)")
_TAIL = 24

MARKS = r"\u0300-\u036f\u0483-\u0489\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0970-\u0df3"
"""Accents and vowel signs, which belong to their word although `\\w` does not match them."""
COMMAS = ",،，、"
COLONS = ":："
HYPHENS = "-\u00ad\u2010¬⸗"


def ends_sentence(line: str) -> bool:
    # In Chinese, the quote that closes German speech opens the next sentence.
    is_opening = line.endswith(("。“", "！“", "？“", "”“"))
    return not is_opening and _END.search(line, max(len(line) - _TAIL, 0)) is not None


def is_leftover(line: str) -> bool:
    """Whether it opens with a mark that closes the line above."""
    return line[0] in "”」』)）,，、;；。" and not line[1:2].isupper()  # Swedish opens with ”


def count_inner_ends(line: str) -> int:
    """Roughly how many sentences end before the line does."""
    return len(_INNER_END.findall(line))
