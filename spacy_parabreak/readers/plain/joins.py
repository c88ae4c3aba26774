"""Decide what stands between each line of the body and the one above it."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from ...languages.letters import is_postscript
from .body import body_of, indents_of
from .displays import mark_labels, mark_likely_verse, mark_verse_by_margin
from .endings import COMMAS, HYPHENS, count_inner_ends, is_leftover
from .headings import (
    mark_letter,
    mark_numbered_headings,
    mark_stacked_headings,
    mark_underlined_headings,
)
from .lines import KEEPS_LINES, Line, Role
from .lists import mark_item_rests, mark_items
from .margin import measure_room
from .printed import measure_printed
from .spacing import close_up_sentences, discount_spacing
from .verbatim import mark_verbatim

_VERY_SHORT = 8
"""The `room` of a line that ends a paragraph even where all others are indented or spaced."""
_CLOSE_FIT = 0.95
"""The share of lines that fit one margin, from which no block needs its own."""
_WIDEST_CAPTION = 47
_WIDEST_INDENT = 0.06
"""The share of a line that a lost indent may leave empty."""


class Join(Enum):
    SPACE = auto()
    DOUBT = auto()
    """A sentence ends with a full line, as a paragraph may too."""
    LINE = auto()
    BREAK = auto()


@dataclass(frozen=True)
class Joins:
    lines: list[Line]
    joins: list[Join]
    """One for each line. The first is a break."""
    has_paragraph_marks: bool
    """Whether the lines are of a kind that would show any paragraphs."""


def find_joins(all_lines: list[Line], *, has_pages: bool) -> Joins:
    lines = body_of(all_lines)
    indents = indents_of(lines)
    for line, indent in zip(lines, indents, strict=True):
        line.depth = indent
    mark_underlined_headings(lines)
    mark_verbatim(lines, indents)
    mark_items(lines)
    mark_likely_verse(lines, indents)
    fit = measure_room(lines, indents)
    fits_badly = fit < _CLOSE_FIT if has_pages else not fit
    has_own_margins = fits_badly and measure_printed(lines, indents, has_pages=has_pages)
    is_printed = has_pages and has_own_margins
    if fit or has_own_margins:
        discount_spacing(lines)
        mark_verse_by_margin(lines, indents)
    close_up_sentences(lines)
    mark_numbered_headings(lines)
    mark_item_rests(lines)
    mark_labels(lines)
    mark_stacked_headings(lines)
    mark_letter(lines)
    page = _Evidence(lines, indents, is_printed)
    joins = [page.join(index) if index else Join.BREAK for index in range(len(lines))]
    return Joins(lines, joins, page.has_paragraph_marks)


class _Evidence:
    def __init__(self, lines: list[Line], indents: list[int], is_printed: bool) -> None:
        self._lines, self._indents = lines, indents
        n_inner_ends = sum(count_inner_ends(line.text) for line in lines)
        n_ends = sum(line.ends_sentence for line in lines)
        self._has_sentences = n_inner_ends + n_ends > 0
        ends = [
            index
            for index, (above, below) in enumerate(pairwise(lines), 1)
            if above.role is below.role is Role.PROSE and above.is_closed and not below.opens_page
        ]
        short = [index for index in ends if lines[index - 1].is_short]
        n_indented = sum(map(self._is_indented, ends))
        n_spaced = sum(lines[index].n_blanks > 0 for index in short)
        n_unmarked = sum(not (lines[i].n_blanks or self._is_indented(i)) for i in short)
        self._has_indents = n_indented >= max(2, 0.5 * len(short))
        self._is_marked = (self._has_indents or n_spaced >= 2) and n_unmarked <= 0.2 * len(short)
        # Wrapped captions, and prose of one sentence a line, end every sentence short.
        widest = max((line.columns for line in lines), default=0)
        least_inner = (0.2 if widest > 50 else 0.5) * n_unmarked
        ends_all_short = n_unmarked >= 5 and n_inner_ends < least_inner
        # Captions also stop short in mid-sentence, wherever the speaker has paused.
        n_stray = sum(
            above.is_short and above.role is Role.PROSE and not above.is_closed and below.is_lower
            for above, below in pairwise(lines)
            if above.spare > _WIDEST_INDENT
        )
        # Whisper can wrap them to a margin, and then stops short only at a long pause.
        is_subtitles = widest <= _WIDEST_CAPTION and len(lines) >= 40 * (len(short) + 1)
        is_subtitles &= not (n_indented or n_spaced)
        self._is_ragged = ends_all_short or is_subtitles or n_stray >= max(2, 0.4 * len(short))
        self._is_ragged &= not is_printed
        prose = [line for line in lines if line.role is Role.PROSE]
        self._has_paragraph_lines = (
            len(ends) >= 2
            and sum(line.is_closed for line in prose) >= 0.9 * len(prose)
            and n_inner_ends >= len(prose)
            and sum(line.columns for line in prose) >= 150 * len(prose)
            and sum(lines[index].n_blanks > 0 for index in ends) <= len(ends) / 2
        )

    @property
    def has_paragraph_marks(self) -> bool:
        is_wrapped = any(line.room is not None for line in self._lines[:1])
        return (is_wrapped and not self._is_ragged) or self._is_marked or self._has_paragraph_lines

    def join(self, index: int) -> Join:
        above, line = self._lines[index - 1], self._lines[index]
        if above.role is line.role is Role.CODE:
            return Join.LINE
        if line.n_blanks:
            return Join.SPACE if self._is_inside_sentence(index) else Join.BREAK
        if is_postscript(line.text) and (above.ends_sentence or above.role is not Role.PROSE):
            return Join.BREAK
        if line.role is Role.ITEM_REST:
            return Join.SPACE
        if above.role is line.role and line.role in KEEPS_LINES:
            return Join.LINE
        if above.role is not Role.PROSE or line.role is not Role.PROSE:
            return Join.BREAK
        if is_leftover(line.text):
            return Join.SPACE
        if not above.is_closed:
            return Join.BREAK if self._stops_without_mark(index) else Join.SPACE
        if self._is_indented(index) or self._ends_quotation(index) or self._has_paragraph_lines:
            return Join.BREAK
        if above.room is None or self._is_ragged:
            return Join.SPACE
        # Spacing does not show at the top of a page, but an indent does.
        is_marked = self._is_marked and (self._has_indents or not line.opens_page)
        if above.room > _VERY_SHORT or (above.is_short and not is_marked and not line.is_lower):
            return Join.BREAK
        return Join.SPACE if is_marked or line.is_lower else Join.DOUBT

    def _is_indented(self, index: int) -> bool:
        """Whether the line stands in as a paragraph's first does, and not as a quotation's all."""
        lines, indents = self._lines, self._indents
        line, indent = lines[index], indents[index]
        if indent <= 0 or (line.is_lower and not lines[index - 1].is_short):
            return False
        has_rest = index + 1 < len(lines) and not line.is_closed and not lines[index + 1].n_blanks
        if has_rest and indents[index + 1] < indent:
            return True
        if indent > indents[index - 1]:
            # Under a hanging indent, it is the first line that stands out.
            opens_above = index < 2 or lines[index - 2].is_closed or lines[index - 1].n_blanks > 0
            is_hanging = has_rest and opens_above and lines[index - 1].is_full
            return indent >= 2 and not is_hanging
        # Two paragraphs of one line each, unless the whole stretch is indented.
        above = lines[index - 1]
        if has_rest or above.is_full or (index >= 2 and not lines[index - 2].is_closed):
            return False
        return (
            line.has_typed_indent
            or above.is_short
            or not all(indents[max(index - 9, 0) : index + 9])
        )

    def _ends_quotation(self, index: int) -> bool:
        indents = self._indents
        is_block = index >= 2 and indents[index - 1] >= indents[index - 2] - 1
        is_carried = is_block and not self._lines[index - 2].is_closed
        return is_carried and indents[index] <= indents[index - 1] - 2

    def _stops_without_mark(self, index: int) -> bool:
        """A paragraph may end in an address or a formula, and in Thai it always has no stop."""
        above, line = self._lines[index - 1], self._lines[index]
        if above.room is None or line.is_lower or above.text[-1] in COMMAS + HYPHENS:
            return False
        word = above.text.rsplit(None, 1)[-1]
        if word.isalpha() and word.islower() and len(word) <= 4:
            return False
        if self._is_indented(index) and above.is_short:
            return True
        is_far_short = above.is_short and above.spare > 0.2
        return is_far_short and not self._is_ragged

    def _is_inside_sentence(self, index: int) -> bool:
        """Whether a blank line is where a column, a page or a converter's block has ended."""
        lines = self._lines
        above, line = lines[index - 1], lines[index]
        is_display = {above.role, line.role} & {*KEEPS_LINES, Role.HEADING} - {Role.LABEL}
        if above.is_closed or is_display or line.role is Role.ITEM:
            return False
        if line.opens_page:
            is_cut = above.text[-1].isalnum() or above.text[-1] in COMMAS + HYPHENS
            return line.is_lower and is_cut
        if not self._has_sentences or self._indents[index] > self._indents[index - 1] + 1:
            return False
        word = above.text.rsplit(None, 1)[-1]
        leads_on = word[-1] in COMMAS + HYPHENS or (word.isalpha() and not word[0].isupper())
        if above.room is None:
            is_in_block = (index > 1 and above.is_attached) or (
                index + 1 < len(lines) and lines[index + 1].is_attached
            )
            is_wide = 40 <= above.columns <= 130
            return (
                line.is_lower and leads_on and is_in_block and is_wide and above.role is Role.PROSE
            )
        if not above.is_full:
            return line.is_lower and leads_on and above.is_attached and lines[index - 2].is_full
        is_cut = leads_on or not word[-1].isascii()
        return line.is_lower or (is_cut and above.role is line.role is Role.PROSE)
