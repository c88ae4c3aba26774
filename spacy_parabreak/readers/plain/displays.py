"""Lines that their author set apart: verse, headings, greetings, addresses and signatures."""

import re
from collections.abc import Iterator
from itertools import pairwise

from .endings import COLONS, COMMAS, HYPHENS, count_inner_ends
from .lines import Line, Role, columns, set_role
from .margin import first_word

_PAUSES = COMMAS + ";；—–"
_WIDEST_VERSE = 72
_LONGEST_STANZA = 16
_LONGEST_ADDRESS = 10
_ADDRESS = re.compile(r"\S+@\S|www\.|https?:")


def mark_likely_verse(lines: list[Line], indents: list[int]) -> None:
    """Before the margin is known, since lines of one metre would suggest a margin of their own."""
    stanzas = list(_stanzas(lines, indents))
    for stanza, is_indented in stanzas:
        is_alone = len(stanzas) == 1
        if _could_be_verse(stanza) and _reads_as_verse(
            stanza, is_indented and not is_alone, is_alone
        ):
            set_role(stanza, Role.VERSE)


def mark_verse_by_margin(lines: list[Line], indents: list[int]) -> None:
    """In wrapped text, verse is what ends its lines in mid-sentence with room to spare."""
    for stanza, is_indented in _stanzas(lines, indents):
        if not _could_be_verse(stanza):
            continue
        open_lines = [line for line in stanza[:-1] if not line.ends_sentence]
        if sum(line.is_short for line in open_lines) <= len(open_lines) / 2:
            set_role(stanza, Role.PROSE)
        elif len(open_lines) >= 2 and not is_indented and all(x.is_short for x in stanza[:-1]):
            set_role(stanza, Role.VERSE)


def mark_labels(lines: list[Line]) -> None:
    """Runs of short lines that stand between sentences and are none themselves."""
    runs = list(_label_runs(lines))
    labelled = {line for run in runs for line in run}
    n_unexplained = sum(
        above.role is below.role is Role.PROSE
        and not (above.is_closed or above.is_full or below.n_blanks or above in labelled)
        for above, below in pairwise(lines)
    )
    # Captions end their lines anywhere, and the next may open with a name.
    if n_unexplained >= max(3, 0.25 * len(lines)):
        return
    for run in runs:
        is_likely = n_unexplained < max(3, len(runs)) and not _is_clause(run)
        if is_likely or _is_unmistakable(run, lines):
            set_role(run, Role.LABEL)


def _is_clause(run: list[Line]) -> bool:
    """Such as "Well, we thought that it might", which a recognizer has cut from its sentence."""
    first = run[0]
    return len(run) == 1 and first.room is None and first.n_words >= 6 and ", " in first.text


def _is_unmistakable(run: list[Line], lines: list[Line]) -> bool:
    words = [word for line in run for word in line.text.split() if len(word) > 3]
    is_titled = len(words) > 1 and not any(word[0].islower() for word in words)
    return is_titled or run[0] is lines[0] or run[0].n_blanks > 0


def _stanzas(lines: list[Line], indents: list[int]) -> Iterator[tuple[list[Line], bool]]:
    """The blocks between blank lines, and the indented runs inside them."""
    start = 0
    for index in range(1, len(lines) + 1):
        if (
            index == len(lines)
            or lines[index].n_blanks
            or _changes_depth(lines, indents, index, start)
        ):
            yield lines[start:index], min(indents[start:index]) >= 2
            start = index


def _changes_depth(lines: list[Line], indents: list[int], index: int, start: int) -> bool:
    """Not from a paragraph's indented first line to its second, nor inside a stanza."""
    above = lines[index - 1]
    if indents[start] >= 2:
        return indents[index] < 2 and above.is_closed
    is_run = index + 1 < len(lines) and min(indents[index : index + 2]) >= 2
    return is_run and indents[index - 1] < 2 and (above.is_closed or above.text[-1] in COMMAS)


def _could_be_verse(stanza: list[Line]) -> bool:
    return (
        len(stanza) >= 2
        and all(line.role in (Role.PROSE, Role.VERSE) for line in stanza)
        and all(line.columns <= _WIDEST_VERSE for line in stanza)
        and sum(line.ends_sentence for line in stanza[:-1]) <= 0.7 * (len(stanza) - 1)
        and not any(line.text[-1] in HYPHENS and line.text[-2:-1].isalpha() for line in stanza)
    )


def _reads_as_verse(stanza: list[Line], is_indented: bool, is_alone: bool) -> bool:
    pairs = [(above, below) for above, below in pairwise(stanza) if not above.ends_sentence]
    widest = max(line.columns for line in stanza)
    n_pauses = sum(above.text[-1] in _PAUSES for above, _ in pairs)
    n_marked = n_pauses + len(stanza) - 1 - len(pairs)
    has_pauses = n_pauses > 0 and n_marked >= 0.6 * (len(stanza) - 1)
    has_capitals = sum(below.is_capitalised for _, below in pairs) >= 0.8 * len(pairs)
    if is_indented:
        is_likely = (has_capitals or has_pauses) and (widest <= 55 or len(stanza) >= 4)
        return is_likely or widest < 40 or _is_ragged(stanza)
    if len(pairs) < 2 or sum(count_inner_ends(line.text) for line in stanza) > len(stanza) / 4:
        return False
    if has_capitals and (widest <= 50 or len(pairs) >= 3):
        # A recognizer may open each caption with a capital, but then writes no commas.
        if n_pauses >= 0.2 * len(stanza) and not _has_prose_between(stanza):
            return True
        return not is_alone and len(stanza) <= _LONGEST_STANZA and not _has_prose_between(stanza)
    return has_pauses and n_pauses >= 2 and not is_alone and len(stanza) <= 12 and widest <= 60


def _has_prose_between(stanza: list[Line]) -> bool:
    """Whether sentences alternate with far shorter lines, as under headings or in a letter."""
    closed = [line.columns for line in stanza if line.ends_sentence]
    others = [line.columns for line in stanza if not line.ends_sentence]
    return bool(closed) and max(closed) > 1.8 * max(others)


def _is_ragged(stanza: list[Line]) -> bool:
    widest = max(line.columns for line in stanza)
    return any(
        not above.ends_sentence and _reach(above, below) < 0.9 * widest
        for above, below in pairwise(stanza)
    )


def _label_runs(lines: list[Line]) -> Iterator[list[Line]]:
    index = 0
    while index < len(lines):
        end = index
        if _may_open_run(lines, index):
            while end < len(lines) and _is_label(lines[end]):
                if end > index and lines[end].n_blanks:
                    break
                end += 1
            end += _closes_signature(lines, index, end)
            if end > index and _stands_apart(lines, index, end):
                yield lines[index:end]
        index = max(end, index + 1)


def _may_open_run(lines: list[Line], index: int) -> bool:
    above = lines[index - 1]
    is_after_prose = index and above.role is Role.PROSE and not lines[index].n_blanks
    return not is_after_prose or above.is_closed


def _is_label(line: Line) -> bool:
    if line.role is not Role.PROSE or line.ends_sentence or len(line.text) > 80:
        return False
    if line.is_full or line.spare < 0.1 or line.text in HYPHENS:
        return False
    is_cut = line.text[-1] in HYPHENS and line.text[-2:-1].isalpha()
    if line.text[-1] in COLONS and not line.text[0].isupper():
        return False
    most_words = 3 if line.text[-1] in COLONS else 7 if line.text[-1] in COMMAS else 12
    is_inside_sentence = line.is_lower and not _ADDRESS.match(line.text)
    return line.n_words <= most_words and not (is_cut or is_inside_sentence)


def _closes_signature(lines: list[Line], start: int, end: int) -> bool:
    """A last line such as "Brandt Roofing Ltd." has a stop, and is no sentence."""
    if end == start or end == len(lines) or lines[end].n_blanks or lines[end].is_lower:
        return False
    is_last = end + 1 == len(lines) or lines[end + 1].n_blanks > 0
    has_closing = lines[start].text[-1] in COMMAS and start > 0
    return is_last and has_closing and lines[end].role is Role.PROSE and lines[end].n_words <= 4


def _stands_apart(lines: list[Line], start: int, end: int) -> bool:
    run, last = lines[start:end], lines[end - 1]
    near = lines[max(start - 3, 0) : start] + lines[end : end + 3]
    widest = max((line.columns for line in near), default=0)
    if len(run) > 1:
        is_terse = all(line.n_words <= 4 and line.is_capitalised for line in run)
        is_narrow = all(line.is_short or line.columns <= 0.7 * widest for line in run)
        if not (is_terse or (is_narrow and len(run) <= _LONGEST_ADDRESS)):
            return False
    if end == len(lines) or lines[end].n_blanks or lines[end].role is Role.ITEM:
        return len(run) > 1 or last.is_short or (end < len(lines) and last.text[-1] not in COLONS)
    below = lines[end]
    is_short = last.is_short or _reach(last, below) <= 0.8 * widest
    if last.text[-1] in COMMAS:
        # A greeting, after which German and others go on with a small letter.
        is_first = not start or lines[start].n_blanks > 0
        return is_first and _reach(last, below) <= (0.6 if below.is_lower else 0.8) * widest
    word = last.text.rsplit(None, 1)[-1]
    leads_on = word.islower() and (len(word) <= 2 or word in ("the", "and"))
    return is_short and not (below.is_lower or leads_on or below.text in HYPHENS)


def _reach(above: Line, below: Line) -> int:
    return above.columns + 1 + columns(first_word(below))
