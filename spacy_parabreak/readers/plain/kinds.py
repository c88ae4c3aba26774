"""Say what each paragraph of a plain text is."""

import re
from collections.abc import Iterator
from itertools import groupby

from ...languages.letters import is_greeting
from ...text.edits import Edit
from ...text.source import Block, Kind
from .endings import COLONS, COMMAS
from .joins import Join, Joins
from .lines import Line, Role
from .lists import marker_kind
from .verbatim import GUTTER

_KINDS: dict[Role, Kind] = {Role.VERSE: "verse", Role.CODE: "code", Role.QUOTED: "quote"}
_SECTION_NUMBER = re.compile(r"\d+(?:\.\d+)*(?=\.?\s)")
_NO_TITLE = re.compile(r"[@=_<>{}]|://|\b[a-z]{1,2}$|\d:\d\d|\b[a-z]{3,}[.!?]\S* ")
_TECHNICAL = re.compile(r"[={}\\|]|\w_\w|\s--?[a-zA-Z]|\./")
_NOTE = re.compile(r"\[\d{1,3}\](?=\s)|[¹²³⁴⁵⁶⁷⁸⁹][¹²³⁴⁵⁶⁷⁸⁹⁰]*")
_NOTE_MARK = re.compile(r"(?<=\S) ?(\[\d{1,3}\]|[¹²³⁴⁵⁶⁷⁸⁹][¹²³⁴⁵⁶⁷⁸⁹⁰]*)")
_LONGEST_ITEM = 200
"""In words. A longer item or quotation counts as prose, so that it can be split."""


def find_blocks(text: str, found: Joins) -> tuple[list[Block], list[Edit]]:
    """The blocks, and the edits that put a tab between the cells of tables."""
    paragraphs: list[list[Line]] = []
    for line, join in zip(found.lines, found.joins, strict=True):
        if join is Join.BREAK:
            paragraphs.append([])
        paragraphs[-1].append(line)
    marks = set(_NOTE_MARK.findall(text))
    speech = set(_speech(paragraphs))
    is_flush = 2 * sum(line.depth < 2 for line in found.lines) >= len(found.lines)
    blocks: list[Block] = []
    edits: list[Edit] = []
    open_lists: list[int] = []
    for index, lines in enumerate(paragraphs):
        first = lines[0]
        block = Block(first.start, lines[-1].end, _KINDS.get(first.role, "prose"))
        note = _NOTE.match(first.text)
        if first.role is Role.TABLE:
            # One with empty cells or drawn borders shows its columns only as it was typed.
            is_even = len({len(GUTTER.split(x.text)) for x in lines}) == 1 and first.text[0] != "|"
            block = block._replace(
                kind="table" if is_even and GUTTER.search(first.text) else "code"
            )
            edits += _tabs(lines) if block.kind == "table" else ()
        elif first.role is Role.UNDERLINED:
            block = block._replace(kind="heading", level=1 if lines[-1].text[0] == "=" else 2)
        elif block.kind == "verse":
            block = block._replace(kind=_kind_of_stanza(lines))
        elif not block.is_prose or sum(line.n_words for line in lines) > _LONGEST_ITEM:
            pass
        elif note and note[0] in marks:
            block = block._replace(kind="footnote")
        elif _is_heading(paragraphs, index):
            number = _SECTION_NUMBER.match(first.text)
            block = block._replace(kind="heading", level=number[0].count(".") + 1 if number else 1)
        elif _is_item(first) and first not in speech:
            open_lists = [indent for indent in open_lists if indent < first.indent - 1]
            block = block._replace(kind="item", depth=len(open_lists))
        elif is_flush and lines[1:] and first.role is Role.PROSE and _is_set_in(lines):
            block = block._replace(kind="quote")
        open_lists = [*open_lists, first.indent] if block.kind == "item" else []
        blocks.append(block)
    return blocks, edits


def _kind_of_stanza(lines: list[Line]) -> Kind:
    """Commands, addresses and rows of names stop short as verse does. All keep their lines."""
    if 3 * sum(_TECHNICAL.search(line.text) is not None for line in lines) >= len(lines):
        return "code"
    has_figures = 3 * sum(any(map(str.isdigit, line.text)) for line in lines) >= len(lines)
    return "prose" if has_figures or sum(x.n_words for x in lines) < 2 * len(lines) else "verse"


def _is_item(line: Line) -> bool:
    return line.role is Role.ITEM and marker_kind(line) not in ("time", "label")


def _is_set_in(lines: list[Line]) -> bool:
    return min(line.depth for line in lines) >= 2 and lines[-1].is_closed


def _is_heading(paragraphs: list[list[Line]], index: int) -> bool:
    """A line apart, with sentences under it. A greeting or a name under a letter is none."""
    first, last = paragraphs[index][0], paragraphs[index][-1]
    if first.role is Role.HEADING:
        return True
    if first is not last or not first.text[0].isalnum():
        return False
    if first.role is not Role.LABEL:
        # Older books put a stop after "CHAPTER I", and more space above it than below.
        n_below = paragraphs[index + 1][0].n_blanks if paragraphs[index + 1 : index + 2] else 0
        is_apart = 0 < n_below < first.n_blanks + first.text.isupper()
        is_title = first.n_words <= 6 and first.text[-1] == "." and not first.is_lower
        return first.role is Role.PROSE and is_apart and is_title
    is_signed = index > 0 and paragraphs[index - 1][-1].text[-1] in COMMAS
    below = paragraphs[index + 1 : index + 4]
    has_body = any(each[-1].is_closed or each[0].role in (Role.ITEM, Role.VERSE) for each in below)
    # A letter's date stands above its greeting.
    if index < 10 and any(is_greeting(each[0].text[:80]) for each in paragraphs[index : index + 3]):
        return False
    has_words = any(map(str.isalpha, first.text)) and not _NO_TITLE.search(first.text)
    return has_body and has_words and not is_signed and last.text[-1] not in COMMAS + COLONS


def _speech(paragraphs: list[list[Line]]) -> Iterator[Line]:
    """The lines whose dash opens speech: no colon leads to them, and they ask or exclaim."""
    is_led_in = False
    for has_dash, group in groupby(paragraphs, lambda lines: lines[0].text[0] in "-–"):
        run = list(group)
        is_spoken = any(
            re.search(r"[?!…\u037e]|[ά-ώ];|[,.] [-–] ", x.text) for each in run for x in each
        )
        is_lone = len(run) == 1 and run[0][-1].ends_sentence
        if has_dash and not is_led_in and (is_spoken or is_lone or run[0][0].text[0] == "–"):
            yield from (lines[0] for lines in run)
        is_led_in = run[-1][-1].text[-1] in COLONS


def _tabs(lines: list[Line]) -> list[Edit]:
    return [
        (line.start + gutter.start(), line.start + gutter.end(), "\t")
        for line in lines
        for gutter in GUTTER.finditer(line.text)
    ]
