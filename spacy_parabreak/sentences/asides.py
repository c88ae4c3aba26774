"""An aside or a title inside a sentence. Its own stops do not end that sentence."""

import re
from collections.abc import Iterator

_STOPS = ".!?。！？"
_SMALL = "[a-zß-öø-ÿā-žά-ώа-џ]"
_LONGEST_ASIDE = 160
_LONGEST_TITLE = 80


def _aside(opening: str, closing: str) -> str:
    inside = f"[^{opening}{closing}]{{1,{_LONGEST_ASIDE}}}"
    return (
        rf"{opening}(?:(?<=[\w,] .)|(?<=[^\W\da-z].))"
        rf"(?=[^{closing}{_STOPS}]{{1,{_LONGEST_ASIDE}}}[{_STOPS}])"
        rf"{inside}{closing}(?=[,;，、.。\u3041-\u9fff]| {_SMALL})"
    )


def _title(opening: str, closing: str) -> str:
    """It follows a word and ends in one, where speech has a comma, a colon or a stop."""
    words = f"[^{opening}{closing}{_STOPS}]{{1,{_LONGEST_TITLE}}}"
    may_be_spaced = "" if opening == "«" else r"(?=[\w¿¡])"
    return (
        rf"{opening}(?<=\w .){may_be_spaced}(?:{words}[{_STOPS}]){{1,2}}{words}"
        rf"(?<![,;:–—-])(?<![,;:–—-] ){closing}(?=[,.]| {_SMALL})"
    )


# A pattern that starts with one character is searched far more quickly than one for all.
_PATTERNS = [
    *(
        (pair[0][-1], re.compile(_aside(*pair)))
        for pair in [(r"\(", r"\)"), (r"\[", r"\]"), "（）"]
    ),
    *((pair[0], re.compile(_title(*pair))) for pair in ["“”", "„“", "„”", "«»", "»«", '""']),
]


def asides(text: str) -> Iterator[range]:
    """The offsets inside each."""
    for opening, pattern in _PATTERNS:
        if opening in text:
            for match in pattern.finditer(text):
                yield range(match.start() + 1, match.end())
