"""Blank lines that say nothing about paragraphs."""

from itertools import pairwise
from statistics import median

from .endings import COMMAS, HYPHENS
from .lines import Line, Role
from .lists import marker_kind


def discount_spacing(lines: list[Line]) -> None:
    """In wrapped text, those at a page's end or between all lines."""
    inside = [b.n_blanks for a, b in pairwise(lines) if a.is_full and not a.is_closed]
    has_sentences = any(line.ends_sentence for line in lines)
    usual = int(median(inside)) if len(inside) >= 6 and has_sentences else 0
    for line in lines:
        line.n_blanks = 0 if line.opens_page else max(line.n_blanks - usual, 0)


def close_up_sentences(lines: list[Line]) -> None:
    """Where every printed line became a block, those inside a sentence. No margin need show."""
    pairs = [(above, line) for above, line in pairwise(lines) if line.n_blanks]
    cuts = [(above, line) for above, line in pairs if _is_cut(above, line)]
    n_sure = sum(_opens_small(line) for _, line in cuts)
    is_spaced = len(pairs) >= 0.8 * (len(lines) - 1) and n_sure >= max(2, len(pairs) / 3)
    if is_spaced and any(line.ends_sentence for line in lines):
        for _, line in cuts:
            line.n_blanks = 0


def _is_cut(above: Line, line: Line) -> bool:
    if above.is_closed or not 40 <= above.columns <= 130 or line.role is not Role.PROSE:
        return False
    word = above.text.rsplit(None, 1)[-1]
    return _opens_small(line) or word[-1] in COMMAS + HYPHENS or (word.isalpha() and word.islower())


def _opens_small(line: Line) -> bool:
    return line.text.lstrip("([\"'“‘„«")[:1].islower() and not marker_kind(line)
