"""Write what was chosen for a stretch, around the marks, markup and sound tags that it has."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np

from ...scoring.words.usage import LIST_COMMA_MARK, Marks, Usage
from ...sentences.unpunctuated.units import Units
from ...text.edits import Edit
from ...text.words import UNSPACED, is_letter
from .choices import Choices, Flags
from .letters import Capitals
from .names import Names

# Code, links, markup, and last a sound tag such as "[Music]".
_CLOSED = re.compile(
    r"`[^`]{1,200}`|\[[^\[\]]{0,200}\]\([^()]{0,999}\)|<[^<>]{1,200}>|(\[[^\[\]]{1,60}\])"
)
_CLOSERS = "\"'”’»)]*_`>」』）"
_STOPS = tuple(".?!…。？！।؟")
_COMMAS = tuple(",，、،")
_SIGNS = "%‰#"
# A shorter line that ends in a comma is a greeting or a sign-off.
_SHORTEST_TO_CLOSE = 5


@dataclass
class Changes:
    capitals: list[Edit] = field(default_factory=list)
    """Each keeps the length of its word."""
    marks: list[Edit] = field(default_factory=list)


class Stretch:
    def __init__(
        self, text: str, units: Units, capitals: Capitals, spelt: Iterable[tuple[int, int]]
    ) -> None:
        """`spelt` holds the spans whose spelling the user gave."""
        self._text, self._capitals = text, capitals
        texts = units.texts
        self._ends = ends = units.offsets + [len(each) for each in texts]
        self._is_closed: Flags = np.zeros(len(ends), dtype=bool)
        is_inside = self._is_closed.copy()
        self._is_spoken = np.array([any(map(is_letter, each)) for each in texts])
        closed = [
            (*each.span(), each[1]) for each in _CLOSED.finditer(text, units.offsets[0], ends[-1])
        ]
        for start, end, tag in [*closed, *((*span, None) for span in spelt)]:
            low, high = ends.searchsorted(start, "right"), units.offsets.searchsorted(end)
            self._is_closed[low:high] = is_inside[low + 1 : high] = True
            if tag:
                self._is_spoken[low:high] = False
        self._is_symbol = np.array(list(map(capitals.is_symbol, texts, ["", *texts])))
        is_inside[1:] |= self._is_symbol[1:] & np.array([t[-1].isdigit() for t in texts[:-1]], bool)
        self.units = replace(units, is_bound=units.is_bound | is_inside)
        self._goes_on = np.append(is_inside[1:], False)

    def write(
        self, choices: Choices, names: Names, usage: Usage, changes: Changes, *, opens: bool
    ) -> None:
        """`opens` says that a sentence starts at the first unit."""
        assert usage.marks is not None
        texts, marks = self.units.texts, usage.marks
        for (start, end), is_question in zip(choices.sentences, choices.is_question, strict=True):
            if not (spoken := (start + np.flatnonzero(self._is_spoken[start:end])).tolist()):
                continue
            first, last = spoken[0], spoken[-1]
            self._write_capitals(spoken, names, usage, changes, opens=opens)
            stop = marks.question if is_question else marks.stop
            may_replace = end < len(texts) or len(spoken) >= _SHORTEST_TO_CLOSE
            closing = self._marked(last, stop, replaces_comma=may_replace)
            if closing and is_question and texts[first][0].isalnum() and marks.question_opener:
                # With the first letter, so that the word's offset stays before the mark.
                at = int(self.units.offsets[first])
                cased = [each for each in changes.capitals[-len(spoken) :] if each[0] == at]
                letter = (cased[0][2] if cased else texts[first])[0]
                changes.marks.append((at, at + 1, marks.question_opener + letter))
            for index in spoken[:-1]:
                changes.marks += self._inside_sentence(index, choices, marks)
            changes.marks += closing
            ending = self._text[self.units.offsets[last] : self._ends[min(last + 1, end - 1)]]
            opens = bool(closing) or ending.rstrip(_CLOSERS).endswith(_STOPS)

    def _write_capitals(
        self, spoken: list[int], names: Names, usage: Usage, changes: Changes, *, opens: bool
    ) -> None:
        for index in spoken:
            word, offset = self.units.texts[index], int(self.units.offsets[index])
            if self._capitals.is_clitic(word):
                continue
            is_name, parts = names.is_name[index], names.parts.get(index, ())
            is_free = not (self._is_closed[index] or self._is_symbol[index])
            if is_free and (opens or is_name or parts or "." in word):
                cased = self._capitals.given(
                    word, usage.spellings, is_name=is_name, is_first=opens, parts=parts
                )
                if cased != word:
                    changes.capitals.append((offset, offset + len(word), cased))
            opens = False

    def _inside_sentence(self, index: int, choices: Choices, marks: Marks) -> list[Edit]:
        texts, end = self.units.texts, int(self._ends[index])
        is_wide = bool(UNSPACED.match(marks.comma) and UNSPACED.match(texts[index]))
        if is_wide and texts[index + 1] == ",":
            return self._marked(index, marks.comma, replaces_comma=True)
        # Whisper parts Chinese clauses with spaces.
        is_parted = is_wide and choices.spaces_tell and self._is_lone_space(end)
        if not (choices.follows_comma[index + 1] or is_parted):
            return []
        is_listed = choices.is_listed[index + 1] and marks.comma == "，"
        return self._marked(index, LIST_COMMA_MARK if is_listed else marks.comma)

    def _marked(self, index: int, mark: str, *, replaces_comma: bool = False) -> list[Edit]:
        """The edits that put a mark after a word. None where one stands, or inside markup."""
        texts, end = self.units.texts, int(self._ends[index])
        if not mark or self._goes_on[index]:
            return []
        word, following = texts[index], "".join(texts[index + 1 : index + 2])
        if replaces_comma and word.endswith(_COMMAS) and not _is_mark(word.rstrip(",")[-1:]):
            return [(end - 1, end, mark)]
        if replaces_comma and following in _COMMAS and self._ends[index + 1] == end + 1:
            edits, end = [(end, end + 1, mark)], end + 1
        elif _is_mark(word.rstrip(_CLOSERS)[-1:]) or following in (*_STOPS, *_COMMAS, *";:；："):
            return []
        else:
            edits = [(end, end, mark)]
        if UNSPACED.match(mark) and self._is_lone_space(end):
            edits.append((end, end + 1, ""))
        return edits

    def _is_lone_space(self, at: int) -> bool:
        return self._text[at : at + 1] in (" ", "\u3000") and bool(
            UNSPACED.match(self._text, at + 1)
        )


def _is_mark(character: str) -> bool:
    return bool(character) and character not in _SIGNS and unicodedata.category(character)[0] == "P"
