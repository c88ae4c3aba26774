"""What the first and last characters of a line say about it."""

import re

from ..plain.endings import COLONS, MARKS, ends_sentence
from .model import Line

_BULLETS = "•◦▪▫■□●○◆◇♦▶►▸‣⁃∙·・➢➤✓✔☐❖"
_ORDINAL = r"(?:\d{1,3}|[^\W\d_]|[ivx]{1,5}|[IVX]{1,5})"
_ENUMERATOR = rf"[(（]{_ORDINAL}[)）]|\[\d{{1,3}}\]|{_ORDINAL}[.)）]"
_SECTION_NUMBER = r"(?:\d{1,2}|[A-Z](?=\.\d))(?:\.\d{1,2}){0,5}"

BULLET = re.compile(rf"[{_BULLETS}]")
ITEM = re.compile(rf"[{_BULLETS}]|(?:[-–−*]|{_ENUMERATOR}) ")
LABEL = re.compile(rf"[-–−—*†‡§o\ufffd{_BULLETS}]|{_ENUMERATOR}|{_SECTION_NUMBER}\.?")
"""What may stand a tab away from the line that it opens."""
SECTION = re.compile(rf"({_SECTION_NUMBER})\.? +(?=[^\W\d])")
CAPTION = re.compile(
    r"(?i:(?:supplementa\w+ )?(?:fig|tab|abb|scheme|chart|plate|listing|exhibit|box|"
    r"gr[aá](?:f|ph)|diagram|"
    r"[cq]uadro|rys|obr|kuva|рис|табл|εικ|πίν|σχ|図|图|圖|表|그림|표)\w{0,6})\.?[ -]?"
    r"(?:[A-Z]?\d+(?:[.-]\d+)?[a-z]?|[IVX]+)(?P<rest>$|\s?[.:|：–—-]| )"
)
LEADER = re.compile(r"(?:(?:\. ?){5}|[…·]{3})\s?(?:[\dA-Z-]{1,6}|[ivxl]{1,6})$")
"""The dots and the page number that end a line of a contents page."""
_WORD = re.compile(rf"(?:[^\W\d_]|[{MARKS}]){{3,}}|[\u0e00-\ud7af]+")
_CITATION = re.compile(r"(?<=[.!?])[”’\")]? ?[\[(]?\d[\d,–\- ]{0,30}[\])]?$")
_INITIAL = re.compile(r"\b[A-Z]\.$")
_ABBREVIATION = re.compile(r"(?:\bal|\be\.g|\bi\.e|\bFigs?|\bvs|\bcf|\bpp?|\bNo)\.$")


def is_finished(line: Line) -> bool:
    """Whether a sentence may end with it."""
    tail = line.text[-40:]
    cited = _CITATION.search(tail)
    if cited and not tail[max(cited.start() - 2, 0)].isdigit():
        return True
    return ends_sentence(tail) and not _ABBREVIATION.search(tail)


def may_close(line: Line) -> bool:
    """Whether a paragraph or an item may end with it."""
    return line.text[-1] in COLONS + ";；" or is_finished(line)


def opens_in_lower_case(line: Line) -> bool:
    first = line.text.partition(" ")[0]
    return first.lstrip("([")[:1].islower() and first.islower() and not ITEM.match(line.text)


def is_in_capitals(text: str) -> bool:
    """An acronym among characters that have no case does not make it so."""
    return text.isupper() and sum(map(str.isupper, text)) > max(
        0.7 * sum(map(str.isalpha, text)), 2
    )


def is_formula(text: str) -> bool:
    """Or the number of one, or a tick of an axis: few of its characters are in words."""
    return sum(map(len, _WORD.findall(text))) < (0.55 if "=" in text else 0.3) * len(text)


def runs_on(above: Line, below: Line) -> bool:
    """Whether the words alone show that one sentence holds both."""
    return opens_in_lower_case(below) and bool(
        not may_close(above) or _INITIAL.search(above.text[-4:])
    )
