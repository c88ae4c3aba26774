"""The parts of a text whose punctuation is missing, or half there."""

import re
from typing import NamedTuple

from ...languages import LanguageData
from ...sentences.clues import NUMBER, Clues
from ...sentences.dots import Dots
from ...sentences.unpunctuated.stretches import cut_at, find_stretches, sentence_runs
from ...text.words import count_words

_PLAIN_STOP = re.compile(r"(?<![^\s(\"“„«])([^\W\d_][\w'’-]*[^\W_]|\d{3,})([.?])\s+$")
_SMALL_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*[,.?!]?(?!\S)")
_REACH = 60
_SHORTEST_LAST_SENTENCE = 4


class Zone(NamedTuple):
    start: int
    end: int
    lacks_marks: bool
    """Otherwise it is one sentence, which lacks at most its capitals and its stop."""
    runs_on: bool
    """Whether it goes on with a sentence, after an abbreviation, an ellipsis or a quotation."""
    stop_before: int | None = None
    """Where a stop stands before its small first letter. One of the two is a mistake."""
    is_sure_stop: bool = False
    """Whether that cannot be the dot of an abbreviation."""


def find_zones(prose: str, language: LanguageData, kept: list[int], is_speech: bool) -> list[Zone]:
    """`kept` holds the breaks that the text has. No zone crosses one."""
    stretches = find_stretches(prose, language, is_speech=is_speech, is_asked=True)
    bare = {end for _, end in stretches}
    first = len(prose) - len(prose.lstrip())
    breaks = {first, *kept}
    dots, function_words = language.view(Dots), language.view(Clues).function_words
    zones = []
    for run in sentence_runs(prose, language):
        for start, end in cut_at([run], kept):
            piece = prose[start:end].rstrip()
            is_small = piece[:1].islower() and _SMALL_WORD.match(piece) is not None
            stop = _PLAIN_STOP.search(prose, max(start - _REACH, 0), start) if is_small else None
            if stop and (stop[1] in dots.short_forms or NUMBER.fullmatch(stop[1])):
                stop = None
            runs_on = is_small and not stop and start not in breaks
            zone = Zone(start, end, run[1] in bare, runs_on)
            if stop and start not in breaks:
                is_word = stop[1].lower() in function_words or dots.is_whole_word(stop[1])
                is_sure = is_word or is_speech or stop[2] == "?"
                zone = zone._replace(stop_before=stop.start(2), is_sure_stop=is_sure)
            lacks_capital = stop or (is_small and not runs_on and (is_speech or start == first))
            lacks_stop = _lacks_its_stop(piece, is_speech, is_last=end == len(prose))
            if zone.lacks_marks or lacks_capital or lacks_stop:
                zones.append(zone)
    return zones


def _lacks_its_stop(piece: str, is_speech: bool, *, is_last: bool) -> bool:
    """Outside speech, a line without a stop may be a heading or a signature."""
    if not piece[-1:].isalnum() or is_speech:
        return piece[-1:].isalnum()
    is_sentence = is_last and count_words(piece) >= _SHORTEST_LAST_SENTENCE and "\n" not in piece
    return is_sentence and not piece.split()[-1][0].isupper()
