"""Sounds that fill a pause, with the marks that only they called for."""

import re
from collections.abc import Iterator

from ...text.words import WORD
from .tables import Cut, SpeechTable, folded

_SPACE = r"(?:[^\S\n]|\n(?![^\S\n]*\n))"  # but no blank line
_PAUSE = rf"(?:,|\.\.\.|…|{_SPACE}?(?:[—–]|--))"
_OPENS_SENTENCE = re.compile(
    r"(?:\A|[.?!…:\]][\"”»’)]?\s|\n\s*\n|[\"“„«(¿¡]|(?:\A|\s)(?:>>|[-–—])\s)\s*\Z"
)
_STOP = re.compile(r" ?[.?!]+")
_SPACES = re.compile(f"{_SPACE}*")
_LIST_GOES_ON = re.compile(r"[\w'’-]+,")
_REACH = 40


def hesitations(text: str, table: SpeechTable) -> Iterator[Cut]:
    sound = rf"(?:{table.hesitation})(?![\w'’/@`]|[.-]\w)"
    run = re.compile(
        rf"(?<![\w'’/@`.-])({sound}(?:{_PAUSE}?{_SPACE}{{1,3}}{sound}){{0,20}})({_PAUSE})?", re.I
    )
    has_case = not text.isupper()
    for match in run.finditer(text):
        before = text[max(match.start() - _REACH, 0) : match.start()]
        if not (has_case and match[1].isupper()) and not _is_meant(text, match, before, table):
            yield from _cut(text, match, before, table)


def _is_meant(text: str, match: re.Match[str], before: str, table: SpeechTable) -> bool:
    """It is a word, an answer, a unit, a question tag or a quotation."""
    said, rest = folded(match[1]), text[match.end() : match.end() + _REACH]
    previous, following = ["", *WORD.findall(folded(before))][-1], WORD.findall(folded(rest))[:1]
    if not table.lookalikes.isdisjoint([said, f"{previous} {said}", " ".join([said, *following])]):
        return True
    if before.endswith(("¿", "¡")) or (before.rstrip()[-1:].isdigit() and said == "um"):
        return True
    return re.match(r"[.?!]?[\"”»’)]", rest) is not None and before[-1:] in '"“„«‘('


def _cut(text: str, match: re.Match[str], before: str, table: SpeechTable) -> Iterator[Cut]:
    start, end = match.span()
    stop = _STOP.match(text, end)
    after = _SPACES.match(text, stop.end() if stop else end).end()  # type: ignore[union-attr]
    ends_block = not text[after : after + 1].strip()
    word_end = start - len(before) + len(before.rstrip())
    if _OPENS_SENTENCE.search(before if start <= _REACH else f"x{before}"):
        if ends_block and not word_end:
            after = len(text) - len(text[after:].lstrip())
        closes = ends_block or text[after] in "”’)"
        yield Cut(word_end if closes else start, after, match[1][0].isupper())
        return
    comma = word_end - (text[word_end - 1] == ",")
    if stop or ends_block or not re.match(r"[\w\"“„«(¿¡$€£\[]", text[after]):
        yield Cut(comma, end if stop or ends_block else match.end(1))
    elif match[2] in ("...", "…") and text[after].isupper() and text[after : after + 2] != "I ":
        yield Cut(comma, match.end(1))  # The sentence trails off.
    elif not match[2]:
        yield Cut(start, after)
    elif not _keeps_comma(before, text[after : after + _REACH], table):
        yield Cut(comma, word_end)
        yield Cut(start, after)
    elif comma < word_end:
        yield Cut(start, after)
    else:
        yield Cut(word_end, match.end(1))


def _keeps_comma(before: str, rest: str, table: SpeechTable) -> bool:
    """Whether the sentence would have a comma here without the hesitation."""
    previous, following = (["", *WORD.findall(folded(before))][-1], WORD.findall(folded(rest))[:1])
    if previous in table.leads_on:
        return False
    earlier = before.rstrip(", \n")[: -len(previous) or None]
    stands_alone = bool(_OPENS_SENTENCE.search(earlier)) or earlier.rstrip().endswith(",")
    is_listed = before.rstrip().endswith(",") and _LIST_GOES_ON.match(rest) is not None
    return stands_alone or is_listed or not table.clause_openers.isdisjoint(following)
