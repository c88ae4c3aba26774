"""The items of lists that were run together. A marker belongs to the item that it opens."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ..languages import LanguageData
from .clues import Clues, word_before

# A search for one character is several times quicker than one for any of a few.
_MARKER_ENDS = {
    end: re.compile(
        rf"\{end}(?:(?<!\w{{3}}.)|(?<=[ivxIVX]{{3}}.))(?<![^\W\divxIVX]\w.){more}\s+(?=\S)"
    )
    for end, more in [(".", "-?"), (")", "")]
}
_MARKER = re.compile(r"(\(?)(\d{1,2}|[^\W\d]|[ivx]{2,4}|[IVX]{2,4})[º°]?\\?(\.[)-]?|\))")
_PLAIN_BULLETS = "•◦▪▫‣⁃●○■□►▸➤✓✔☐"
_BULLETS = {
    **{mark: rf"\{mark}(?<!\S.)\s+(?=[^\s*+-]|\*+\w)" for mark in "*+-"},
    **{mark: rf"{mark}(?<!\S.)\s*(?=[^\s{_PLAIN_BULLETS}])" for mark in _PLAIN_BULLETS},
}
_FIRST_LETTER = re.compile(r"[\W_]{0,4}(\w)")
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"]
_LONGEST_ITEM = 1500
_LONGEST_BULLET = 300


class _Marker(NamedTuple):
    start: int
    end: int
    """Where the item's words start."""
    is_placed: bool = True
    """It stands where a sentence could start anyway."""
    is_doubtful: bool = False
    """It reads as well as a part of the sentence before it."""


class Items:
    def __init__(self, language: LanguageData) -> None:
        self._clues = language.view(Clues)

    def amend(self, text: str, starts: set[int], is_marked_up: bool) -> None:
        for marker in [*self._numbered(text, starts), *self._bulleted(text, starts, is_marked_up)]:
            starts.difference_update(range(marker.start + 1, marker.end + 1))
            starts.add(marker.start)

    def _numbered(self, text: str, starts: set[int]) -> Iterator[_Marker]:
        """A number or a letter marks an item only in a row with others that count up."""
        rows: list[list[_Marker]] = []
        by_last: dict[tuple[str, int], list[_Marker]] = {}
        for match in chain(*(_MARKER_ENDS[end].finditer(text) for end in ".)" if end in text)):
            end = match.start() + len(match[0].rstrip())
            parts = _MARKER.fullmatch(word_before(text, end))
            if not parts:
                continue
            may_be_word = parts[3] == "." and (
                parts[2].isupper() or (parts[2].isdigit() and self._clues.ordinal_dots)
            )
            marker = self._marker(text, end - len(parts[0]), match.end(), starts, may_be_word)
            for kind, rank in _ranks(parts[2]):
                style = parts[1] + kind + parts[3]
                row, same = by_last.get((style, rank - 1)), by_last.get((style, rank))
                if row and marker.start - row[-1].end < _LONGEST_ITEM:
                    by_last[style, rank] = by_last.pop((style, rank - 1))
                    row.append(marker)
                elif same and marker.is_placed and not same[-1].is_placed:
                    same[-1] = marker  # As in "1. Go to step 2. 2. Wait."
                elif marker.is_placed or (rank == 1 and parts[3] != "." and not marker.is_doubtful):
                    rows.append([marker])
                    by_last[style, rank] = rows[-1]
        for row in rows:
            if len(row) > 1 and not row[-1].is_doubtful:
                yield from (m for m in row if not m.is_doubtful or _is_capital(text, m.end))
            elif len(row) > 2:
                yield from (m for m in row if _is_capital(text, m.end))
            elif _follows_colon(text, row[0]) and not self._clues.ordinal_dots:
                yield row[0]

    def _bulleted(self, text: str, starts: set[int], is_marked_up: bool) -> Iterator[_Marker]:
        """A dash, star or plus is a bullet after a colon, and then for as long as the list runs."""
        for bullet in filter(text.__contains__, "*+-" if text.isascii() else _BULLETS):
            latest = -_LONGEST_BULLET
            for match in re.finditer(_BULLETS[bullet], text):
                start, end = match.span()
                if text[start - 1 : start + 2] == "\n-\n" and text[start - 2].isalpha():
                    continue  # A PDF put the hyphen of a name on a line of its own.
                # Between sentences of plain text, a dash is more likely to open speech.
                opens_list = word_before(text, start)[-1:] in ":" or (
                    start in starts and (bullet != "-" or is_marked_up)
                )
                goes_on = start - latest < _LONGEST_BULLET and _goes_on(text, start, end)
                if bullet in _PLAIN_BULLETS or opens_list or goes_on or text[start - 1] == "\n":
                    latest = start
                    yield _Marker(start, end)

    def _marker(
        self, text: str, start: int, end: int, starts: set[int], may_be_word: bool
    ) -> _Marker:
        before = word_before(text, start)
        is_placed = start in starts or before[-1:] in ":!?" or text[start - 1] == "\n"
        if before.endswith(".") and text[start : start + 2].islower():
            is_placed = len(before) > 4 and _is_capital(text, end)
        is_linked = before.endswith(",") or before in self._clues.function_words
        is_inline = not _is_capital(text, end) and not before.endswith((":", ";", "."))
        is_doubtful = is_inline or (not is_placed and (is_linked or may_be_word))
        return _Marker(start, end, is_placed, is_doubtful)


def _follows_colon(text: str, marker: _Marker) -> bool:
    """A first item after a colon is one even if no second follows."""
    return text.startswith("1.", marker.start) and word_before(text, marker.start).endswith(":")


def _ranks(label: str) -> Iterator[tuple[str, int]]:
    """Each way to count with this label: "i" is the ninth letter, or a Roman one."""
    if label.isdecimal():
        yield "1", int(label)
        return
    if label.lower() in _ROMAN:
        yield "i" if label.islower() else "I", _ROMAN.index(label.lower()) + 1
    if len(label) == 1:
        yield "a" if label.islower() else "A", ord(label.lower()[0]) - ord("a") + 1


def _is_capital(text: str, start: int) -> bool:
    letter = _FIRST_LETTER.match(text, start)
    return letter is not None and letter[1].isalpha() and not letter[1].islower()


def _goes_on(text: str, start: int, end: int) -> bool:
    if text[start] == "*" or text[end] in "[`":
        return True
    return _is_capital(text, end) and not word_before(text, start).endswith(",")
