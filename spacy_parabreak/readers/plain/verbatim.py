"""Lines that must stay as they were typed: code, tables, quoted mail and signatures."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from .lines import Line, Role, set_role

GUTTER = re.compile(r" *\t *| {2,}")
_FENCE = re.compile(r"```|~~~")
_CODE = re.compile(
    r"\s--[a-z]|[{}]$|^[})\]]+[;,]?$|\)[;:]$|^(?:\$|>>>|//|/\*|#!|#include) ?\S|^</?\w[^>]*>$"
    r"|^(?:\w+ )?[\w.$\[\]\"'-]+ ?[-+*:]?= ?\S|\w\([^()]*\)+[;,]?$|^\"[\w-]+\": "
)
_CELL = re.compile(r"(?!o$)\w+")
_DRAWN_ROW = re.compile(r"[|+│┌├└].*[|+│┐┤┘]")
_LONGEST_SIGNATURE = 10
_LONGEST_CELL = 4
"""In words, as the mean of a table. Two columns of prose have more."""


def mark_verbatim(lines: list[Line], indents: list[int]) -> None:
    _mark_fences(lines)
    stanzas = list(_stanzas(lines, indents))
    for stanza, is_indented in stanzas:
        if stanza[0].role is not Role.PROSE:
            continue
        if _is_table(stanza):
            set_role(stanza, Role.TABLE)
        elif _is_code(stanza, is_indented):
            set_role(stanza, Role.CODE)
        else:
            _mark_mail(stanza)
    # A blank line inside a listing may leave a line such as "return total" on its own.
    for (above, _), (stanza, is_indented) in pairwise(stanzas):
        is_open = not any(line.ends_sentence for line in stanza)
        if above[-1].role is Role.CODE and is_indented and is_open:
            set_role(stanza, Role.CODE)


def _mark_fences(lines: list[Line]) -> None:
    fences = [index for index, line in enumerate(lines) if _FENCE.match(line.text)]
    for start, end in zip(fences[::2], fences[1::2], strict=False):
        if lines[start].text.startswith(lines[end].text):
            set_role(lines[start : end + 1], Role.CODE)


def _stanzas(lines: list[Line], indents: list[int]) -> Iterator[tuple[list[Line], bool]]:
    """The blocks between blank lines, and what is indented under a sentence's colon."""
    start = 0
    for index, (above, line) in enumerate(pairwise([*lines, None]), 1):
        assert above is not None
        is_led_in = above.text[-1] == ":" and above.is_capitalised and not indents[index - 1]
        if (
            line is None
            or line.n_blanks
            or (is_led_in and (indents[index] >= 2 or GUTTER.search(line.text)))
            or (indents[start] >= 2 and not indents[index] and _CODE.search(above.text))
        ):
            yield lines[start:index], min(indents[start:index]) >= 2
            start = index


def _is_code(stanza: list[Line], is_indented: bool) -> bool:
    n_signs = sum(_CODE.search(line.text[:200]) is not None for line in stanza)
    is_item = stanza[0].text.startswith(("- ", "* ", "• "))
    if is_item or 4 * sum(line.ends_sentence for line in stanza) > len(stanza):
        return False
    # Configuration and Python show their structure by colons and indents alone.
    n_signs += sum(
        above.text[-1] == ":" and above.is_lower and below.indent > above.indent
        for above, below in pairwise(stanza)
    )
    if is_indented:
        return n_signs >= len(stanza) / 3
    is_nested = len({line.indent for line in stanza}) > 1
    return len(stanza) > 1 and n_signs >= (0.4 if is_nested else 0.7) * len(stanza)


def _is_table(stanza: list[Line]) -> bool:
    if len(stanza) < 2 or not all(GUTTER.search(x.text) or x.text[0] in "|+│┌├└-=" for x in stanza):
        return False
    if all(_DRAWN_ROW.fullmatch(line.text) for line in stanza):
        return True
    rows = [GUTTER.split(line.text) for line in stanza if any(map(str.isalnum, line.text))]
    # A list may have a tab after each bullet or number.
    is_list = all(
        len(row) == 2 and len(row[0]) <= 4 and not _CELL.fullmatch(row[0]) for row in rows
    )
    is_terse = sum(line.n_words for line in stanza) <= _LONGEST_CELL * sum(map(len, rows))
    is_even = len({len(row) for row in rows}) <= 2 and all(row[1:] for row in rows)
    has_sentences = any(row[0].endswith((".", "?", "!")) for row in rows)
    return len(rows) > 1 and is_even and is_terse and not (is_list or has_sentences)


def _mark_mail(stanza: list[Line]) -> None:
    for is_quoted, group in groupby(stanza, lambda line: line.text[0] == ">"):
        run = list(group)
        # Wrapping may put the sign of "> 5" first, and captions open a turn with ">>".
        is_alone = len(run) == 1 and run[0] is not stanza[0]
        is_stray = is_alone and not re.match(r"> ?[^\W\d]", run[0].text)
        is_turn = stanza[0].text[-1] != ":" and all(line.text.startswith(">>") for line in run)
        if is_quoted and not (is_stray or is_turn):
            set_role(run, Role.QUOTED)
    for index, line in enumerate(stanza[-_LONGEST_SIGNATURE:-1]):
        if line.text == "--":
            set_role(stanza[-_LONGEST_SIGNATURE:][index:], Role.LABEL)
