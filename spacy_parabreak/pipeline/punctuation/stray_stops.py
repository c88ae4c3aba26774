"""A stop before a small letter: it lacks a capital after it, or it stands inside a sentence."""

from collections.abc import Iterable

from ...scoring.calibration import sigmoid
from ...scoring.words.network import COMMA, SENTENCE
from ...scoring.words.reading import WordReader, bare_word
from .zones import Zone

_CONTEXT = 12
_REACH = 12 * _CONTEXT
# Someone heard an end there, so the model has to be sure that there is none.
_LEAST_CHANCE = 0.08
_LEAST_AFTER_SHORT_WORD = 0.15


def stray_stops(prose: str, zones: Iterable[Zone], reader: WordReader) -> dict[int, str]:
    """The offset of each such stop that ends no sentence, and what should stand there."""
    stops = {z.stop_before: z.is_sure_stop for z in zones if z.stop_before is not None}
    usage = reader.usage(is_spaced=True) if stops else None
    if not usage or not usage.marks:
        return {}
    stray = {}
    for stop, is_sure in stops.items():
        before = _words(prose[max(stop - _REACH, 0) : stop])[-_CONTEXT:]
        after = _words(prose[stop : stop + _REACH])[:_CONTEXT]
        chances = sigmoid(reader.log_odds(before + after)[len(before)])
        if chances[SENTENCE] >= (_LEAST_CHANCE if is_sure else _LEAST_AFTER_SHORT_WORD):
            continue
        is_comma = chances[COMMA] > usage.thresholds.get("comma", 1.0)
        is_dropped = is_sure and prose[stop] == "."
        stray[stop] = usage.marks.comma * bool(is_comma) if is_dropped else prose[stop]
    return stray


def _words(text: str) -> list[str]:
    return list(filter(None, map(bare_word, text.split())))
