"""Headings that their number, their capitals or the text under them show, and a letter's parts."""

import re
from itertools import pairwise

from ...languages.letters import is_greeting, is_postscript, is_sign_off
from .endings import COMMAS, HYPHENS
from .lines import Line, Role, set_role
from .verbatim import GUTTER

_NUMBERED = re.compile(r"(?:\d{1,2}(?:\.\d{1,2})*\.?|[IVX]{1,4}\.)\s+[^\W\d_]")
_LONGEST_HEADING = 12
_LONGEST_SIGNATURE = 8
"""In lines, and in words a line."""


def mark_underlined_headings(lines: list[Line]) -> None:
    """A row of hyphens may also part a text from what follows, so it must fit the heading."""
    for line, rule in pairwise(lines):
        if len(rule.text) < 3 or not rule.is_attached or set(rule.text) not in ({"="}, {"-"}):
            continue
        fits = abs(rule.columns - line.columns) <= 2 or (rule.text[0] == "=" and not line.is_closed)
        is_apart = line is lines[0] or not line.is_attached
        is_title = line.n_words <= _LONGEST_HEADING and any(map(str.isalpha, line.text))
        if fits and is_apart and is_title and not GUTTER.search(line.text):
            set_role([line, rule], Role.UNDERLINED)


def mark_numbered_headings(lines: list[Line]) -> None:
    """Unlike an item, one has no stop and no sibling beside it, and running text under it."""
    for index in range(len(lines) - 2, -1, -1):
        above, line, below = lines[index - 1], lines[index], lines[index + 1]
        is_wider = below.columns > 1.2 * line.columns and not below.is_lower
        below_is_text = below.role is Role.PROSE and is_wider and not line.is_full
        number = _NUMBERED.match(line.text)
        if not number or line.role not in (Role.PROSE, Role.ITEM) or number[0][-1].islower():
            continue
        is_in_list = above.role is Role.ITEM and line.is_attached and not above.is_closed
        is_in_list = is_in_list and not line.text.startswith(
            above.text.split()[0].rstrip(".") + "."
        )
        follows_end = (
            not index or not line.is_attached or above.is_closed or above.role is Role.ITEM
        )
        last_word = line.text.rsplit(None, 1)[-1]
        leads_on = (
            line.is_closed
            or last_word[-1] in f";{COMMAS}{HYPHENS}"
            or (last_word.islower() and len(last_word) <= 3)
        )
        if (
            (below_is_text or below.role is Role.HEADING)
            and follows_end
            and not (leads_on or (index and is_in_list))
        ):
            is_last_item = (
                index and line.n_blanks and above.role is Role.ITEM and not above.is_closed
            )
            if line.n_words <= _LONGEST_HEADING and not is_last_item:
                line.role = Role.HEADING


def mark_stacked_headings(lines: list[Line]) -> None:
    """Two short lines right above running text are a section's heading and its first part's."""
    for index in range(len(lines) - 2):
        first, second, below = lines[index : index + 3]
        if first.role is second.role is Role.LABEL and second.is_attached and below.is_attached:
            is_first = not index or lines[index - 1].role is not Role.LABEL or not first.is_attached
            is_titled = all(
                line.text[-1].isalpha() and "@" not in line.text for line in (first, second)
            )
            if is_first and is_titled and below.role is Role.PROSE and below.is_full:
                set_role([first, second], Role.HEADING)


def mark_letter(lines: list[Line]) -> None:
    """A sign-off keeps the lines under it. With one, a greeting stands alone in any form."""
    is_signed = False
    for index, line in enumerate(lines[1:-1], 1):
        follows_end = line.n_blanks or lines[index - 1].ends_sentence
        if follows_end and line.role is not Role.CODE and (end := _signature_end(lines, index)):
            set_role(lines[index:end], Role.LABEL)
            is_signed = True
    for index, line in enumerate(lines if is_signed else ()):
        is_first = not index or line.n_blanks or lines[index - 1].role is not Role.PROSE
        if is_first and line.role is Role.PROSE and len(line.text) < 60 and is_greeting(line.text):
            line.role = Role.LABEL


def _signature_end(lines: list[Line], start: int) -> int | None:
    if len(lines[start].text) > 40 or not lines[start].is_capitalised:
        return None
    for end in range(start + 1, min(start + _LONGEST_SIGNATURE, len(lines)) + 1):
        line = lines[end] if end < len(lines) else None
        if line is None or line.n_blanks or line.role is Role.QUOTED or is_postscript(line.text):
            return end if end > start + 1 and is_sign_off(lines[start].text) else None
        is_sentence = line.ends_sentence and line.text.rsplit(None, 1)[-1].islower()
        if line.n_words > _LONGEST_SIGNATURE or is_sentence:
            break
    return None
