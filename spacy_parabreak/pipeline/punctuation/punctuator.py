"""From paragraphs without punctuation to the same paragraphs with it."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ...models.predictor import Predictor
from ...scoring.encoder.marks import MarksHead
from ...scoring.words import WordModel
from ...scoring.words.network import Floats
from ...scoring.words.usage import Usage
from ...sentences.unpunctuated.stretches import cut_at, find_stretches
from ...sentences.unpunctuated.units import Units, timed_units
from ...settings import Settings
from ...text.edits import EditedText, edited
from ...text.outline import Outline
from ...text.words import count_words
from .choices import choose
from .marks import Changes, Stretch

_LIMITS: dict[str, Callable[[str], int]] = {"max_words": count_words, "max_chars": len}


class Punctuator:
    def __init__(self, predictor: Predictor, settings: Settings) -> None:
        self._predictor = predictor
        self._language = predictor.language.with_abbreviations(settings.abbreviations)

    def has_work(self, prose: str) -> bool:
        return bool(find_stretches(prose, self._language)) and self._model() is not None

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
            lowered = {}
            for name, size in _LIMITS.items():
                if (limit := getattr(settings, name)) is None:
                    continue
                pairs = zip(plain, result, strict=True)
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
        # Whoever asks for punctuation wants it in a text of a few words too.
        stretches = find_stretches(prose, self._language, whole_text=1)
        kept = [each.start_char for each in found if each.probability == 1]
        starts = np.unique([*(each.start_char for each in found), *(sentence_starts or ())])
        changes = Changes()
        for units, timing in timed_units(prose, cut_at(stretches, kept), found.source.hints()):
            if not any(map(str.isalpha, "".join(units.texts))):
                continue
            model = self._model()
            if model is None or units.is_spaced != model.usage.is_spaced:
                self._warn(has_model=model is not None)
                continue
            stretch = Stretch(prose, units)
            log_odds, usage = self._opinion(model, units.texts)
            choices = choose(
                log_odds,
                stretch.units,
                timing,
                usage,
                _units_at(starts, units),
                adds_sentences=sentence_starts is None,
            )
            stretch.write(choices, usage, self._language.lang, changes)
        return _changed(found, changes) if changes.marks or changes.capitals else found

    def _opinion(self, model: WordModel, words: list[str]) -> tuple[Floats, Usage]:
        """The word model's, joined with that of an encoder that has a head for marks."""
        scorer: Any
        for scorer in self._predictor.blend.others:
            if head := MarksHead.of(scorer, self._language.lang):
                log_odds = head.joined(head.predict(scorer, words), model.read(words))
                return log_odds, replace(model.usage, thresholds=head.thresholds)
        return model.read(words), model.usage

    def _model(self) -> WordModel | None:
        model = self._predictor.word_model
        model = model and model.for_language(self._language.lang)
        return model if model and model.usage.marks else None

    def _warn(self, *, has_model: bool) -> None:
        lang = self._language.lang
        if has_model:
            why = f"it is not in the script of {lang!r}. Name its language with lang, or --lang."
        elif self._predictor.word_model is None:
            why = f"there is no word model for {lang!r}. docs/speech.md says how to train one."
        else:
            why = (
                "this pipeline's word model was trained before punctuate existed. "
                "Use the model 'fast', or train it again."
            )
        warnings.warn(f"Text without punctuation is left as it is: {why}", stacklevel=1)


def _units_at(offsets: np.ndarray, units: Units) -> list[int]:
    """The first unit, and those that start at one of the offsets."""
    low, high = np.searchsorted(offsets, [units.offsets[0], units.offsets[-1] + 1])
    return np.union1d([0], np.searchsorted(units.offsets, offsets[low:high])).tolist()


def _changed(found: Outline, changes: Changes) -> Outline:
    """Each paragraph keeps its times, its speaker and its probability."""
    cased = replace(found.source, text=EditedText(found.text, changes.capitals).text)
    marked = EditedText(cased.text, changes.marks)
    paragraphs = []
    for each in found:
        start, end = marked.forward(each.start_char), marked.forward(each.end_char)
        paragraphs.append(
            replace(each, text=marked.text[start:end], start_char=start, end_char=end)
        )
    return Outline(paragraphs, edited(cased, changes.marks), found.lang)
