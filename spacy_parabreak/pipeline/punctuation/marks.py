"""Write what was chosen for a stretch, around the marks, markup and sound tags that it has."""

import re
import unicodedata
from dataclasses import dataclass, field, replace

import numpy as np

from ...scoring.words.usage import LIST_COMMA_MARK, Marks, Usage
from ...sentences.unpunctuated.units import Units
from ...text.edits import Edit
from .choices import Choices, Flags
from .letters import capitalised

# Code, links, markup, and last a sound tag such as "[Music]".
_CLOSED = re.compile(
    r"`[^`]{1,200}`|\[[^\[\]]{0,200}\]\([^()]{0,999}\)|<[^<>]{1,200}>|(\[[^\[\]]{1,60}\])"
)
_CLOSERS = "\"'”’»)]*_`>」』）"
_STOPS = tuple(".?!…。？！।؟")
_SIGNS = "%‰#"


@dataclass
class Changes:
    capitals: list[Edit] = field(default_factory=list)
    """Each keeps the length of its word."""
    marks: list[Edit] = field(default_factory=list)


class Stretch:
    def __init__(self, text: str, units: Units) -> None:
        ends = units.offsets + [len(each) for each in units.texts]
        self._is_closed: Flags = np.zeros(len(ends), dtype=bool)
        is_inside = self._is_closed.copy()
        self._is_spoken = np.array([any(map(str.isalnum, each)) for each in units.texts])
        for span in _CLOSED.finditer(text, units.offsets[0], ends[-1]):
            low, high = (
                ends.searchsorted(span.start(), "right"),
                units.offsets.searchsorted(span.end()),
            )
            self._is_closed[low:high] = is_inside[low + 1 : high] = True
            if span[1]:
                self._is_spoken[low:high] = False
        self.units = replace(units, is_bound=units.is_bound | is_inside)
        self._goes_on = np.append(is_inside[1:], False)

    def write(self, choices: Choices, usage: Usage, lang: str, changes: Changes) -> None:
        assert usage.marks is not None
        texts, offsets = self.units.texts, self.units.offsets.tolist()
        is_first = True
        for (start, end), is_question in zip(choices.sentences, choices.is_question, strict=True):
            if not (spoken := (start + np.flatnonzero(self._is_spoken[start:end])).tolist()):
                continue
            first, last = spoken[0], spoken[-1]
            has_room = self._has_room_after(last)
            for index in spoken:
                word, offset = texts[index], offsets[index]
                starts, is_name = is_first and index == first, choices.is_name[index]
                if (starts or is_name) and not self._is_closed[index]:
                    word = capitalised(
                        word, usage.spellings, lang, is_name=is_name, is_first=starts
                    )
                    changes.capitals.append((offset, offset + len(word), word))
                if index == first and is_question and has_room and word[0].isalnum():
                    # With the first letter, so that the word's offset stays before the mark.
                    changes.marks.append(
                        (offset, offset + 1, usage.marks.question_opener + word[0])
                    )
                if index == last:
                    mark = usage.marks.question if is_question else usage.marks.stop
                else:
                    mark = _comma(choices, index + 1, usage.marks)
                if mark and self._has_room_after(index):
                    changes.marks.append((offset + len(word), offset + len(word), mark))
            is_first = has_room or texts[last].rstrip(_CLOSERS).endswith(_STOPS)

    def _has_room_after(self, index: int) -> bool:
        """Not where a mark stands already, nor inside markup."""
        texts = self.units.texts
        ending = texts[index].rstrip(_CLOSERS)[-1:]
        following = texts[index + 1] if index + 1 < len(texts) else ""
        return not (self._goes_on[index] or _is_mark(ending) or _is_lone_mark(following))


def _comma(choices: Choices, index: int, marks: Marks) -> str:
    if not choices.follows_comma[index]:
        return ""
    return LIST_COMMA_MARK if choices.is_listed[index] and marks.comma == "，" else marks.comma


def _is_mark(character: str) -> bool:
    return bool(character) and character not in _SIGNS and unicodedata.category(character)[0] == "P"


def _is_lone_mark(unit: str) -> bool:
    return unit in (*_STOPS, *",;:、，；：")
