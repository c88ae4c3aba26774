"""From paragraphs without punctuation to the same paragraphs with it."""

import warnings
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from operator import itemgetter

import numpy as np

from ...models.predictor import Predictor
from ...scoring.words.reading import WordReader
from ...sentences.unpunctuated.stretches import find_stretches
from ...sentences.unpunctuated.units import Units, timed_units
from ...settings import Settings
from ...text.edits import EditedText, edited
from ...text.outline import Outline
from ...text.words import count_words
from .choices import choose
from .letters import Capitals
from .marks import Changes, Stretch
from .names import Names, find_names
from .stray_stops import stray_stops
from .zones import Zone, find_zones

_LIMITS: dict[str, Callable[[str], int]] = {"max_words": count_words, "max_chars": len}


class Punctuator:
    def __init__(self, predictor: Predictor, settings: Settings) -> None:
        self._predictor = predictor
        self._language = predictor.language.with_abbreviations(settings.abbreviations)

    def has_work(self, prose: str) -> bool:
        usage = find_stretches(prose, self._language) and self._reader.usage()
        return bool(usage and usage.marks)

    @cached_property
    def _reader(self) -> WordReader:
        return WordReader(self._language, self._predictor.word_model, self._predictor.blend.others)

    def within_limits(
        self,
        segment: Callable[[Settings], Outline],
        settings: Settings,
        prose: str,
        sentence_starts: Sequence[int] | None,
    ) -> Outline:
        """Marks take room. If a paragraph outgrows a limit, the text is cut again under a lower."""
        tighter, room = settings, dict.fromkeys(_LIMITS, 0)
        while True:
            plain = segment(tighter)
            result = self._punctuated(plain, prose, sentence_starts)
            # A paragraph of one sentence cannot be cut any shorter.
            gaps = list(plain.sentences)
            pairs = [
                (old, new)
                for old, new in zip(plain, result, strict=True)
                if bisect_left(gaps, old.start_char + 1) < bisect_left(gaps, old.end_char)
            ]
            lowered = {}
            for name, size in _LIMITS.items():
                if (limit := getattr(settings, name)) is None:
                    continue
                sizes = [size(new.text) for old, new in pairs if size(old.text) <= limit]
                excess = max(sizes, default=0) - limit
                if excess > 0 and getattr(tighter, name) > 1:
                    room[name] = 2 * room[name] + excess
                    lowered[name] = max(limit - room[name], 1)
            if not lowered:
                return result
            tighter = tighter.updated(**lowered)

    def _punctuated(
        self, found: Outline, prose: str, sentence_starts: Sequence[int] | None
    ) -> Outline:
        source, reader = found.source, self._reader
        hints = source.hints()
        kept = [each.start_char for each in found if each.probability == 1]
        zones = find_zones(prose, self._language, kept, hints.is_timed or bool(source.turns))
        zones = [zone for zone in zones if any(map(str.isalpha, prose[zone.start : zone.end]))]
        starts = np.unique([*(each.start_char for each in found), *(sentence_starts or ())])
        stray = stray_stops(prose, zones, reader)
        changes, is_read = Changes(), True
        timed = list(timed_units(prose, [zone[:2] for zone in zones], hints))
        readings = reader.read([units for units, _ in timed])
        for zone, (units, timing), reading in zip(zones, timed, readings, strict=True):
            if not reading or not reading.usage.marks:
                is_read = False
                continue
            spelt = _within(source.names, zone)
            stretch = Stretch(prose, units, self._language.view(Capitals), spelt)
            choices = choose(
                reading,
                stretch.units,
                timing,
                _units_at(starts, units),
                adds_sentences=zone.lacks_marks and sentence_starts is None,
                adds_commas=zone.lacks_marks,
            )
            names = Names(np.zeros(len(units.texts), dtype=bool), {})
            if zone.lacks_marks or prose[zone.start : zone.end].islower():
                names = find_names(reading, reader)
            # A paragraph starts with a sentence, whatever the model makes of the stop before it.
            opens = zone.stop_before not in stray or zone.start in starts
            if not opens and (stop := zone.stop_before) and stray[stop] != prose[stop]:
                changes.marks.append((stop, stop + 1, stray[stop]))
            stretch.write(choices, names, reading.usage, changes, opens=opens and not zone.runs_on)
        if not is_read:
            self._warn_unread()
        if changes.marks or changes.capitals:
            return _changed(found, changes)
        if is_read:
            warnings.warn("punctuate changed nothing: no mark or capital is missing.", stacklevel=1)
        return found

    def _warn_unread(self) -> None:
        usage = self._reader.usage()
        has_model = bool(usage and usage.marks)
        lang = self._language.lang
        if has_model:
            why = f"it is not in the script of {lang!r}. Name its language with lang, or --lang."
        elif self._predictor.word_model is None:
            why = f"there is no word model for {lang!r}. Use the model 'accurate'."
        else:
            why = (
                "this pipeline's word model was trained before punctuate existed. "
                "Use the model 'fast', or train it again."
            )
        warnings.warn(f"Text without punctuation is left as it is: {why}", stacklevel=1)


def _within(spans: Sequence[tuple[int, int]], zone: Zone) -> Sequence[tuple[int, int]]:
    first = bisect_left(spans, zone.start + 1, key=itemgetter(1))
    return spans[first : bisect_left(spans, zone.end, key=itemgetter(0))]


def _units_at(offsets: np.ndarray, units: Units) -> list[int]:
    """The first unit, and those that start at one of the offsets."""
    low, high = np.searchsorted(offsets, [units.offsets[0], units.offsets[-1] + 1])
    return np.union1d([0], np.searchsorted(units.offsets, offsets[low:high])).tolist()


def _changed(found: Outline, changes: Changes) -> Outline:
    """Each paragraph keeps its times, its speaker and its probability."""
    changes.marks.sort(key=itemgetter(0, 1))
    cased = replace(found.source, text=EditedText(found.text, changes.capitals).text)
    marked = EditedText(cased.text, changes.marks)
    paragraphs = []
    for each in found:
        start, end = marked.forward(each.start_char), marked.forward(each.end_char)
        paragraphs.append(
            replace(each, text=marked.text[start:end], start_char=start, end_char=end)
        )
    sentences = {marked.forward(at): each for at, each in found.sentences.items()}
    return Outline(paragraphs, edited(cased, changes.marks), found.lang, sentences=sentences)
